"""Collects the licences of other people's work in the app."""

import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from app_parts import AppFile

_NOTICE = """\
Crew Builder is unofficial fan work. It includes the software below.

Qt and Qt for Python (PySide6, Shiboken) {qt}
Copyright (C) The Qt Company Ltd. and other contributors.
They are used unchanged under the GNU Lesser General Public License, version 3: see LGPL-3.0.txt and
GPL-3.0.txt, which it builds on. They are separate libraries in the PySide6 and shiboken6 folders. You may
replace them with compatible builds of your own, and reverse engineer the app to debug such changes.
Source: https://download.qt.io/official_releases/qt/ and https://download.qt.io/official_releases/QtForPython/
Code by others inside Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html

Qt reads WebP pictures with libwebp: see WebP.txt. On Linux it brings the ICU libraries: see ICU.txt.
Its JPEG reader is based in part on the work of the Independent JPEG Group.

Each of these has a folder here, with its licence or bill of materials:
{others}
"""


def write_notices(folder: Path, app_files: list[AppFile]) -> None:
    """Fill `folder` with NOTICE.txt and the licences of whatever `app_files` come from."""
    shutil.copytree(Path(__file__).with_name("licences"), folder, dirs_exist_ok=True)
    sources = {Path(source) for _, source, _ in app_files}
    licences = _python_licence() | _package_licences(sources) | _system_licences(sources)
    for name, files in licences.items():
        (folder / name).mkdir(exist_ok=True)
        for file in files:
            shutil.copy(file, folder / name)
    notice = _NOTICE.format(qt=metadata.version("PySide6_Essentials"), others="\n".join(sorted(licences)))
    (folder / "NOTICE.txt").write_text(notice, "utf-8")


def _python_licence() -> dict[str, list[Path]]:
    candidates = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return {f"Python-{sys.version.split()[0]}": [path for path in candidates if path.exists()]}


def _package_licences(sources: set[Path]) -> dict[str, list[Path]]:
    """Return the licence files of each installed package that has a file among `sources`."""
    licences = {}
    for package in metadata.distributions():
        files = [Path(str(file.locate())) for file in package.files or ()]
        if package.name != "crew-builder" and not sources.isdisjoint(files):
            licences[f"{package.name}-{package.version}"] = [file for file in files if _is_licence_file(file)]
    return licences


def _is_licence_file(file: Path) -> bool:
    has_licence_name = file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")) or file.suffix == ".spdx"
    return has_licence_name and ".dist-info" in str(file)


def _system_licences(sources: set[Path]) -> dict[str, list[Path]]:
    """Return the copyright file of each Debian or Ubuntu package that has a library among `sources`."""
    libraries = [f"*/{path.name}" for path in sources if path.match("*-linux-gnu/lib*.so*")]
    if not (libraries and shutil.which("dpkg")):
        return {}
    owners = subprocess.run(["dpkg", "--search", *libraries], capture_output=True, text=True).stdout
    names = {line.partition(":")[0] for line in owners.splitlines()}
    return {name: list(Path("/usr/share/doc", name).glob("copyright")) for name in names}
