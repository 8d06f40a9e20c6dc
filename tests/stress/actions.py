"""Seeded random clicks and keys on every page: `python -m tests.stress.actions [COUNT] [SEED]`."""

import faulthandler
import gc
import os
import random
import sys
import tempfile
import threading
import traceback
import warnings
from collections import Counter, deque
from pathlib import Path

from PySide6.QtCore import QThread, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QFileDialog

from crew_builder.library.library import Library
from crew_builder.lists.write.formats import WRITERS
from crew_builder.ui.launch import make_app
from tests.decks_for_tests import heist
from tests.stress.page_actions import NEVER, next_action
from tests.stress.random_player import RandomPlayer

SETTLED_AFTER = 1000
MOST_GROWTH = 1.2


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


class Stress:
    """A timer starts each action, so that the next ones can answer a dialog that holds it up."""

    def __init__(self, count, seed, scratch):
        self.count, self.seed, self.files = count, seed, scratch / "files"
        self.done, self.faults, self.used, self.memory = 0, Counter(), Counter(), {}
        self._trail = deque(maxlen=14)
        self._levels = [0]  # of the event loops in which actions are under way
        self._watch()
        self.files.mkdir()
        (self.files / "list.txt").write_bytes(WRITERS["official"].encode(heist()))
        self.player = RandomPlayer(random.Random(seed), self._note)
        for entry in NEVER:
            self.player.window.menu_actions[entry].setEnabled(False)

    def run(self):
        QTimer.singleShot(1, self._tick)
        QApplication.exec()
        self.player.editor.saver.save_now()
        self._compare_decks()
        self.player.quit()
        if settled := self.memory.get(SETTLED_AFTER):
            most = max(size for done, size in self.memory.items() if done >= SETTLED_AFTER)
            print(f"Memory: {settled:.0f} MB after {SETTLED_AFTER:,}, then at most {most:.0f} MB")
            if most > settled * MOST_GROWTH:
                self._fail(f"Memory grew by {most / settled - 1:.0%}")
        print(", ".join(f"{place} {times}" for place, times in self.used.most_common()))
        print(f"{self.done:,} actions, seed {self.seed}, {self.faults.total()} faults")

    def _watch(self):
        def qt_said(kind, context, text):
            # The offscreen platform says what it cannot do; a real one can.
            if kind != QtMsgType.QtDebugMsg and "This plugin does not support" not in text:
                self._fail(f"Qt: {text}\n{''.join(traceback.format_stack(limit=5)[:-1])}")

        warnings.simplefilter("error")
        qInstallMessageHandler(qt_said)
        sys.excepthook = lambda kind, error, trace: self._raised(error)
        sys.unraisablehook = threading.excepthook = lambda failure: self._raised(failure.exc_value)

    def _note(self, text):
        self._trail.append(f"  {self.done}: {text}")

    def _raised(self, error):
        self._fail("".join(traceback.format_exception(error)))
        traceback.clear_frames(error.__traceback__)

    def _fail(self, text):
        self.faults[text] += 1
        if self.faults[text] == 1:
            print(f"FAULT with seed {self.seed}: {text}", *self._trail, sep="\n", flush=True)

    def _tick(self):
        QTimer.singleShot(1, self._tick)
        level = QThread.currentThread().loopLevel()
        if level <= self._levels[-1]:
            return
        self._levels.append(level)
        try:
            self._act(level)
        finally:
            self._levels.pop()

    def _act(self, level):
        player, popup, dialog = (
            self.player,
            QApplication.activePopupWidget(),
            QApplication.activeModalWidget(),
        )
        if level > 1 and not (popup or dialog):
            return  # a dialog is closing
        if self.done >= self.count:
            (popup or dialog).close() if popup or dialog else QApplication.exit()
            return
        self.done += 1
        if self.done % 250 == 0:
            gc.collect()
            self.memory[self.done] = megabytes()
            print(f"{self.done:,}: {self.memory[self.done]:.0f} MB", flush=True)
        if popup:
            self.used["menus"] += 1
            player.pick_from(popup)
        elif dialog:
            self.used[type(dialog).__name__] += 1
            self._answer(dialog)
        else:
            self.used[title := player.window.current_page.title] += 1
            if not player.window.isActiveWindow():
                player.focus_window()
            action = next_action(player)
            self._note(f"{action.__name__} on {title}")
            action(player)
            self._compare_decks()

    def _answer(self, dialog):
        player, roll = self.player, self.player.rng.random()
        self._note(f"in {dialog.windowTitle()!r}")
        if not dialog.isActiveWindow():
            dialog.activateWindow()
            player.settle()
        if roll < 0.12:
            dialog.close()
        elif not isinstance(dialog, QFileDialog):
            player.use_any_control(dialog)
        elif dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            player.naming(self.files.parent / f"saved-{self.done}")(dialog)
        elif dialog.fileMode() != QFileDialog.FileMode.Directory:
            player.naming(self.files / "list.txt")(dialog)
        elif dialog.windowTitle().startswith("Export"):
            player.naming(Path(tempfile.mkdtemp(dir=self.files.parent)))(dialog)
        else:
            player.naming(self.files)(dialog)

    def _compare_decks(self):
        player = self.player
        if player.editor.saver.failure:
            self._fail(f"Saving failed: {player.editor.saver.failure}")
        if player.window.top.saved.text() == "Saved" and player.editor.deck_id:
            with Library.open(player.editor.pool) as library:
                if (stored := library.load(player.editor.deck_id).deck) != player.deck:
                    self._fail(f"The stored deck differs:\n{stored}\n{player.deck}")


def main(count=5000, seed=1):
    faulthandler.enable()
    with tempfile.TemporaryDirectory() as scratch:
        # Qt's file dialog keeps settings of its own.
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME"), scratch)
        os.environ.update(homes, CREW_BUILDER_HOME=f"{scratch}/home", QT_QPA_PLATFORM="offscreen")
        seeds = random.Random(seed)
        random.SystemRandom = lambda: seeds  # so that the app deals the same hands in each run
        make_app()
        stress = Stress(count, seed, Path(scratch))
        stress.run()
    return bool(stress.faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
