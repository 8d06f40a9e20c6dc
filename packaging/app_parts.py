"""Chooses which of the files that PyInstaller finds go into the app."""

import re
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

from crew_builder.compiled.builds import SUFFIX
from crew_builder.system_libraries import PAINTING, WAYLAND, X11

# How PyInstaller lists a file: its path in the app, the path that it is copied from, and its kind.
AppFile = tuple[str, str, str]

# All of these are offered under the LGPL. The build stops if anything needs another.
QT_LIBRARIES = {"Core", "DBus", "Gui", "Widgets", "XcbQpa", "WaylandClient"}
# The plugins to keep: for each folder, a regular expression for their names.
_QT_PLUGINS = {
    "platforms": "qxcb|qwayland|qoffscreen|qwindows|qcocoa",
    "imageformats": "qwebp|qjpeg",  # PNG and PDF writing are part of Qt Gui
    "platforminputcontexts": "(compose|ibus)platforminputcontextplugin",
    "platformthemes": "qxdgdesktopportal",
    "wayland-decoration-client": "bradient",
    "wayland-shell-integration": "xdg-shell",
}
# These are left to the player's system, because they must match its drivers, fonts and keyboards.
# The xcb helpers do go into the app, because desktops often lack them.
_FROM_SYSTEM = {need.name for need in PAINTING + X11 + WAYLAND if not need.pacman.startswith("xcb-util")}
_FROM_SYSTEM |= {"libstdc++.so.6", "libgcc_s.so.1"}


def compiled_modules(build: Path) -> dict[str, AppFile]:
    """Return the extensions in a build of the engine, by module name. A build that is not there has none."""
    files = (path.relative_to(build) for path in build.rglob(f"*{SUFFIX}"))
    return {
        ".".join(file.parts).removesuffix(SUFFIX): (str(file), str(build / file), "EXTENSION")
        for file in files
    }


def resources(root: Path) -> list[tuple[str, str]]:
    """Return the path of each file in `resources`, with the folder that it goes to in the app."""
    files = (path for path in (root / "resources").rglob("*") if path.is_file() and path.suffix != ".pyc")
    return [(str(path), str("crew_builder" / path.parent.relative_to(root))) for path in files]


def direct_links(binary: str) -> list[str]:
    """Return the names of the libraries that `binary` itself links to."""
    if sys.platform == "linux":  # there PyInstaller would also list what the system's libraries link to
        headers = subprocess.run(["objdump", "-p", binary], capture_output=True, text=True, check=True).stdout
        return re.findall(r"NEEDED +(\S+)", headers)
    from PyInstaller.depend.bindepend import get_imports  # type: ignore

    return [name for name, _ in get_imports(binary)]


def needed_binaries(found: list[AppFile], links_of: Callable[[str], Iterable[str]]) -> list[AppFile]:
    """Return Python, its extensions, the chosen Qt plugins, and every library that those need."""
    waiting = [file for file in found if _is_always_needed(file)]
    kept: set[AppFile] = set()
    while waiting:
        file = waiting.pop()
        if file in kept:
            continue
        kept.add(file)
        _, source, _ = file
        linked = {PurePath(link).name.lower() for link in links_of(source) if link not in _FROM_SYSTEM}
        waiting += [other for other in found if _path_in_app(other).name.lower() in linked]
    _check_qt_licences(kept)
    return sorted(kept)


def needed_data(found: list[AppFile], dropped: Iterable[AppFile]) -> list[AppFile]:
    """Return the data files, without Qt's translations or the links and frameworks of dropped libraries."""
    unwanted = {_path_in_app(file).name for file in dropped}
    unwanted |= {f"{name}.framework" for name in unwanted} | {"translations"}
    return [file for file in found if unwanted.isdisjoint(_path_in_app(file).parts)]


def _path_in_app(file: AppFile) -> PurePath:
    return PurePath(file[0])


def _check_qt_licences(files: Iterable[AppFile]) -> None:
    """Stop the build if any of the files is a Qt library that is not in `QT_LIBRARIES`."""
    matches = (re.match(r"(?:lib)?Qt6?([A-Z]\w+)", _path_in_app(file).name) for file in files)
    if unknown := {match[1] for match in matches if match} - QT_LIBRARIES:
        raise SystemExit(f"Check the licence of Qt {', '.join(sorted(unknown))}, then list it in {__file__}.")


def _is_always_needed(file: AppFile) -> bool:
    """Return whether this is a Python extension, a chosen Qt plugin or Python itself."""
    _, _, kind = file
    if kind == "EXTENSION":
        return True
    path = _path_in_app(file)
    if "plugins" in path.parts:
        pattern = _QT_PLUGINS.get(path.parent.name)
        return bool(pattern and re.fullmatch(f"(lib)?({pattern})", path.stem))
    return path.name.lower().startswith(("libpython", "python"))
