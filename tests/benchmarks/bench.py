"""What every group measures with: a scratch folder, fresh processes and turns."""

import json
import os
import random
import subprocess
import sys
import timeit
from functools import cached_property
from pathlib import Path
from statistics import median

from tests.benchmarks.samples import large_sample, small_sample

ROOT = Path(__file__).resolve().parents[2]
_SCREEN = {"name": "screen", "width": 1920, "height": 1080, "logicalDpi": 96, "logicalBaseDpi": 96}


class Bench:
    def __init__(self, folder):
        self.folder = folder
        # Both sides compile on their first, uncounted run, whatever bytecode is installed.
        self._environment = os.environ | {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "PYTHONPATH": str(ROOT),
        }
        self.screen = "real display"
        if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            # The default offscreen screen is too small for a full page of faces.
            (folder / "screen.json").write_text(json.dumps({"screens": [_SCREEN]}))
            self._environment["QT_QPA_PLATFORM"] = f"offscreen:configfile={folder / 'screen.json'}"
            self._environment["QT_LOGGING_RULES"] = "default.warning=false"  # it lists what it cannot do
            self.screen = "offscreen"
        elif chosen := os.environ.get("QT_QPA_PLATFORM"):
            self.screen = chosen

    @cached_property
    def small(self):
        return small_sample(self.folder / "small")

    @cached_property
    def large(self):
        return large_sample(self.folder / "large")

    def start(self, *arguments, home=None):
        """A new Python whose library, and pool if there is one, are in `home`."""
        environment = self._environment | {"CREW_BUILDER_HOME": str(home or self.folder / "home")}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.Popen(command, env=environment, cwd=self.folder, stdout=subprocess.PIPE)

    def run(self, *arguments, home=None):
        with self.start(*arguments, home=home) as process:
            return finish(process)

    def compile(self):
        """For groups with no round to spare: importing every module leaves its bytecode."""
        self.run("-m", "tests.benchmarks.probes.importing")

    def probe(self, name, *arguments, home=None):
        """What a module of probes/ prints, as JSON."""
        return json.loads(self.run("-m", f"tests.benchmarks.probes.{name}", *arguments, home=home))


def finish(process):
    output = process.stdout.read()
    if process.wait():
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return output


def in_turns(rounds, *sides):
    """Each side's results. The order varies, since a process is slowed or helped by the one before."""
    chance, results = random.Random(1), {side: [] for side in sides}
    for _ in range(rounds):
        for side in chance.sample(sides, len(sides)):
            results[side].append(side())
    return list(results.values())


def medians(rounds, *sides):
    """A first round is left out: it compiles bytecode and fills the file cache."""
    return [median(results[1:]) for results in in_turns(rounds + 1, *sides)]


def shuffle_time():
    """The yardstick for work that has no rival to compare with."""
    shuffle, cards = random.Random(1).shuffle, list(range(40))
    return median(timeit.repeat(lambda: shuffle(cards), number=1000, repeat=9)) / 1000
