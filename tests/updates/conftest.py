import pytest

from crew_builder.updates import web
from tests.card_server import CardServer


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(web, "GAP", 0)
    monkeypatch.setattr(web, "FIRST_RETRY", 0)
    with CardServer() as running:
        yield running
