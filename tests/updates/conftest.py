import json

import pytest

from crew_builder.updates import web
from tests.card_server import CardServer


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(web, "GAP", 0)
    monkeypatch.setattr(web, "FIRST_RETRY", 0)
    with CardServer() as running:
        yield running


@pytest.fixture
def three(server):
    del server.records[3:]
    return server


@pytest.fixture
def saved(tmp_path):
    def save(*items):
        path = tmp_path / "reply.json"
        path.write_text(json.dumps(items))
        return path

    return save
