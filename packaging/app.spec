# PyInstaller's recipe for the app. Build it with: python3 packaging/launch.py package
import shutil
import sys
from pathlib import Path

import mypyc
from PySide6.QtGui import QImage

HERE = Path(SPECPATH)
ROOT = HERE.parent
sys.path[:0] = [str(HERE), str(ROOT)]

import app_parts
import mac_bundle
from app_notices import write_notices

from crew_builder import __version__
from crew_builder.compiled.builds import current_build, source_is_forced

found = Analysis(
    [str(HERE / "frozen_entry.py")],
    pathex=[str(ROOT)],
    datas=app_parts.resources(ROOT),
    excludes=[
        "readline",  # GPL
        *("PySide6.QtNetwork", "PySide6.QtDBus"),
        *("setuptools", "pkg_resources", "_distutils_hack", "tkinter", "unittest", "pydoc", "curses"),
        *("mypy", "mypyc", "crew_builder.training", "numpy", "scipy"),
    ],
)
# PyInstaller cannot read the imports of compiled code. So it is shown the source, and each compiled
# module then takes its source's place.
compiled = {} if source_is_forced() else app_parts.compiled_modules(current_build())
found.pure[:] = [module for module in found.pure if module[0] not in compiled]
binaries = app_parts.needed_binaries([*found.binaries, *compiled.values()], app_parts.direct_links)
data = app_parts.needed_data(found.datas, set(found.binaries) - set(binaries))
code = PYZ(found.pure)

icon = None
if suffix := {"win32": "ico", "darwin": "icns"}.get(sys.platform):
    icon = str(Path(workpath, f"icon.{suffix}"))
    if not QImage(str(ROOT / "resources/icon.png")).save(icon):
        raise SystemExit(f"Could not write {icon}.")


def program(name, console):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


# A program on Windows either has a console or cannot print, so the window gets one of its own.
programs = [program("crew-builder", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("Crew Builder", console=False))
app = COLLECT(*programs, binaries, data, name="crew-builder", upx=False)

folder = Path(DISTPATH, "crew-builder")
# Compiled code has mypyc's own C library in it.
inside_compiled = [("mypyc", mypyc.__file__, "EXTENSION")] if compiled else []
write_notices(folder / "licences", [*found.pure, *found.scripts, *binaries, *inside_compiled])
if sys.platform == "linux":
    for name in ("crew-builder.desktop", "add-to-menu.sh"):
        shutil.copy(HERE / name, folder)
    shutil.copy(ROOT / "resources/icon.svg", folder / "crew-builder.svg")
if sys.platform == "darwin":
    notices = Tree(str(folder / "licences"), prefix="licences")
    BUNDLE(
        app,
        notices,
        name="Crew Builder.app",
        icon=icon,
        version=__version__,
        bundle_identifier=mac_bundle.IDENTIFIER,
        info_plist=mac_bundle.PROPERTIES,
    )
