from dataclasses import replace
from math import comb

import pytest

from crew_builder.decks.deck import Goal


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
