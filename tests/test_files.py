import errno
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from crew_builder.errors import CrewError
from crew_builder.files import write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def target(tmp_path):
    path = tmp_path / "decks" / "deck.txt"
    path.parent.mkdir()
    path.write_bytes(b"old")
    return path


def folder_of(target):
    return {path.name: path.read_bytes() for path in target.parent.iterdir()}


def failing(error):
    def fail(*args, **kwargs):
        raise error

    return fail


def inject(patch, step, error):
    real_open = Path.open

    def open_with_fault(path, *args, **kwargs):
        file = real_open(path, *args, **kwargs)
        real_step = getattr(file, step)

        def act_then_fail(*args):
            real_step(*args)
            setattr(file, step, real_step)
            raise error

        setattr(file, step, act_then_fail)
        return file

    if step in ("write", "flush", "close"):
        patch.setattr(Path, "open", open_with_fault)
    else:
        patch.setattr(os if step == "fsync" else Path, step, failing(error))


STEPS = ["resolve", "open", "write", "flush", "fsync", "close", "replace"]


def test_replaces_a_file_and_makes_a_new_one(target):
    write_atomically(target, b"new\r\n")
    write_atomically(target.with_name("empty.txt"), b"")
    assert folder_of(target) == {"deck.txt": b"new\r\n", "empty.txt": b""}


@pytest.mark.parametrize("step", STEPS)
def test_a_failure_at_any_step_keeps_the_old_file_and_names_the_cause(target, step):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(CrewError) as caught:
        inject(patch, step, OSError(errno.ENOSPC, "No space left on device"))
        write_atomically(target, b"new")
    assert str(caught.value) == f"Could not write {target}: No space left on device."
    assert folder_of(target) == {"deck.txt": b"old"}


@pytest.mark.parametrize("step", STEPS)
def test_ctrl_c_at_any_step_keeps_the_old_file(target, step):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        inject(patch, step, KeyboardInterrupt())
        write_atomically(target, b"new")
    assert folder_of(target) == {"deck.txt": b"old"}


@pytest.mark.parametrize("step", ["os.fsync", "Path.replace"])
def test_dying_midway_keeps_the_old_file(target, step):
    script = f"""
import os, sys
from pathlib import Path
import crew_builder.files
{step} = lambda *args: os._exit(9)
crew_builder.files.write_atomically(Path(sys.argv[1]), b"new")
"""
    assert subprocess.run([sys.executable, "-c", script, target]).returncode == 9
    assert target.read_bytes() == b"old"


def test_a_drive_without_permissions_still_takes_the_file(target, monkeypatch):
    monkeypatch.setattr(shutil, "copymode", failing(PermissionError()))
    write_atomically(target, b"new")
    assert folder_of(target) == {"deck.txt": b"new"}


def test_a_failed_clean_up_does_not_hide_the_cause(target):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(CrewError, match="Disk gone"):
        inject(patch, "fsync", OSError(errno.EIO, "Disk gone"))
        inject(patch, "unlink", PermissionError())
        write_atomically(target, b"new")
    assert target.read_bytes() == b"old"


@pytest.mark.parametrize("name", [".", "missing/deck.txt", "deck.txt/inside.txt"])
def test_a_path_that_cannot_be_a_file_is_refused(target, name):
    with pytest.raises(CrewError, match="Could not write"):
        write_atomically(target.parent / name, b"new")
    assert folder_of(target) == {"deck.txt": b"old"}


@posix_only
def test_a_private_file_stays_private(target):
    target.chmod(0o600)
    write_atomically(target, b"new")
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


@posix_only
def test_writes_through_a_link(target):
    link = target.with_name("link.txt")
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert target.read_bytes() == b"new"


@posix_only
def test_writes_into_a_pipe(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()
