"""The launcher's decisions, with pip replaced. CI runs it with the real pip."""

import importlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

import pytest

from crew_builder.compiled import BACKGROUND_VARIABLE
from crew_builder.errors import CrewError

PROJECT = Path(__file__).resolve().parents[2]
OFFLINE = ["WARNING: Retrying (Retry(total=1)) after connection broken by 'NewConnectionError'\n"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="the stand-in programs are shell scripts")


@pytest.fixture
def environment_module(monkeypatch):
    """The module packaging/environment.py."""
    monkeypatch.syspath_prepend(PROJECT / "packaging")
    return importlib.import_module("environment")


@pytest.fixture
def installs(environment_module, monkeypatch):
    """Replaces pip, and lists what it was asked to install as editable."""
    asked = []

    def run(self, *module):
        if "--editable" in module:
            asked.append(module[-1])
            self.program("crew-builder").write_text('#!/bin/sh\npwd -P\nprintf "%s\\n" "$@"\ncat\nexit 7\n')
            self.program("crew-builder").chmod(0o755)

    monkeypatch.setattr(environment_module.VirtualEnvironment, "_run_module", run)
    return asked


@pytest.fixture
def new_environment(environment_module, installs, tmp_path):
    """The environment of a new checkout, not made yet."""
    root = tmp_path / "my checkout"
    shutil.copytree(PROJECT / "packaging", root / "packaging")
    (root / "crew_builder").mkdir()
    for name in ("__init__.py", "errors.py", "system_libraries.py"):
        shutil.copy(PROJECT / "crew_builder" / name, root / "crew_builder")
    shutil.copytree(PROJECT / "crew_builder/compiled", root / "crew_builder/compiled")
    shutil.copy(PROJECT / "pyproject.toml", root)
    return environment_module.VirtualEnvironment(root)


@pytest.fixture
def installed(new_environment, installs, capsys):
    """An installed environment, with a file in it that a rebuild would delete."""
    new_environment.prepare(for_tests=False)
    (new_environment.folder / "earlier").touch()
    installs.clear()
    capsys.readouterr()
    return new_environment


def was_rebuilt(environment):
    return not (environment.folder / "earlier").exists()


def prepare_failing(environment, error):
    """Prepare the environment with a pip that raises `error`, and return the message."""

    def fail(*module):
        raise error

    with pytest.MonkeyPatch.context() as patch, pytest.raises(type(error)) as caught:
        patch.setattr(environment, "_run_module", fail)
        environment.prepare(for_tests=True)
    return str(caught.value)


def test_installs_once_for_the_app_and_once_more_for_the_tests(new_environment, installs, capsys):
    for for_tests in (False, False, True, False, True):
        new_environment.prepare(for_tests)
    assert installs == [".", ".[dev]"]
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("name", ["pyproject.toml", "packaging/constraints.txt"])
def test_changed_requirements_are_installed_in_place(installed, installs, capsys, name):
    with (installed.root / name).open("a") as file:
        file.write("# changed\n")
    installed.prepare(for_tests=False)
    assert installs == ["."]
    assert not was_rebuilt(installed)
    assert "requirements have changed" in capsys.readouterr().err


def test_a_moved_checkout_is_installed_again(installed, environment_module, installs, capsys):
    moved = environment_module.VirtualEnvironment(
        installed.root.rename(installed.root.with_name("elsewhere"))
    )
    moved.prepare(for_tests=False)
    assert installs == ["."]
    assert not was_rebuilt(moved)
    assert "has moved" in capsys.readouterr().err


def test_another_python_gets_a_new_environment(installed, monkeypatch, capsys):
    monkeypatch.setattr(sys.implementation, "cache_tag", "cpython-399")
    installed.prepare(for_tests=False)
    assert was_rebuilt(installed)
    assert "another Python" in capsys.readouterr().err


def test_an_environment_whose_python_was_removed_is_made_again(installed):
    (installed.folder / "pyvenv.cfg").write_text(f"home = {installed.root / 'gone'}\n")
    installed.prepare(for_tests=False)
    assert was_rebuilt(installed)


