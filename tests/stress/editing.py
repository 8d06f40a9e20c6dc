"""The window that `tests.stress.kills` kills."""

import os
import random
import sys

from PySide6.QtTest import QTest

from crew_builder.library import backups
from crew_builder.ui.launch import make_app
from tests.library.kill_run import confirm
from tests.player import Player


def edit_in_window(folder):
    os.environ.update(CREW_BUILDER_HOME=folder, QT_QPA_PLATFORM="offscreen")
    os.environ["QT_LOGGING_RULES"] = "default.warning=false"  # what the offscreen platform cannot do
    sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
    backups.SECONDS_APART = 0
    make_app()
    print(flush=True)
    player, rng = Player(), random.Random()
    editor = player.editor

    def report():
        if player.window.top.saved.text() == "Saved":
            confirm(editor.deck_id, editor._draft.stored.revision, player.deck)

    def add():
        player.pool.grid.setFocus()
        for keys in rng.choices(("Right", "Down", "Return", "Return", "Shift+Return", "-"), k=6):
            player.press(keys)

    def rename():
        player.press("F2")
        player.type(f"Crew {rng.randrange(1000)}")
        QTest.qWait(rng.choice((0, 0, 450)))  # typing is stored at a pause

    editor.deck_changed.connect(report)
    editor.saver.save_state_changed.connect(report)
    presses = [lambda keys=keys: player.press(keys) for keys in ("Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+D")]
    while True:
        rng.choice([*[add] * 6, rename, editor.library.back_up, *presses])()
