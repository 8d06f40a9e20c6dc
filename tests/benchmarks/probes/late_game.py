"""Finds the longest of ten games, then undoes and makes each of its last choices again."""

import json
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.ui import pages
from crew_builder.ui.launch import make_app
from tests.benchmarks.probes.playing import open_window, pause, time_event
from tests.benchmarks.probes.watching import Paints

app = make_app()
window = open_window()
window.show_page(pages.table)
page = window.page(pages.table)
page.controls.rivals.setCurrentIndex(page.controls.rivals.count() - 1)
page.controls.pilots.setCurrentIndex(page.controls.pilots.findData("greedy"))


def play(seed):
    """The player's choices, as the bookmark before each and its place among the choices."""
    page.controls.seed.setText(str(seed))
    page.start()
    practice, moves = page.practice, []
    while decision := practice.game.decision:
        choice = greedy_pilot(practice.view, seed)(decision)
        moves.append((practice.bookmark, decision.choices.index(choice)))
        practice.choose(choice)
    return moves


moves = play(max(range(10), key=lambda seed: len(play(seed)[-1][0].history)))
paints, times = Paints(page.playmat), {"click": [], "undo": []}
for bookmark, number in moves[-20:]:
    page.go_to(bookmark)
    pause(30)
    choice = page.practice.game.decision.choices[number]
    page.playmat.spot_focused.emit(
        next((spot for spot in page.playmat.spots if choice in spot.choices), None)
    )
    target = next(
        each for each in page.prompt.buttons if each.isVisible() and each.text().startswith(choice.label)
    )
    times["click"].append(time_event(partial(QTest.mouseClick, target, Qt.LeftButton), paints))
    times["undo"].append(time_event(partial(QTest.mouseClick, window.top.undo, Qt.LeftButton), paints))
print(json.dumps({**times, "choices": len(moves[-1][0].history)}))
window.close()  # left open, it would be hidden while Python is shutting down
