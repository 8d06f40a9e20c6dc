"""What Qt needs from a Linux system, and how to install it.

Qt aborts the process when it cannot open a window, so the causes are looked for first. This module
uses only the standard library, because the launcher loads it before anything is installed.
"""

import os
import sys
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crew_builder.errors import CrewError

# The launcher sets this, since only the program knows which commands need Qt.
OFFER_VARIABLE = "CREW_BUILDER_OFFER_INSTALL"


class Need(NamedTuple):
    """A library, program or font, and its package under each package manager."""

    name: str
    apt: str
    pacman: str
    dnf: str
    zypper: str


def _library(name: str, apt: str, pacman: str) -> Need:
    provided = f"{name}()(64bit)"  # RPM finds a package by the library it provides
    return Need(name, apt, pacman, provided, provided)


# What libQt6Gui, libQt6Widgets and their own Qt libraries link to, even offscreen.
PAINTING = (
    _library("libEGL.so.1", "libegl1", "libglvnd"),
    _library("libGL.so.1", "libgl1", "libglvnd"),
    _library("libX11.so.6", "libx11-6", "libx11"),
    _library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    _library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    _library("libfreetype.so.6", "libfreetype6", "freetype2"),
    _library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    _library("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    _library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
    _library("libzstd.so.1", "libzstd1", "zstd"),
)
X11 = (
    _library("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    _library("libxcb.so.1", "libxcb1", "libxcb"),
    _library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    _library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    _library("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    _library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    _library("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    _library("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    _library("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    _library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    _library("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    _library("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    _library("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    _library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    _library("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    _library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)
WAYLAND = (
    _library("libwayland-client.so.0", "libwayland-client0", "wayland"),
    _library("libwayland-cursor.so.0", "libwayland-cursor0", "wayland"),
)
FONT = Need("Inter", "fonts-inter", "inter-font", "rsms-inter-fonts", "inter-fonts")

_PLATFORM_LIBRARIES = {"xcb": X11, "wayland": WAYLAND}
_INSTALLERS = {
    "apt": ("apt-get", "install", "-y"),
    "dnf": ("dnf", "install", "-y"),
    "pacman": ("pacman", "-S", "--needed", "--noconfirm"),
    "zypper": ("zypper", "--non-interactive", "install"),
}


def require_qt(window: bool) -> None:
    """Raise CrewError unless Qt can paint here and, for `window`, open one. Call before importing Qt."""
    if sys.platform != "linux":
        return
    lacking = _lacking(window)
    if lacking and os.environ.get(OFFER_VARIABLE):
        if not offer_to_install(lacking, FONT):
            raise CrewError("Crew Builder cannot draw without these libraries.")
        lacking = _lacking(window)
    if lacking:
        raise CrewError(advice(lacking, FONT))
    if window and not any(map(_opens, _platforms())):
        raise CrewError(_no_display())


def missing_libraries(libraries: Iterable[Need]) -> list[Need]:
    """Loading is the exact test, and nearly free: Qt finds each library already in memory."""
    import ctypes

    missing = []
    for library in libraries:
        try:
            ctypes.CDLL(library.name)
        except OSError:
            missing.append(library)
    return missing


def install_commands(needs: Iterable[Need]) -> list[list[str]]:
    """What to run for this system's package manager; nothing if it has none that is known."""
    import shutil

    for manager, installer in _INSTALLERS.items():
        if shutil.which(installer[0]):
            commands = [["apt-get", "update"]] if manager == "apt" else []
            commands.append([*installer, *dict.fromkeys(getattr(need, manager) for need in needs)])
            return commands if _is_root() else [["sudo", *command] for command in commands]
    return []


def advice(missing: Sequence[Need], *extras: Need) -> str:
    """Names what is missing, with the command that installs it and the extras."""
    import shlex

    lack = f"This system lacks {', '.join(need.name for need in missing)}."
    if commands := install_commands([*missing, *extras]):
        return f"{lack} To install:\n  {' && '.join(map(shlex.join, commands))}"
    return f"{lack} Use your distribution's package manager to install what is missing."


def offer_to_install(missing: Sequence[Need], *extras: Need) -> bool:
    """Ask, then install; with no terminal, install only as root. Says whether the install succeeded."""
    import subprocess

    print(advice(missing, *extras), file=sys.stderr)
    commands = install_commands([*missing, *extras])
    if not commands or not _agreed():
        return False
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    try:
        # One broken source fails `apt-get update`, so only the last command decides.
        codes = [
            subprocess.run(command, stdin=subprocess.DEVNULL, stdout=2, env=environment).returncode
            for command in commands
        ]
    except OSError as error:
        print(f"Could not run {error.filename}. Install the packages as root.", file=sys.stderr)
        return False
    if codes[-1]:
        print("The packages could not be installed.", file=sys.stderr)
    return not codes[-1]


def _agreed() -> bool:
    if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        print("Run that now? [Y/n] ", end="", file=sys.stderr, flush=True)
        answer = sys.stdin.readline()  # empty only at end of input, which is no consent
        return bool(answer) and answer.strip().lower() in ("", "y", "yes")
    if _is_root():
        print("Running as root with no terminal to ask on: installing now.", file=sys.stderr)
    return _is_root()


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in order."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0].partition("-")[0].lower() for entry in chosen.split(";") if entry]
    on_wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return (["wayland"] if on_wayland else []) + (["xcb"] if os.environ.get("DISPLAY") else [])


def _lacking(window: bool) -> list[Need]:
    lacking = missing_libraries(PAINTING)
    for_platforms: list[Need] = []
    for platform in _platforms() if window else []:
        if _opens(platform):
            return lacking
        for_platforms += missing_libraries(_PLATFORM_LIBRARIES[platform])
    return lacking + for_platforms


_open_platforms: set[str] = set()


def _opens(platform: str) -> bool:
    if platform not in _PLATFORM_LIBRARIES or platform in _open_platforms:
        return True
    if missing_libraries(_PLATFORM_LIBRARIES[platform]):
        return False
    import ctypes

    # The connection stays open: an X server resets when its last client leaves, and would refuse Qt.
    if platform == "xcb":
        xcb = ctypes.CDLL("libxcb.so.1")
        xcb.xcb_connect.restype = ctypes.c_void_p
        answers = not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
    else:
        wayland = ctypes.CDLL("libwayland-client.so.0")
        wayland.wl_display_connect.restype = ctypes.c_void_p
        answers = bool(wayland.wl_display_connect(None))
    if answers:
        _open_platforms.add(platform)
    return answers


def _no_display() -> str:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    settings = ", ".join(f"{name}={os.environ[name]}" for name in names if os.environ.get(name))
    cause = f"none answers with {settings}" if settings else "neither DISPLAY nor WAYLAND_DISPLAY is set"
    return (
        f"There is no display to open the window on: {cause}. "
        "Start Crew Builder from a desktop, or use its commands (see --help)."
    )
