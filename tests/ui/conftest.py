import pytest
from shiboken6 import isValid

from crew_builder.ui.style import dress
from tests.player import Player


@pytest.fixture(scope="session")
def dressed(qapp):
    dress(qapp)


@pytest.fixture
def player(dressed, qtbot):
    player = Player()
    yield player
    if isValid(player.window) and player.window.isVisible():
        player.quit()
