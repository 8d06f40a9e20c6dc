"""Making and loading builds, with mypyc and a toy engine. tests/game/compiled.py checks the real engine."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest
from filelock import FileLock

from crew_builder.compiled import BACKGROUND_VARIABLE, ENGINE_VARIABLE
from crew_builder.compiled.builds import ROOT, build_name, compiled_files

TOY_ENGINE = {
    "cards/__init__.py": "",
    "cards/card.py": "from typing import Final\nSIDES: Final = 6\n",
    "game/dice.py": (
        "from crew_builder.cards.card import SIDES\n"
        "def sides() -> int: return SIDES\n"
        "def multiply_add(a: float, b: float, c: float) -> float: return a * b + c\n"
    ),
    "game/behaviour.py": "VERSION = 1\n",
    "pilots/greedy/__init__.py": "",
    "pilots/greedy/pilot.py": (
        "from crew_builder.game.dice import sides\ndef choose() -> int: return sides()\n"
    ),
}
PLAY = "from crew_builder.pilots.greedy.pilot import choose; print(type(choose).__name__, choose())"
COMPILED, SOURCE = "builtin_function_or_method", "function"
COMPILE = ("-m", "crew_builder.compiled")
posix_only = pytest.mark.skipif(os.name != "posix", reason="the compiler is chosen with CC")


def start(root, *arguments, **variables):
    # With no bytecode, since Python itself can miss an edit that is made within a second.
    environment = os.environ | {ENGINE_VARIABLE: "", "PYTHONDONTWRITEBYTECODE": "1"} | variables
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"}
    command = [sys.executable, *arguments]
    return subprocess.Popen(command, cwd=root, env=environment, start_new_session=True, **pipes)


def run(root, *arguments, **variables):
    with start(root, *arguments, **variables) as process:
        return process.stdout.read().strip()


def wait_until(holds):
    deadline = time.monotonic() + 300
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def edit(root, name, old, new):
    """Change a file, but not its size or its time."""
    path = root / "crew_builder" / name
    before = path.stat()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def write_toy_project(root):
    for name, text in TOY_ENGINE.items():
        (root / "crew_builder" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "crew_builder" / name).write_text(text)
    shutil.copytree(ROOT / "crew_builder/compiled", root / "crew_builder/compiled")
    for name in ("__init__.py", "errors.py", "game/__init__.py", "pilots/__init__.py"):
        shutil.copy(ROOT / "crew_builder" / name, root / "crew_builder" / name)
    return root


def folders_in(root):
    return {path.name for path in (root / "crew_builder.builds").iterdir() if path.is_dir()}


@pytest.fixture
def project(tmp_path):
    return write_toy_project(tmp_path / "my checkout")


@pytest.fixture(scope="module")
def first_built(tmp_path_factory):
    """A project that compiled itself in the background, with the worst of flags."""
    if not shutil.which((sysconfig.get_config_var("CC") or "cl").split()[0]):
        pytest.skip("needs a C compiler")
    root = write_toy_project(tmp_path_factory.mktemp("built") / "my checkout")
    cpu = Path("/proc/cpuinfo")
    flags = "-ffast-math -mfma" if cpu.exists() and "fma" in cpu.read_text().split() else "-ffast-math"
    assert run(root, "-c", PLAY, CFLAGS=flags, **{BACKGROUND_VARIABLE: "1"}) == f"{SOURCE} 6"
    wait_until(lambda: list(root.glob(f"crew_builder.builds/{build_name(root)}*")))
    with FileLock(root / "crew_builder.builds/lock"):
        assert [log.read_text("utf-8") for log in root.glob("crew_builder.builds/*.log")] == []
    return root


@pytest.fixture
def built(first_built, tmp_path):
    return shutil.copytree(first_built, tmp_path / "moved")


def test_a_build_is_used_unless_the_source_is_forced(built):
    assert run(built, "-c", PLAY) == f"{COMPILED} 6"
    assert run(built, "-c", PLAY, **{ENGINE_VARIABLE: "source"}) == f"{SOURCE} 6"


def test_a_build_is_not_made_twice(built):
    assert run(built, *COMPILE, CC="false") == "The engine is compiled."


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("game/dice.py", "return SIDES", "return 2 + 6"), ("cards/card.py", "6", "8")],
    ids=["a compiled module", "a constant that it imports"],
)
def test_an_edit_is_never_shadowed(built, name, old, new):
    edit(built, name, old, new)
    assert run(built, "-c", PLAY) == f"{SOURCE} 8"
    edit(built, name, new, old)
    assert run(built, "-c", PLAY) == f"{COMPILED} 6"


def test_a_running_process_keeps_to_its_version(built):
    script = """
