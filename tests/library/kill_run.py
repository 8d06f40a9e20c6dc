"""Kill a process that is saving decks, again and again: `python -m tests.library.kill_run [COUNT]`."""

import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck
from crew_builder.library import backups
from crew_builder.library.store import Library

ROOT = Path(__file__).resolve().parents[2]
BATCH = 3
KILLS_A_FOLDER = 10


def child(function, *arguments):
    """Run a function of this module in a process of its own."""
    code = f"import sys, tests.library.kill_run as run; run.{function.__name__}(*sys.argv[1:])"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def edit_forever(folder):
    """Count upwards in a deck's notes, printing each number once it is saved."""
    pool = bundled_pool()
    backups.SECONDS_APART = 0
    print(flush=True)
    library = Library.open(pool, Path(folder))
    stored = library.find("The Heist")
    while True:
        number = int(stored.deck.notes or 0) + 1
        stored = library.save(stored, replace(stored.deck, notes=str(number)), "Count")
        print(number, flush=True)
        if number % 5 == 0:
            library.create_all([Deck("Batch")] * BATCH, "Import")
        if number % 7 == 0:
            library.back_up()


def edit_on_cue(folder, name, edits):
    pool = bundled_pool()
    print(flush=True)
    sys.stdin.readline()
    with Library.open(pool, Path(folder)) as library:
        stored = library.create(Deck(name))
        for number in range(1, int(edits) + 1):
            stored = library.save(stored, Deck(name, notes=str(number)), "Count")
        library.back_up()
        print(library.notices)


def run(count, root):
    """Returns how many saves were confirmed. Kills also land in first starts, backups and repairs."""
    chance, saves, shown = random.Random(1), 0, 0
    for kill in range(count):
        folder = root / str(kill // KILLS_A_FOLDER)
        first, repairing = kill % KILLS_A_FOLDER == 0, kill % 3 == 2
        if first:
            shown = 0
        elif repairing:
            (folder / "library.sqlite").write_bytes(b"")
        with child(edit_forever, folder) as process:
            process.stdout.readline()
            time.sleep(chance.uniform(0, 0.012 if first else 0.12))
            assert process.poll() is None, "the child stopped by itself"
            process.kill()
            confirmed = process.stdout.read().split("\n")[:-1]
        saves += len(confirmed)
        shown = int(confirmed[-1]) if confirmed else shown
        with Library.open(bundled_pool(), folder) as library:
            found = int(library.find("The Heist").deck.notes or 0)
            assert found in (shown, shown + 1), f"kill {kill}: {shown} was shown as saved, {found} is stored"
            shown = found
            batches = len(library.listing("batch"))
            assert batches % BATCH == 0 and len(library.listing()) == batches + 2
            assert first or repairing or not library.notices, library.notices
    return saves


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as scratch:
        print(f"{kills} kills, {run(kills, Path(scratch))} confirmed saves, none lost")
