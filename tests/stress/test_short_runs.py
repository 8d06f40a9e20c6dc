import re
import subprocess
import sys

import pytest

from tests.library.kill_run import ROOT


def output_of(module, count):
    command = [sys.executable, "-m", f"tests.stress.{module}", str(count)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="reads its memory from /proc")
def test_random_actions_meet_no_fault():
    assert "250 actions, seed 1, 0 faults" in output_of("actions", 250)


def test_killing_the_window_loses_nothing_that_was_shown_as_saved():
    assert re.match(r"4 kills, [1-9]\d* versions", output_of("kills", 4))
