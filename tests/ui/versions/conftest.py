import time

import pytest


@pytest.fixture
def edited(player, monkeypatch):
    """A player whose deck is the starter, with two edits in a sitting two hours later."""
    later = time.time() + 7200
    monkeypatch.setattr(time, "time", lambda: later)
    player.add("trust no one", 2)
    return player
