"""Compiles the engine and the pilots, and checks that they play as the source does.

    python -m tests.game.compiled

It needs a C compiler. The build is kept, and is used until the source changes.
"""

import os
import subprocess
import sys

from crew_builder.compiled import ENGINE_VARIABLE
from crew_builder.compiled.builds import ROOT


def run(module, engine):
    """Return what the module prints, as lines."""
    command = [sys.executable, "-X", "utf8", "-m", module]
    environment = os.environ | {ENGINE_VARIABLE: engine}
    done = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode:
        sys.exit(f"`python -m {module}` failed with {done.returncode}.")
    return done.stdout.splitlines()


def check():
    run("crew_builder.compiled", engine="")
    loaded, *compiled = run("tests.game.sample_games", engine="")
    if loaded != "compiled":
        sys.exit("The build was not used for every module that it should hold.")
    loaded, *source = run("tests.game.sample_games", engine="source")
    if loaded != "source":
        sys.exit(f"{ENGINE_VARIABLE} did not force the source.")
    for ours, theirs in zip(compiled, source, strict=True):
        if ours != theirs:
            sys.exit(f"The games differ.\nCompiled: {ours}\nSource: {theirs}")
    print("The compiled engine and pilots play as the source does.")


if __name__ == "__main__":
    check()
