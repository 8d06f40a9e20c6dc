"""The installed program on a real X server, with real key events."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from crew_builder.library.library import Library
from tests.decks_for_tests import heist

PROGRAM = [sys.executable, "-m", "crew_builder"]


@pytest.fixture
def screen():
    if not (
        sys.platform == "linux" and (os.environ.get("CI") or all(map(shutil.which, ("Xvfb", "xdotool"))))
    ):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        server.terminate()


def run(screen, *command):
    return subprocess.run(command, env=screen, capture_output=True, text=True, timeout=60).stdout


@contextlib.contextmanager
def running(screen):
    with subprocess.Popen(PROGRAM, env=screen, stderr=subprocess.PIPE, text=True) as program:
        try:
            window = run(
                screen, "xdotool", "search", "--sync", "--onlyvisible", "--name", "The Heist"
            ).split()[0]
            run(screen, "xdotool", "windowfocus", "--sync", window, "sleep", "1")
            yield program
        finally:
            program.terminate()
        assert "Traceback" not in program.communicate(timeout=30)[1]
    assert program.returncode == 0


def test_a_card_typed_or_dragged_in_the_real_window_is_stored(screen):
    def wait_for(name):
        for _ in range(40):
            if name in json.loads(run(screen, *PROGRAM, "check", "--json", "The Heist"))["main"]:
                return True
            time.sleep(0.25)
        return False

    with running(screen):
        run(screen, "xdotool", "type", "trust no")
        run(screen, "xdotool", "key", "Return")
        assert wait_for("Trust No One")
        run(screen, "xdotool", "type", "chrome reverie")
        path = " ".join(f"mousemove {x} 400 sleep 0.15" for x in (420, 500, 800, 1200, 1210))
        run(screen, "xdotool", *f"sleep 1 mousemove 380 300 mousedown 1 {path} mouseup 1".split())
        assert wait_for("Chrome Reverie")


def test_quick_clicks_on_minus_stop_at_the_end_of_the_row(screen, pool):
    with running(screen):
        # Five clicks are more than any row has copies.
        run(screen, "xdotool", "mousemove", "1396", "391", "sleep", "0.3")
        run(screen, "xdotool", "click", "--repeat", "5", "--delay", "90", "1", "sleep", "1")
    with Library.open(pool) as library:
        main = library.find("The Heist").deck.main
    assert len([card for card, copies in heist().main.items() if main.get(card) != copies]) == 1


def test_menu_shortcuts_work_where_x11_gives_their_keys_other_meanings(screen):
    """Qt has those meanings only on a real display."""
    tests = Path(__file__).with_name("test_keys.py")
    command = [sys.executable, "-m", "pytest", "-q", str(tests), "-k", "wherever or library"]
    result = subprocess.run(command, env=screen, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout


def test_typing_is_kept_when_the_terminal_closes(screen, pool):
    with running(screen) as program:
        run(screen, "xdotool", "key", "F2", "sleep", "0.3", "type", "--delay", "100", "Night shift")
        program.send_signal(signal.SIGHUP)
        program.wait(timeout=30)
    with Library.open(pool) as library:
        assert library.find("Night shift")
