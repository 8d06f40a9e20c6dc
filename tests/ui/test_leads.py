from dataclasses import replace
from math import comb

import pytest

from crew_builder.decks.deck import Goal, singles


def test_an_edit_shows_how_the_leading_numbers_moved(player, qtbot):
    def with_mulligan(copies, size):
        miss = comb(size - copies, 6) / comb(size, 6)
        return 1 - miss**2

    leads = player.window.leads
    player.editor.edit("Goal", replace(player.deck, goals=(Goal(('1+ name:"psycho squad"',), 0, "Squad"),)))
    player.add("psycho squad")
    qtbot.waitUntil(lambda: any(leads.moves.values()))
    squad = leads.leads[0]
    assert (squad.name, squad.chance) == ("Squad", pytest.approx(with_mulligan(3, 41)))
    assert leads.moves[squad.assumes] == pytest.approx(with_mulligan(3, 41) - with_mulligan(2, 40))
    player.press("Ctrl+N")
    qtbot.waitUntil(lambda: not leads.leads)


def test_strong_start_only_falls_as_the_cheap_units_go(player, qtbot):
    leads, chances = player.window.leads, []
    cheap = [each for each in singles(player.deck.main) if each.type == "Unit" and each.cost <= 2]
    for each in cheap:
        shown = leads.leads
        player.editor.edit("Cut", player.deck.remove(each))
        qtbot.waitUntil(lambda shown=shown: leads.leads != shown)
        assert leads.leads[0].name == "Strong start"
        chances.append(leads.leads[0].chance)
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > chances[-1] == 0
