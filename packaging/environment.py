"""Makes the checkout's own virtual environment, and keeps it up to date.

Every start passes through here, so modules that only an install needs are imported where they are used.
"""

import contextlib
import os
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from crew_builder.errors import CrewError
from crew_builder.system_libraries import SystemPackage, offer_to_install

CONSTRAINTS = "packaging/constraints.txt"
_NETWORK_FAILURES = ("Retrying (Retry", "ConnectionError", "ProxyError", "timed out", "SSLError")


class OfflineError(CrewError):
    """A download failed, so pip changed nothing."""


class InstallStamp(NamedTuple):
    """What a finished install was made from.

    It is saved in the environment, one field to a line. That file is empty while an install is under way.
    """

    python: str  # its version and platform
    root: str  # the checkout's folder
    requirements: str  # a checksum of the files that list them
    extras: str  # as pip takes them, such as "[dev]"


class VirtualEnvironment:
    """A virtual environment in `folder`, with the checkout at `root` installed in it."""

    def __init__(self, root: Path, folder: str = ".venv", extras: str = "") -> None:
        self.root = root
        self.folder = root / folder
        self._extras = extras
        self._stamp_file = self.folder / "launcher-stamp"
        self._lock_file = self.folder / "launcher-lock"

    def program(self, name: str) -> Path:
        """Return the path of one of the environment's programs, such as "python"."""
        return self.folder / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}")

    def prepare(self, for_tests: bool) -> bool:
        """Make or update the environment, unless it is up to date already. Return whether it was not."""
        if self._is_up_to_date(for_tests):
            return False
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._lock():
            if not self._is_up_to_date(for_tests):  # another launcher may have just done the work
                self._set_up(for_tests)
        return True

    def _is_up_to_date(self, for_tests: bool) -> bool:
        return (
            self._read_stamp() == self._wanted_stamp(for_tests)
            and self._has_python()
            and self.program("crew-builder").exists()
        )

    def _has_python(self) -> bool:
        """Return whether the environment has a Python, and the one it was made from is still there."""
        try:
            lines = (self.folder / "pyvenv.cfg").read_text("utf-8").splitlines()
        except FileNotFoundError:
            return False
        homes = [line.partition("=")[2].strip() for line in lines if line.startswith("home")]
        return self.program("python").exists() and all(Path(home).is_dir() for home in homes)

    def _read_stamp(self) -> InstallStamp | None:
        """Return the stamp of the last install, or None if there was none or it did not finish."""
        try:
            return InstallStamp(*os.fsdecode(self._stamp_file.read_bytes()).split("\n"))
        except (OSError, TypeError):
            return None

    def _write_stamp(self, stamp: InstallStamp | None) -> None:
        self._stamp_file.write_bytes(os.fsencode("\n".join(stamp or ())))

    def _wanted_stamp(self, for_tests: bool) -> InstallStamp:
        """Return the stamp that an install would have now. Test tools, once installed, are kept."""
        installed = self._read_stamp()
        has_test_tools = installed is not None and installed.extras == "[dev]"
        requirements = b"".join((self.root / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS))
        return InstallStamp(
            python=f"{sys.implementation.cache_tag} {sys.platform}",
            root=str(self.root),
            requirements=str(zlib.crc32(requirements)),
            extras="[dev]" if for_tests or has_test_tools else self._extras,
        )

    def _set_up(self, for_tests: bool) -> None:
        installed, wanted = self._read_stamp(), self._wanted_stamp(for_tests)
        reason, from_scratch = self._reason_to_install(installed, wanted)
        _show_progress(f"{reason} Setting up {self.folder}; this can take a minute.")
        if from_scratch:
            _require_ensurepip()
        self._write_stamp(None)
        if from_scratch:
            self._create()
        try:
            self._install(wanted.extras)
        except OfflineError:
            if not from_scratch:
                self._write_stamp(installed)  # what worked offline before still does
            raise
        self._write_stamp(wanted)
        _show_progress("Ready.")

    def _reason_to_install(self, installed: InstallStamp | None, wanted: InstallStamp) -> tuple[str, bool]:
        """Return why an install is needed, and whether it must start from an empty folder."""
        if not self._stamp_file.exists():
            if self._has_python():
                return "There is an environment already, so that is used.", False
            if self._contents():
                raise CrewError(f"{self.folder} is not a working Python environment. Rename or delete it.")
            return "This is the first start.", True
        if installed is None:
            return "The last install did not finish.", True
        if installed.python != wanted.python or not self._has_python():
            return "The environment was made with another Python.", True
        if installed.root != wanted.root:
            return "The project's folder has moved.", False
        if installed.requirements != wanted.requirements:
            return "The requirements have changed.", False
        if installed.extras != wanted.extras:
            return "The tests need more packages.", False
        return "The crew-builder command is missing.", False

    def _contents(self) -> list[Path]:
        """Return what is in the folder, apart from the launcher's stamp and lock."""
        return [path for path in self.folder.iterdir() if not path.name.startswith("launcher-")]

    def _create(self) -> None:
        """Empty the folder, and make a new virtual environment in it."""
        import shutil
        import venv

        for path in self._contents():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        venv.create(self.folder, symlinks=sys.platform != "win32")

    def _install(self, extras: str) -> None:
        import tomllib

        if not self.program("pip").exists():
            self._run_module("ensurepip", "--default-pip")
        project = tomllib.loads((self.root / "pyproject.toml").read_text("utf-8"))
        install = ("pip", "install", "--disable-pip-version-check", "--retries", "2", "-c", CONSTRAINTS)
        # With the build tools kept in the environment, neither repairing a moved checkout nor compiling the
        # engine needs the network. Making their bytecode would only delay the first start.
        self._run_module(*install, "--no-compile", *project["build-system"]["requires"])
        self._run_module(*install, "--no-build-isolation", "--editable", f".{extras}")

    def _run_module(self, *arguments: str) -> None:
        """Run `python -m` with these arguments in the environment, and show pip's progress."""
        import subprocess

        lines = []
        with subprocess.Popen(
            [self.program("python"), "-I", "-X", "utf8", "-m", *arguments],
            cwd=self.root,
            stdin=subprocess.DEVNULL,  # the caller's input may be a deck list
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                lines.append(line)
                if line.startswith(("Collecting", "Installing collected")):
                    without_details = line.partition(" (")[0].partition(":")[0].strip()
                    _show_progress(f"  {without_details}")
        if process.returncode:
            raise _install_error(lines)

    @contextlib.contextmanager
    def _lock(self) -> Iterator[None]:
        """Wait until no other launcher is setting up, and keep others out for the `with` block.

        No package is installed yet, and SQLite has the standard library's only lock that works on every
        system and is released when its holder dies.
        """
        import itertools
        import sqlite3

        self._lock_file.touch()  # a read-only folder fails here, with its own message
        with contextlib.closing(sqlite3.connect(self._lock_file, timeout=0.5)) as lock:
            for attempt in itertools.count():
                try:
                    lock.execute("BEGIN EXCLUSIVE")
                    break
                except sqlite3.Error as error:
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                        raise CrewError(f"Could not lock {self._lock_file}: {error}.") from error
                    if attempt == 0:
                        _show_progress("Waiting for another launcher to finish setting up.")
            yield


def _require_ensurepip() -> None:
    """Offer to install `ensurepip` if it is missing. Debian and Ubuntu ship it apart from Python."""
    import importlib.util

    if importlib.util.find_spec("ensurepip"):
        return
    package = f"python3.{sys.version_info.minor}-venv"
    if not offer_to_install(
        [SystemPackage("Python's venv support", package, "python", "python3-libs", "python3")]
    ):
        raise CrewError("Crew Builder cannot make its environment without it.")


def _install_error(lines: list[str]) -> CrewError:
    """Return the error that explains a failed install, given the lines that pip printed."""
    output = "".join(lines)
    last_lines = "".join(lines[-12:])
    network_errors = [line for line in lines if any(sign in line for sign in _NETWORK_FAILURES)]
    if network_errors and "Installing collected" not in output:
        # pip's last lines blame conflicting versions, so only the line with the cause is shown.
        return OfflineError(
            f"{network_errors[-1]}\nCould not download the packages. "
            "Check the network connection and any proxy, then run the same command again. "
            "Only setting up needs the network."
        )
    if "No matching distribution" in output or "ResolutionImpossible" in output:
        return CrewError(
            f"{last_lines}\nA package is not available for this Python or system, or the package index could "
            "not be reached. docs/install.md lists what is supported."
        )
    return CrewError(
        f"{last_lines}\nThe install failed for the reason above. Run the same command to try again."
    )


def _show_progress(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)