def test_an_interrupted_install_starts_afresh(installed, capsys):
    prepare_failing(installed, KeyboardInterrupt())
    installed.prepare(for_tests=False)
    assert was_rebuilt(installed)
    assert "did not finish" in capsys.readouterr().err


def test_no_network_is_named_and_leaves_the_app_working(installed, environment_module, installs):
    assert "Check the network" in prepare_failing(installed, environment_module._install_error(OFFLINE))
    installed.prepare(for_tests=False)
    assert installs == []


def test_a_failure_after_the_downloads_is_not_blamed_on_the_network(environment_module):
    message = str(
        environment_module._install_error([*OFFLINE, "Installing collected packages: a\n", "No space left\n"])
    )
    assert "No space left" in message
    assert "Check the network" not in message


def test_an_environment_made_by_the_user_is_used(installed, installs):
    (installed.folder / "launcher-stamp").unlink()
    installed.prepare(for_tests=False)
    assert installs == ["."]
    assert not was_rebuilt(installed)


def test_a_folder_of_something_else_is_never_emptied(new_environment):
    new_environment.folder.mkdir()
    (new_environment.folder / "earlier").touch()
    for _ in range(2):
        with pytest.raises(CrewError, match="Rename or delete"):
            new_environment.prepare(for_tests=False)
    assert not was_rebuilt(new_environment)


def test_missing_venv_support_offers_debians_package(new_environment, environment_module, monkeypatch):
    offered = []
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    monkeypatch.setattr(environment_module, "offer_to_install", offered.extend)
    with pytest.raises(CrewError, match="cannot make its environment"):
        new_environment.prepare(for_tests=False)
    assert [need.apt for need in offered] == [f"python3.{sys.version_info.minor}-venv"]


def test_a_second_launcher_waits_and_does_not_install_again(
    new_environment, environment_module, installs, monkeypatch
):
    waiting = threading.Event()
    monkeypatch.setattr(
        environment_module,
        "_show_progress",
        lambda progress: progress.startswith("Waiting") and waiting.set(),
    )
    second = threading.Thread(target=new_environment.prepare, args=[False])
    new_environment.folder.mkdir()
    with new_environment._lock():
        second.start()
        assert waiting.wait(30)
        new_environment._set_up(for_tests=False)
    second.join()
    assert installs == ["."]


@posix_only
def test_a_command_keeps_its_folder_arguments_input_and_status(installed, tmp_path):
    command = [sys.executable, installed.root / "packaging/launch.py", "check", "my deck.txt", "-"]
    done = subprocess.run(command, cwd=tmp_path, input="3 Floor It", capture_output=True, text=True)
    assert done.stdout.splitlines() == [str(tmp_path.resolve()), "check", "my deck.txt", "-", "3 Floor It"]
    assert (done.returncode, done.stderr) == (7, "")


def test_an_old_python_is_told_so():
    script = "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path(sys.argv[1])"
    command = [sys.executable, "-c", script, PROJECT / "packaging/launch.py"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode != 0
    assert done.stderr.startswith("Crew Builder needs Python 3.11 or newer")


def test_every_requirement_has_a_plain_pin():
    def name(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    lines = (PROJECT / "packaging/constraints.txt").read_text().splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    assert [pin for pin in pins if not re.fullmatch(r"[\w.-]+==[\w.]+", pin)] == []
    required = project["dependencies"] + project["optional-dependencies"]["dev"]
    assert set(map(name, required)) <= set(map(name, pins))


def test_the_app_is_built_in_an_environment_of_its_own(environment_module, new_environment, installs):
    for _ in range(2):
        environment_module.VirtualEnvironment(new_environment.root, "build/venv", "[package]").prepare(
            for_tests=False
        )
    assert installs == [".[package]"]
    assert not new_environment.folder.exists()


def test_only_a_start_that_sets_up_starts_a_build(new_environment, monkeypatch):
    launch, builds = importlib.import_module("launch"), []
    monkeypatch.setattr("crew_builder.compiled.background.compile_in_background", builds.append)
    monkeypatch.setattr(launch, "exec_command", lambda command: 0)
    monkeypatch.setattr(os, "environ", {})
    for _ in range(2):
        launch.run_app(new_environment, [])
    assert builds == [str(new_environment.program("python"))]
    assert BACKGROUND_VARIABLE in os.environ
