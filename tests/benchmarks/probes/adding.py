"""Finds cards and presses Enter on each, and prints each Enter's time."""

import json
import random

from PySide6.QtCore import Qt

from crew_builder.decks.deck import Zone
from crew_builder.decks.legality import why_not_add
from crew_builder.ui.launch import make_app
from tests.benchmarks.probes.playing import open_window, time_key
from tests.benchmarks.probes.watching import Paints

_CARDS = 16  # enough to pass the deck's upper limit, so that the verdict changes

app = make_app()
window = open_window()
editor, panel = window.editor, window.build.pool
before, paints, times = editor.deck, Paints(window.build.deck.verdict), []
addable = [card for card in panel.model.cards if not why_not_add(before, card, Zone.MAIN)]
for card in random.Random(1).sample(addable, _CARDS):
    panel.search.setText(card.full_name)
    times.append(time_key(panel.search, Qt.Key.Key_Return, paints))
assert editor.deck.size(Zone.MAIN) == before.size(Zone.MAIN) + _CARDS and not editor.saver.unsaved_decks
editor.edit("Start again", before)
print(json.dumps(times))
