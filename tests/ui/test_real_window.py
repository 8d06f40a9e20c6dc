"""The installed program on a real X server, with real key events."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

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


def test_a_card_typed_or_dragged_in_the_real_window_is_stored(screen):
    def run(*command):
        return subprocess.run(command, env=screen, capture_output=True, text=True, timeout=60).stdout

    def wait_for(name):
        for _ in range(40):
            if name in json.loads(run(*PROGRAM, "check", "--json", "The Heist"))["main"]:
                return True
            time.sleep(0.25)
        return False

    with subprocess.Popen(PROGRAM, env=screen, stderr=subprocess.PIPE, text=True) as program:
        try:
            window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "The Heist").split()[0]
            run("xdotool", "windowfocus", "--sync", window, "sleep", "1", "type", "trust no")
            run("xdotool", "key", "Return")
            assert wait_for("Trust No One")
            run("xdotool", "type", "chrome reverie")
            path = " ".join(f"mousemove {x} 400 sleep 0.15" for x in (420, 500, 800, 1200, 1210))
            run("xdotool", *f"sleep 1 mousemove 380 300 mousedown 1 {path} mouseup 1".split())
            assert wait_for("Chrome Reverie")
        finally:
            program.terminate()
        assert "Traceback" not in program.communicate(timeout=30)[1]
    assert program.returncode == 0
