import json

import pytest

from crew_builder.cli.runner import run
from crew_builder.errors import CrewError
from tests.ui.hands.helpers import NOTHING_TO_SELL, enter_hand, open_hands, type_cards

PATIENCE = 120_000


class MadeUpTrial:
    """Stands in for the pool of workers. At each poll, ten games end, and only a kept hand wins."""

    def __init__(self, function, plan, games):
        self.games, self.done, self.cancelled = list(games), False, False
        self.size = len(self.games)

    def poll(self):
        ended, self.games = self.games[:10], self.games[10:]
        self.done = not self.games
        return [(game, bool(game.hand)) for game in ended]

    def cancel(self):
        self.cancelled = not self.done


@pytest.fixture
def trials(monkeypatch):
    started = []

    def start(*arguments):
        started.append(MadeUpTrial(*arguments))
        return started[-1]

    monkeypatch.setattr("crew_builder.ui.hands.games_box.Trial", start)
    return started


def test_real_games_are_the_commands_on_the_same_seed(player, qtbot, monkeypatch, capsys):
    monkeypatch.setattr("crew_builder.ui.hands.games_box.PAIRS_A_RUN", 2)
    monkeypatch.setattr("gc.freeze", lambda: None)
    page = enter_hand(player, NOTHING_TO_SELL)
    games = page.panel.games
    player.press("O")
    qtbot.waitUntil(lambda: games.progress.text().startswith("2 pairs on seed"), timeout=PATIENCE)
    assert page.advice.verdict.text() == "Mulligan"
    held = [word for card in page.opening_hand for word in ("--hold", card.full_name)]
    seed = games.progress.text().split()[4].rstrip(".")
    assert run(["mulligan", "The Heist", *held, "--games", "2", "--seed", seed, "--json"]) == 0
    played = json.loads(capsys.readouterr().out)["played"]
    assert (games.played.keep.mean, games.played.mulligan.mean) == (played["keep"], played["mulligan"])


def test_games_stream_overrule_the_estimate_and_are_reused(player, qtbot, trials, monkeypatch):
    monkeypatch.setattr("crew_builder.ui.hands.games_box.PAIRS_A_RUN", 100)
    page = enter_hand(player, NOTHING_TO_SELL)
    games, verdicts = page.panel.games, []
    games.games_added.connect(lambda: verdicts.append(page.advice.verdict.text()))
    player.click(games.button)
    qtbot.waitUntil(lambda: games.button.text().startswith("Play more"), timeout=PATIENCE)
    assert (len(verdicts), verdicts[0], verdicts[-1]) == (20, "Mulligan", "Keep")
    assert games.bars.accessibleName() == "If kept: 100%. With a fresh six: 0%"
    assert games.gain.text().startswith("Keeping adds +100.0 points (+9")
    assert "This counts the games played." in player.words(page.advice)
    assert page.advice.reason.text() != "Nothing to sell."
    player.press("Backspace")
    type_cards(player, ["floor"])
    assert (games.gain.text(), page.advice.verdict.text()) == ("No games yet", "Mulligan")
    player.press("O")
    assert [trial.size for trial in trials] == [200, 100]


@pytest.mark.parametrize("action", ["O", "N", "K", "M", "T", "seat", "quit"])
def test_the_games_stop_when_asked_or_no_longer_wanted(player, qtbot, trials, monkeypatch, action):
    monkeypatch.setattr("crew_builder.ui.hands.games_box.PAIRS_A_RUN", 10_000)
    page = open_hands(player)
    player.press("O")
    qtbot.waitUntil(lambda: page.panel.games.played is not None)
    if action == "quit":
        player.quit()
    else:
        player.click(page.seats.second) if action == "seat" else player.press(action)
        assert (page.panel.games.played is not None) == (action == "O")
    assert trials[0].cancelled


def test_a_failure_is_shown(player, qtbot, trials, monkeypatch):
    def fail(trial):
        trial.done = True
        raise CrewError("The games stopped: no process could be started.")

    monkeypatch.setattr(MadeUpTrial, "poll", fail)
    games = open_hands(player).panel.games
    player.press("O")
    qtbot.waitUntil(lambda: "no process could be started" in player.words(games))
    assert games.button.text().startswith("Play it out")
