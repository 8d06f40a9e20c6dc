"""Which of the files that PyInstaller finds go into the app."""

import re
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

from crew_builder.system_libraries import PAINTING, WAYLAND, X11

Entry = tuple[str, str, str]  # PyInstaller's: the place in the app, the source and the kind

# All of these are offered under the LGPL. The build stops if anything needs another.
QT_LIBRARIES = {"Core", "DBus", "Gui", "Widgets", "XcbQpa", "WaylandClient"}
_QT_PLUGINS = {
    "platforms": "qxcb|qwayland|qoffscreen|qwindows|qcocoa",
    "imageformats": "qwebp|qjpeg",  # PNG and PDF writing are part of Qt Gui
    "platforminputcontexts": "(compose|ibus)platforminputcontextplugin",
    "platformthemes": "qxdgdesktopportal",
    "wayland-decoration-client": "bradient",
    "wayland-shell-integration": "xdg-shell",
}
# These must match the system's drivers, fonts and keyboards. Desktops often lack the xcb helpers.
_FROM_SYSTEM = {need.name for need in PAINTING + X11 + WAYLAND if not need.pacman.startswith("xcb-util")}
_FROM_SYSTEM |= {"libstdc++.so.6", "libgcc_s.so.1"}


def own_modules(root: Path) -> list[str]:
    """Pages, commands and card behaviours are imported by name, which PyInstaller cannot follow."""
    files = (path.relative_to(root).with_suffix("") for path in (root / "crew_builder").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in files)


def resources(root: Path) -> list[tuple[str, str]]:
    files = (path for path in (root / "resources").rglob("*") if path.is_file() and path.suffix != ".pyc")
    return [(str(path), str("crew_builder" / path.parent.relative_to(root))) for path in files]


def direct_links(binary: str) -> list[str]:
    if sys.platform == "linux":  # there PyInstaller would also list what the system's libraries link to
        headers = subprocess.run(["objdump", "-p", binary], capture_output=True, text=True, check=True).stdout
        return re.findall(r"NEEDED +(\S+)", headers)
    from PyInstaller.depend.bindepend import get_imports  # type: ignore

    return [name for name, _ in get_imports(binary)]


def needed_binaries(found: list[Entry], links_of: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Python's extensions, the chosen Qt plugins and whatever those link to."""
    waiting = [entry for entry in found if entry[2] == "EXTENSION" or _is_wanted(PurePath(entry[0]))]
    kept: set[Entry] = set()
    while waiting:
        if (entry := waiting.pop()) not in kept:
            kept.add(entry)
            names = {PurePath(link).name.lower() for link in links_of(entry[1]) if link not in _FROM_SYSTEM}
            waiting += [other for other in found if PurePath(other[0]).name.lower() in names]
    qt = {match[1] for entry in kept if (match := re.match(r"(?:lib)?Qt6?([A-Z]\w+)", Path(entry[0]).name))}
    if unknown := qt - QT_LIBRARIES:
        raise SystemExit(f"Check the licence of Qt {', '.join(sorted(unknown))}, then list it in {__file__}.")
    return sorted(kept)


def needed_data(found: list[Entry], dropped: Iterable[Entry]) -> list[Entry]:
    """Leaves out Qt's translations, and the links to and frameworks of dropped libraries."""
    gone = {PurePath(entry[0]).name for entry in dropped}
    gone |= {f"{name}.framework" for name in gone} | {"translations"}
    return [entry for entry in found if gone.isdisjoint(PurePath(entry[0]).parts)]


def _is_wanted(path: PurePath) -> bool:
    if "plugins" in path.parts:
        pattern = _QT_PLUGINS.get(path.parent.name)
        return bool(pattern and re.fullmatch(f"(lib)?({pattern})", path.stem))
    return path.name.lower().startswith(("libpython", "python"))
