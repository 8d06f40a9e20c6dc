"""Compiles a scratch copy of the engine with mypyc, and checks that it plays as the source does.

    python -m tests.game.compiled [FOLDER]

Without a folder the copy is deleted afterwards. It needs a C compiler.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).parents[2]
GAMES = 150
# Scripts subclass `Behaviour`, and pydantic reads the record's classes, so those two stay interpreted.
INTERPRETED = {"__init__.py", "behaviour.py", "record.py", "record_json.py"}


def compile_copy(folder):
    for name in ("crew_builder", "resources", "tests"):
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    engine = sorted((folder / "crew_builder/game").glob("*.py"))
    modules = [str(path.relative_to(folder)) for path in engine if path.name not in INTERPRETED]
    # Unoptimised C builds several times sooner, and this check is not about speed.
    environment = {"MYPYC_OPT_LEVEL": "0", "MYPYC_DEBUG_LEVEL": "0", **os.environ}
    run(folder, "-m", "mypyc", *modules, environment=environment)


def run(folder, *arguments, environment=None):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        sys.exit(
            f"{done.stdout}{done.stderr}`python {' '.join(arguments[:2])}` failed with {done.returncode}."
        )
    return done.stdout.strip()


def check(folder):
    compile_copy(folder)
    loaded = run(folder, "-c", "import crew_builder.game.game as game; print(game.__file__)")
    if loaded.endswith(".py"):
        sys.exit(f"The compiled engine was not used: Python loaded {loaded}.")
    soak = ("-X", "utf8", "-m", "tests.game.soak", str(GAMES))
    compiled, interpreted = run(folder, *soak), run(PROJECT, *soak)
    if compiled != interpreted:
        sys.exit(f"The games differ.\nCompiled: {compiled}\nInterpreted: {interpreted}")
    print(f"The compiled engine plays as the source does. {compiled}")


if __name__ == "__main__":
    if sys.argv[1:]:
        check(Path(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            check(Path(scratch))
