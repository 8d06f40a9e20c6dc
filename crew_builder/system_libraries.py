"""What Qt needs from a Linux system, and how to install it.

Qt aborts the process when it cannot open a window, so the causes are looked for first. This module
uses only the standard library, because the launcher loads it before anything is installed.
"""

import os
import sys
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crew_builder.errors import CrewError

# The launcher sets this variable to have the program offer to install what is missing. The launcher
# cannot make the offer itself, because only the program knows which commands need Qt.
OFFER_VARIABLE = "CREW_BUILDER_OFFER_INSTALL"


class SystemPackage(NamedTuple):
    """A library, program or font, and its package under each package manager."""

    name: str
    apt: str
    pacman: str
    dnf: str
    zypper: str

    def package_name(self, manager: str) -> str:
        return {"apt": self.apt, "pacman": self.pacman, "dnf": self.dnf, "zypper": self.zypper}[manager]


def _shared_library(name: str, apt: str, pacman: str) -> SystemPackage:
    provided = f"{name}()(64bit)"  # RPM finds a package by the library it provides
    return SystemPackage(name, apt, pacman, provided, provided)


# What libQt6Gui, libQt6Widgets and their own Qt libraries link to, even offscreen.
PAINTING = (
    _shared_library("libEGL.so.1", "libegl1", "libglvnd"),
    _shared_library("libGL.so.1", "libgl1", "libglvnd"),
    _shared_library("libX11.so.6", "libx11-6", "libx11"),
    _shared_library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    _shared_library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    _shared_library("libfreetype.so.6", "libfreetype6", "freetype2"),
    _shared_library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    _shared_library("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    _shared_library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
    _shared_library("libzstd.so.1", "libzstd1", "zstd"),
)
X11 = (
    _shared_library("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    _shared_library("libxcb.so.1", "libxcb1", "libxcb"),
    _shared_library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    _shared_library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    _shared_library("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    _shared_library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    _shared_library("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    _shared_library("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    _shared_library("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    _shared_library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    _shared_library("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    _shared_library("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    _shared_library("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    _shared_library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    _shared_library("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    _shared_library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)
WAYLAND = (
    _shared_library("libwayland-client.so.0", "libwayland-client0", "wayland"),
    _shared_library("libwayland-cursor.so.0", "libwayland-cursor0", "wayland"),
)
FONT = SystemPackage("Inter", "fonts-inter", "inter-font", "rsms-inter-fonts", "inter-fonts")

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
    missing = _missing_for_qt(window)
    if missing and os.environ.get(OFFER_VARIABLE):
        if not offer_to_install(missing, FONT):
            raise CrewError("Crew Builder cannot draw without these libraries.")
        missing = _missing_for_qt(window)
    if missing:
        raise CrewError(install_advice(missing, FONT))
    if window and not any(map(_can_open, _platforms_to_try())):
        raise CrewError(_no_display_message())


def missing_libraries(libraries: Iterable[SystemPackage]) -> list[SystemPackage]:
    """Return the libraries that fail to load.

    Loading is the exact test, and it costs almost nothing, because Qt then finds each library in memory.
    """
    import ctypes

    missing = []
    for library in libraries:
        try:
            ctypes.CDLL(library.name)
        except OSError:
            missing.append(library)
    return missing


def install_commands(packages: Iterable[SystemPackage]) -> list[list[str]]:
    """Return the commands that install the packages, or none if the package manager is not a known one."""
    import shutil

    for manager, installer in _INSTALLERS.items():
        if shutil.which(installer[0]):
            commands = [["apt-get", "update"]] if manager == "apt" else []
            names = dict.fromkeys(package.package_name(manager) for package in packages)
            commands.append([*installer, *names])
            return commands if _is_root() else [["sudo", *command] for command in commands]
    return []


def install_advice(missing: Sequence[SystemPackage], *extras: SystemPackage) -> str:
    """Write a message that names what is missing and gives the command to install it and the extras."""
    import shlex

    opening = f"This system lacks {', '.join(package.name for package in missing)}."
    if commands := install_commands([*missing, *extras]):
        return f"{opening} To install:\n  {' && '.join(map(shlex.join, commands))}"
    return f"{opening} Use your distribution's package manager to install what is missing."


def offer_to_install(missing: Sequence[SystemPackage], *extras: SystemPackage) -> bool:
    """Ask the user, install the packages, and return whether that succeeded.

    With no terminal to ask on, install only when running as root.
    """
    import subprocess

    print(install_advice(missing, *extras), file=sys.stderr)
    commands = install_commands([*missing, *extras])
    if not commands or not _may_install():
        return False
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    try:
        # One broken source fails `apt-get update`, so only the last command decides.
        statuses = [
            subprocess.run(command, stdin=subprocess.DEVNULL, stdout=2, env=environment).returncode
            for command in commands
        ]
    except OSError as error:
        print(f"Could not run {error.filename}. Install the packages as root.", file=sys.stderr)
        return False
    installed = statuses[-1] == 0
    if not installed:
        print("The packages could not be installed.", file=sys.stderr)
    return installed


def _may_install() -> bool:
    if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        print("Run that now? [Y/n] ", end="", file=sys.stderr, flush=True)
        answer = sys.stdin.readline()  # empty only at end of input, which is no consent
        return bool(answer) and answer.strip().lower() in ("", "y", "yes")
    if _is_root():
        print("Running as root with no terminal to ask on: installing now.", file=sys.stderr)
    return _is_root()


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _platforms_to_try() -> list[str]:
    """Return the platform plugins that Qt will try, in order."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0].partition("-")[0].lower() for entry in chosen.split(";") if entry]
    on_wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    platforms = ["wayland"] if on_wayland else []
    if os.environ.get("DISPLAY"):
        platforms.append("xcb")
    return platforms


def _missing_for_qt(window: bool) -> list[SystemPackage]:
    """Return the missing libraries. A platform's own libraries count only if no platform can open."""
    for_painting = missing_libraries(PAINTING)
    if not window:
        return for_painting
    for_platforms: list[SystemPackage] = []
    for platform in _platforms_to_try():
        if _can_open(platform):
            return for_painting
        for_platforms += missing_libraries(_PLATFORM_LIBRARIES[platform])
    return for_painting + for_platforms


_connected_platforms: set[str] = set()


def _can_open(platform: str) -> bool:
    """Return whether the platform's display accepts a connection. Only X11 and Wayland are tested."""
    if platform not in _PLATFORM_LIBRARIES or platform in _connected_platforms:
        return True
    if missing_libraries(_PLATFORM_LIBRARIES[platform]):
        return False
    import ctypes

    # The connection stays open: an X server resets when its last client leaves, and would refuse Qt.
    if platform == "xcb":
        xcb = ctypes.CDLL("libxcb.so.1")
        xcb.xcb_connect.restype = ctypes.c_void_p
        connected = not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
    else:
        wayland = ctypes.CDLL("libwayland-client.so.0")
        wayland.wl_display_connect.restype = ctypes.c_void_p
        connected = bool(wayland.wl_display_connect(None))
    if connected:
        _connected_platforms.add(platform)
    return connected


def _no_display_message() -> str:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    settings = ", ".join(f"{name}={os.environ[name]}" for name in names if os.environ.get(name))
    cause = f"none answers with {settings}" if settings else "neither DISPLAY nor WAYLAND_DISPLAY is set"
    return (
        f"There is no display to open the window on: {cause}. "
        "Start Crew Builder from a desktop, or use its commands (see --help)."
    )
