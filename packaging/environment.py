"""The checkout's own virtual environment: made when needed, otherwise left alone at next to no cost."""

import contextlib
import os
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from crew_builder.errors import CrewError
from crew_builder.system_libraries import Need, offer_to_install

CONSTRAINTS = "packaging/constraints.txt"
_NETWORK_FAILURES = ("Retrying (Retry", "ConnectionError", "ProxyError", "timed out", "SSLError")


class OfflineError(CrewError):
    """A download failed, so pip changed nothing."""


class Stamp(NamedTuple):
    """What a finished install was made from. The file is empty while an install is under way."""

    python: str
    root: str
    requirements: str
    extras: str


class Environment:
    def __init__(self, root: Path, folder: str = ".venv", extras: str = "") -> None:
        self.root = root
        self.folder = root / folder
        self._extras = extras
        self._stamp = self.folder / "launcher-stamp"
        self._lock = self.folder / "launcher-lock"

    def program(self, name: str) -> Path:
        return self.folder / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}")

    def prepare(self, for_tests: bool) -> None:
        if self._is_current(for_tests):
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._only_launcher():
            if not self._is_current(for_tests):
                self._set_up(for_tests)

    def _is_current(self, for_tests: bool) -> bool:
        return (
            self._installed() == self._wanted(for_tests)
            and self._has_python()
            and self.program("crew-builder").exists()
        )

    def _has_python(self) -> bool:
        """False too when the Python that the environment was made from has been removed."""
        try:
            lines = (self.folder / "pyvenv.cfg").read_text("utf-8").splitlines()
        except FileNotFoundError:
            return False
        homes = [line.partition("=")[2].strip() for line in lines if line.startswith("home")]
        return self.program("python").exists() and all(Path(home).is_dir() for home in homes)

    def _installed(self) -> Stamp | None:
        try:
            return Stamp(*os.fsdecode(self._stamp.read_bytes()).split("\n"))
        except (OSError, TypeError):
            return None

    def _record(self, stamp: Stamp | None) -> None:
        self._stamp.write_bytes(os.fsencode("\n".join(stamp or ())))

    def _wanted(self, for_tests: bool) -> Stamp:
        installed = self._installed()
        requirements = b"".join((self.root / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS))
        return Stamp(
            python=f"{sys.implementation.cache_tag} {sys.platform}",
            root=str(self.root),
            requirements=str(zlib.crc32(requirements)),
            extras="[dev]" if for_tests or (installed and installed.extras == "[dev]") else self._extras,
        )

    def _set_up(self, for_tests: bool) -> None:
        installed, wanted = self._installed(), self._wanted(for_tests)
        reason, afresh = self._diagnose(installed, wanted)
        _say(f"{reason} Setting up {self.folder}; this can take a minute.")
        if afresh:
            _require_ensurepip()
        self._record(None)
        if afresh:
            self._create()
        try:
            self._install(wanted.extras)
        except OfflineError:
            if not afresh:
                self._record(installed)  # what worked offline before still does
            raise
        self._record(wanted)
        _say("Ready.")

    def _diagnose(self, installed: Stamp | None, wanted: Stamp) -> tuple[str, bool]:
        """Why there is work to do, and whether it starts from an empty folder."""
        if not self._stamp.exists():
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
        return [path for path in self.folder.iterdir() if not path.name.startswith("launcher-")]

    def _create(self) -> None:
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
            self._run("ensurepip", "--default-pip")
        project = tomllib.loads((self.root / "pyproject.toml").read_text("utf-8"))
        install = ("pip", "install", "--disable-pip-version-check", "--retries", "2", "-c", CONSTRAINTS)
        # With the build backend kept in the environment, a moved checkout is mended with no network.
        self._run(*install, *project["build-system"]["requires"])
        self._run(*install, "--no-build-isolation", "--editable", f".{extras}")

    def _run(self, *module: str) -> None:
        import subprocess

        lines = []
        with subprocess.Popen(
            [self.program("python"), "-I", "-X", "utf8", "-m", *module],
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
                    _say("  " + line.partition(" (")[0].partition(":")[0].strip())
        if process.returncode:
            raise _failure(lines)

    @contextlib.contextmanager
    def _only_launcher(self) -> Iterator[None]:
        """SQLite is the standard library's one lock that suits every system and dies with its holder."""
        import itertools
        import sqlite3

        self._lock.touch()  # a read-only folder fails here, with its own message
        with contextlib.closing(sqlite3.connect(self._lock, timeout=0.5)) as lock:
            for attempt in itertools.count():
                try:
                    lock.execute("BEGIN EXCLUSIVE")
                    break
                except sqlite3.Error as error:
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                        raise CrewError(f"Could not lock {self._lock}: {error}.") from error
                    if attempt == 0:
                        _say("Waiting for another launcher to finish setting up.")
            yield


def _require_ensurepip() -> None:
    """Debian and Ubuntu ship it apart from Python."""
    import importlib.util

    if importlib.util.find_spec("ensurepip"):
        return
    package = f"python3.{sys.version_info.minor}-venv"
    if not offer_to_install([Need("Python's venv support", package, "python", "python3-libs", "python3")]):
        raise CrewError("Crew Builder cannot make its environment without it.")


def _failure(lines: list[str]) -> CrewError:
    output = "".join(lines)
    ending = "".join(lines[-12:])
    network = [line for line in lines if any(sign in line for sign in _NETWORK_FAILURES)]
    if network and "Installing collected" not in output:
        # pip's own ending blames conflicting versions, so only the line with the cause is shown.
        return OfflineError(
            f"{network[-1]}\nCould not download the packages. Check the network connection and any proxy, "
            "then run the same command again. Only setting up needs the network."
        )
    if "No matching distribution" in output or "ResolutionImpossible" in output:
        return CrewError(
            f"{ending}\nA package is not available for this Python or system, or the package index could "
            "not be reached. docs/install.md lists what is supported."
        )
    return CrewError(f"{ending}\nThe install failed for the reason above. Run the same command to try again.")


def _say(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)