import pathlib, crew_builder.game
pathlib.Path("crew_builder/game/behaviour.py").write_text("VERSION = 2")
pathlib.Path("crew_builder/pilots/greedy/pilot.py").write_text("def choose(): return 0")
from crew_builder.game.behaviour import VERSION
print(VERSION, end=" ")
"""
    assert run(built, "-c", script + PLAY) == f"1 {COMPILED} 6"


def test_a_build_that_cannot_be_loaded_gives_way_to_the_source(built):
    next(built.glob("crew_builder.builds/*/*__mypyc*")).write_bytes(b"for another system")
    assert run(built, "-c", PLAY) == f"{SOURCE} 6"


def test_compiled_arithmetic_rounds_as_python_does(built):
    # 0.1 * 10 rounds to 1, but a fused step keeps the difference. Fast maths would make 5e-324 zero.
    script = "from crew_builder.game.dice import multiply_add as f; print(f(0.1, 10, -1), f(5e-324, 1, 0))"
    assert run(built, "-c", script) == "0.0 5e-324"


@posix_only
@pytest.mark.parametrize("compiler", ["false", "no-such-compiler"])
def test_without_a_working_compiler_the_source_plays(project, compiler):
    assert "could not be compiled" in run(project, *COMPILE, CC=compiler)
    assert folders_in(project) == set()
    assert run(project, "-c", PLAY) == f"{SOURCE} 6"


@posix_only
def test_a_failed_build_is_tried_again_in_the_background_only_after_a_day(project):
    assert "could not be compiled" in run(project, *COMPILE, "--background", CC="false")
    assert run(project, *COMPILE, "--background", CC="false") == ""
    os.utime(next(project.glob("crew_builder.builds/*.log")), (0, 0))
    assert "could not be compiled" in run(project, *COMPILE, "--background", CC="false")


@posix_only
def test_a_build_keeps_others_out_until_it_is_killed(project):
    started = project / "started"
    with start(project, *COMPILE, CC=f"sh -c 'touch \"{started}\"; sleep 300'") as first:
        try:
            wait_until(started.exists)
            assert run(project, *COMPILE, "--background", CC="false") == ""
        finally:
            os.killpg(first.pid, signal.SIGKILL)
    assert run(project, "-c", PLAY) == f"{SOURCE} 6"
    assert len(folders_in(project)) == 1
    assert "could not be compiled" in run(project, *COMPILE, "--background", CC="false")
    assert folders_in(project) == set()


@posix_only
def test_the_oldest_builds_make_room_for_a_new_one(project):
    for age in range(5):
        (project / f"crew_builder.builds/{age}").mkdir(parents=True)
        os.utime(project / f"crew_builder.builds/{age}", (1000 - age, 1000 - age))
    run(project, *COMPILE, CC="false")
    assert folders_in(project) == {"0", "1", "2"}


def test_only_the_engine_and_the_pilots_are_compiled(project):
    assert compiled_files(project) == ["crew_builder/game/dice.py", "crew_builder/pilots/greedy/pilot.py"]


def test_checking_a_deck_does_not_look_for_a_build():
    imported = run(ROOT, "-X", "importtime", "-m", "crew_builder", "check", "The Heist")
    assert "crew_builder.decks.legality" in imported
    assert "crew_builder.compiled" not in imported
