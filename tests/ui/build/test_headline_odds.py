from dataclasses import replace
from math import comb

import pytest

from crew_builder.decks.deck import Goal, every_copy


def test_an_edit_shows_how_the_headline_odds_moved(player, qtbot):
    def with_mulligan(copies, size):
        miss = comb(size - copies, 6) / comb(size, 6)
        return 1 - miss**2

    headline_odds = player.window.build.headline_odds
    player.editor.edit("Goal", replace(player.deck, goals=(Goal(('1+ name:"psycho squad"',), 0, "Squad"),)))
    player.add("psycho squad")
    qtbot.waitUntil(lambda: any(headline_odds.changes.values()))
    squad = headline_odds.chances[0]
    assert (squad.name, squad.chance) == ("Squad", pytest.approx(with_mulligan(3, 41)))
    assert headline_odds.changes[squad.assumes] == pytest.approx(with_mulligan(3, 41) - with_mulligan(2, 40))
    player.press("Ctrl+N")
    qtbot.waitUntil(lambda: not headline_odds.chances)


def test_strong_start_only_falls_as_the_cheap_units_go(player, qtbot):
    headline_odds, chances = player.window.build.headline_odds, []
    cheap = [each for each in every_copy(player.deck.main) if each.type == "Unit" and each.cost <= 2]
    for each in cheap:
        shown = headline_odds.chances
        player.editor.edit("Cut", player.deck.remove(each))
        qtbot.waitUntil(lambda shown=shown: headline_odds.chances != shown)
        assert headline_odds.chances[0].name == "Strong start"
        chances.append(headline_odds.chances[0].chance)
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > chances[-1] == 0
