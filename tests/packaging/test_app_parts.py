import importlib
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
LINKS = {
    "PySide6/QtGui.abi3.so": ["libQt6Gui.so.6"],
    "PySide6/Qt/lib/libQt6Gui.so.6": ["libfontconfig.so.1"],
    "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6": [],
    "PySide6/Qt/plugins/platforms/libqxcb.so": ["libxcb-cursor.so.0"],
    "PySide6/Qt/plugins/imageformats/libqwebp.so": ["libQt6Gui.so.6"],
    "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so": ["libQt6VirtualKeyboard.so.6"],
    "libfontconfig.so.1": [],
    "libxcb-cursor.so.0": [],
}
FOUND = [(name, name, "EXTENSION" if "abi3" in name else "BINARY") for name in LINKS]


@pytest.fixture
def app_parts(monkeypatch):
    monkeypatch.syspath_prepend(PROJECT / "packaging")
    return importlib.import_module("app_parts")


def test_only_chosen_plugins_and_their_libraries_are_kept(app_parts):
    kept = {Path(entry[0]).name for entry in app_parts.needed_binaries(FOUND, LINKS.get)}
    assert kept == {"QtGui.abi3.so", "libQt6Gui.so.6", "libqxcb.so", "libqwebp.so", "libxcb-cursor.so.0"}


def test_a_qt_library_that_is_not_listed_stops_the_build(app_parts):
    links = LINKS | {"PySide6/QtGui.abi3.so": ["libQt6VirtualKeyboard.so.6"]}
    with pytest.raises(SystemExit, match="VirtualKeyboard"):
        app_parts.needed_binaries(FOUND, links.get)


def test_what_is_loaded_by_name_is_collected(app_parts):
    assert {"crew_builder.ui.odds.page", "crew_builder.cli"} <= set(app_parts.own_modules(PROJECT))
    cards = (str(PROJECT / "resources/cards.json"), str(Path("crew_builder/resources")))
    assert cards in app_parts.resources(PROJECT)
