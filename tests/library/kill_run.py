"""Kills a process again and again while it saves or migrates. `tests.stress.kills` does it to the window."""

import hashlib
import os
import random
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck
from crew_builder.library import backups, connection
from crew_builder.library.library import Library
from crew_builder.lists.write.formats import WRITERS
from tests.library.helpers import copy_sample
from tests.library.sample_contents import assert_migrated_whole

ROOT = Path(__file__).resolve().parents[2]
BATCH = 3
KILLS_A_FOLDER = 10
KILLED = 9  # the exit status of a child that ended itself as a kill would


def child(function, *arguments):
    """Run a function in a process of its own."""
    code = f"import sys, {function.__module__} as run; run.{function.__name__}(*sys.argv[1:])"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def digest(deck):
    return hashlib.sha256(WRITERS["json"].encode(deck)).hexdigest()


def confirm(deck_id, revision, deck):
    """Tell the parent of an edit that is shown as saved."""
    print(deck_id, revision, digest(deck), flush=True)


def edit_forever(folder):
    """Count upwards in a deck's notes."""
    pool = bundled_pool()
    backups.SECONDS_APART = 0
    print(flush=True)
    library = Library.open(pool, Path(folder))
    stored = library.find("The Heist")
    while True:
        number = int(stored.deck.notes or 0) + 1
        deck = replace(stored.deck, notes=str(number))
        stored = library.save(stored, deck, "Count")
        confirm(stored.id, stored.revision, deck)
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


def migrate_until_step(folder, last_step):
    """Open a library, and die without any clean-up just before this SQL statement or file operation."""
    pool, steps_left, connect = bundled_pool(), int(last_step), connection.connect

    def step(*_):
        nonlocal steps_left
        steps_left -= 1
        if steps_left == 0:
            os._exit(KILLED)

    def watch_files(event, arguments):
        if event in ("open", "os.rename", "os.remove", "os.mkdir") and str(arguments[0]).startswith(folder):
            step()

    def connect_and_watch(path, options="mode=rw"):
        db = connect(path, options)
        if options == "mode=rw":
            db.set_trace_callback(step)
        return db

    connection.connect = connect_and_watch
    sys.addaudithook(watch_files)
    Library.open(pool, Path(folder))


def migrate_on_cue(folder):
    """Open a library when told to, say so when that is done, and wait to be killed."""
    import filelock  # noqa: F401 (loaded now, so that kills land in the migration and not in an import)

    pool = bundled_pool()
    print(flush=True)
    sys.stdin.readline()
    Library.open(pool, Path(folder))
    print("done", flush=True)
    sys.stdin.readline()


def run_migrations(count, root):
    """Kill migrations of release 0.1.0's folder at random moments. Return how many were cut short."""
    chance, cut_short, seconds = random.Random(1), 0, None
    for kill in range(count + 1):  # the first is left to finish, to see how long it takes
        folder = copy_sample(1, root / f"migration-{kill}")
        with child(migrate_on_cue, folder) as process:
            process.stdout.readline()
            start = time.perf_counter()
            print(file=process.stdin, flush=True)
            if seconds is None:
                assert process.stdout.readline() == "done\n"
                seconds = time.perf_counter() - start
                process.kill()
                continue
            time.sleep(chance.uniform(0, seconds))
            assert process.poll() is None, "the child stopped by itself"
            process.kill()
            if not process.stdout.read():
                cut_short += 1
        assert_migrated_whole(folder)
    return cut_short


def run(count, root, edit=edit_forever, seconds=0.12):
    """Return how many saves were confirmed. Kills also land in first starts, backups and repairs."""
    chance, saves = random.Random(1), set()
    for kill in range(count):
        folder = root / str(kill // KILLS_A_FOLDER)
        first, repairing = kill % KILLS_A_FOLDER == 0, kill % 3 == 2
        if first:
            shown = set()
        elif repairing:
            (folder / "library.sqlite").write_bytes(b"")
        with child(edit, folder) as process:
            process.stdout.readline()
            under_way = "" if first or repairing else process.stdout.readline()
            time.sleep(chance.uniform(0, seconds / 10 if first else seconds))
            assert process.poll() is None, "the child stopped by itself"
            process.kill()
            confirmed = (under_way + process.stdout.read()).split("\n")[:-1]
        shown |= {tuple(line.split()) for line in confirmed}
        saves |= shown
        with Library.open(bundled_pool(), folder) as library:
            for deck_id, revision, expected in shown:
                found = library.load_version(deck_id, int(revision)).deck
                assert digest(found) == expected, f"kill {kill}: revision {revision} is not as it was shown"
                assert library.load(deck_id).revision >= int(revision), f"kill {kill}: an older deck opens"
            assert len(library.listing("batch")) % BATCH == 0, f"kill {kill}: half an import is stored"
            assert first or repairing or not library.notices, library.notices
    return len(saves)
