"""Each case is a whole run of the program, since the hooks and crashes belong to the process."""

import json
import os
import subprocess
import sys

import pytest

PROGRAM = """
import json, os, signal, sys, threading
from dataclasses import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox, QWidget
from crew_builder.cli import main
from crew_builder.library.library import Library
from crew_builder.ui import launch

def fail(*_):
    return 1 / 0

class Broken(QWidget):
    def paintEvent(self, event):
        painter = QPainter(self)
        fail()

def often(run):
    timer = QTimer(window, interval=10)
    timer.timeout.connect(run)
    timer.start()

def paint_badly():
    broken = Broken(window)
    broken.show()
    often(broken.update)

def answer():
    if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
        print(json.dumps(box.text()), flush=True)
        QTest.keyClick(box, Qt.Key.Key_Escape)

def make_window(data, make=launch.make_window):
    global window, clock
    clock = QTimer(interval=30)
    clock.timeout.connect(answer)
    clock.start()
    exec(before, globals())
    window = make(data)
    QTimer.singleShot(0, lambda: exec(after, globals()))
    QTimer.singleShot(600, lambda: signal.raise_signal(signal.SIGTERM))
    return window

before, after = sys.argv[1:]
del sys.argv[1:]
launch.make_window = make_window
main()
"""


def run(after="", before=""):
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM, before, after],
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        text=True,
        timeout=30,
    )
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(
    "fault", ["often(fail)", "paint_badly()", "often(lambda: threading.Thread(target=fail).start())"]
)
def test_a_fault_that_repeats_is_told_and_logged_once_and_the_window_lives(home, fault):
    status, (message,) = run(fault)
    assert status == 0
    assert "Your decks are saved." in message and str(home / "errors.log") in message
    assert (home / "errors.log").read_text().count("ZeroDivisionError") == 1


def test_edits_that_could_not_be_stored_are_named(home):
    edit = "window.editor.edit('Rename', replace(window.editor.deck, name='<b>Mine'))"
    mend = "QTimer.singleShot(400, lambda: setattr(Library, 'save', save))"
    _, (message,) = run(f"save, Library.save = Library.save, fail; {mend}; {edit}")
    assert "The last edits to “<b>Mine” are not saved." in message


def test_a_fault_at_start_up_is_shown(home):
    status, (message,) = run(before="fail()")
    assert status == 2 and str(home / "errors.log") in message
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


def test_a_crash_is_mentioned_at_the_next_start_alone(home):
    notices = "print(json.dumps(window.warning_banner.text.text()))"
    assert run("os.abort()")[0] != 0
    assert "crashed last time" in run(notices)[1][0]
    assert "Fatal Python error" in (home / "errors.log").read_text()
    assert run(notices) == (0, [""])


def test_a_signal_closes_the_window_and_the_library(home):
    assert run(before="Library.close = lambda library: print(json.dumps('closed'))") == (0, ["closed"])
    assert not (home / "errors.log").exists()


def test_a_list_that_macos_opens_with_the_app_is_imported(tmp_path):
    (tmp_path / "Locals.txt").write_text("3 Floor It\n")
    event = f"QFileOpenEvent({str(tmp_path / 'Locals.txt')!r})"
    send = f"QApplication.sendEvent(QApplication.instance(), {event})"
    report = "window.editor.deck_opened.connect(lambda: print(json.dumps(window.editor.deck.name)))"
    assert run(f"{report}; {send}") == (0, ["Locals"])
