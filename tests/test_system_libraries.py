import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from crew_builder import system_libraries as system
from crew_builder.errors import CrewError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps Qt's libraries apart")

ABSENT = system.SystemPackage("libcrew-absent.so.1", "absent1", "absent", "absent-dnf", "absent-zypper")
needs_x11 = pytest.mark.skipif(bool(system.missing_libraries(system.X11)), reason="needs the X11 libraries")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM", system.OFFER_VARIABLE):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(system, "_connected_platforms", set())


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Put only the named stand-in programs on the PATH, and return the file that logs their calls."""

    def set_up(*programs, root=False, status=0):
        log = tmp_path / "calls"
        log.touch()
        for name in programs:
            (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "{log}"\nexit {status}\n')
            (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(os, "geteuid", lambda: 0 if root else 1000)
        return log

    return set_up


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs readelf")
@pytest.mark.parametrize(
    ("start", "listed"),
    [
        ("lib/libQt6Widgets.so.6", system.PAINTING),
        ("plugins/platforms/libqxcb.so", system.PAINTING + system.X11),
        ("plugins/platforms/libqwayland.so", system.PAINTING + system.WAYLAND),
    ],
)
def test_the_lists_are_what_qt_links_to(start, listed):
    import PySide6

    qt = Path(PySide6.__file__).parent / "Qt"
    files, linked = [qt / start], set()
    for file in files:
        table = subprocess.check_output(["readelf", "-d", file], text=True)
        names = set(re.findall(r"\(NEEDED\).*\[(.+)\]", table)) - linked
        linked |= names
        files += [qt / "lib" / name for name in names if (qt / "lib" / name).exists()]
    everywhere = re.compile(r"ld-linux|lib(c|m|z|dl|pthread|gcc_s|stdc\+\+)\.so")
    outside = {name for name in linked if not (qt / "lib" / name).exists() and not everywhere.match(name)}
    assert outside == {need.name for need in listed}


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get update && sudo apt-get install -y libxcb-cursor0 fonts-inter"),
        ("dnf", "sudo dnf install -y 'libxcb-cursor.so.0()(64bit)' rsms-inter-fonts"),
        ("pacman", "sudo pacman -S --needed --noconfirm xcb-util-cursor inter-font"),
        ("zypper", "sudo zypper --non-interactive install 'libxcb-cursor.so.0()(64bit)' inter-fonts"),
    ],
)
def test_each_package_manager_gets_its_command(machine, manager, command):
    machine(manager)
    cursor = [need for need in system.X11 if "cursor" in need.name]
    assert system.install_advice(cursor, system.FONT).splitlines()[-1].strip() == command


def test_an_unknown_distribution_is_told_the_library(machine, capsys):
    machine(root=True)
    assert not system.offer_to_install([ABSENT])
    assert "libcrew-absent.so.1" in capsys.readouterr().err


def test_a_missing_library_is_named_and_nothing_is_installed_unasked(machine, monkeypatch):
    log = machine("apt-get", root=True)
    monkeypatch.setattr(system, "PAINTING", (*system.PAINTING, ABSENT))
    with pytest.raises(
        CrewError, match=r"lacks libcrew-absent.so.1\. .*\n.* install -y absent1 fonts-inter$"
    ):
        system.require_qt(window=False)
    assert log.read_text() == ""


def test_under_the_launcher_a_missing_library_is_installed_and_found(machine, monkeypatch, tmp_path):
    import PySide6.QtCore  # loaded already, so any link to it loads too

    machine("apt-get", root=True)
    library = tmp_path / "libinstalled.so"
    real = Path(PySide6.__file__).parent / "Qt/lib/libQt6Core.so.6"
    (tmp_path / "apt-get").write_text(f'#!/bin/sh\n/bin/ln -sf "{real}" "{library}"\n')
    monkeypatch.setattr(system, "PAINTING", (ABSENT._replace(name=str(library)),))
    monkeypatch.setenv(system.OFFER_VARIABLE, "1")
    system.require_qt(window=False)
    assert library.exists()


def test_window_libraries_are_demanded_only_for_a_window(monkeypatch):
    monkeypatch.setitem(system._PLATFORM_LIBRARIES, "xcb", (ABSENT,))
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    system.require_qt(window=False)
    with pytest.raises(CrewError, match="libcrew-absent"):
        system.require_qt(window=True)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb;offscreen")
    system.require_qt(window=True)


def test_no_display_is_said_plainly():
    with pytest.raises(CrewError, match="neither DISPLAY nor WAYLAND_DISPLAY"):
        system.require_qt(window=True)


@needs_x11
def test_a_display_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setenv("DISPLAY", "nonsense")
    with pytest.raises(CrewError, match="none answers with DISPLAY=nonsense"):
        system.require_qt(window=True)


@pytest.mark.skipif(bool(system.missing_libraries(system.WAYLAND)), reason="needs the Wayland libraries")
def test_a_dead_wayland_display_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("WAYLAND_DISPLAY", str(tmp_path / "gone"))
    with pytest.raises(CrewError, match="none answers with WAYLAND_DISPLAY"):
        system.require_qt(window=True)


@needs_x11
@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
def test_qt_opens_on_a_live_display_after_the_check_with_no_subprocess():
    script = """
import sys
from crew_builder.system_libraries import require_qt
require_qt(window=True)
assert "subprocess" not in sys.modules
from PySide6.QtGui import QGuiApplication
print(QGuiApplication([]).platformName())
"""
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        try:
            desktop = {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}"}
            assert subprocess.check_output([sys.executable, "-c", script], env=desktop, text=True) == "xcb\n"
        finally:
            server.terminate()


def test_with_no_terminal_root_installs_and_says_so(machine, capsys):
    log = machine("apt-get", root=True)
    assert system.offer_to_install([ABSENT])
    assert log.read_text() == "apt-get update\napt-get install -y absent1\n"
    output = capsys.readouterr()
    assert "as root with no terminal" in output.err
    assert output.out == ""


def test_with_no_terminal_others_get_only_the_command(machine, capsys):
    log = machine("apt-get", "sudo")
    assert not system.offer_to_install([ABSENT])
    assert log.read_text() == ""
    assert "sudo apt-get install -y absent1" in capsys.readouterr().err


@pytest.mark.parametrize(("answer", "installs"), [("\n", True), ("Y\n", True), ("n\n", False), ("", False)])
def test_a_terminal_is_asked(machine, monkeypatch, answer, installs):
    log = machine("dnf", "sudo")
    monkeypatch.setattr(sys, "stdin", Terminal(answer))
    monkeypatch.setattr(sys, "stderr", Terminal())
    assert system.offer_to_install([ABSENT]) == installs
    assert log.read_text() == ("sudo dnf install -y absent-dnf\n" if installs else "")


def test_a_failed_install_is_reported(machine, capsys):
    machine("pacman", root=True, status=1)
    assert not system.offer_to_install([ABSENT])
    assert "could not be installed" in capsys.readouterr().err
