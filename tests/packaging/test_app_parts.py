import importlib
from importlib.machinery import EXTENSION_SUFFIXES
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


def test_the_resources_are_collected(app_parts):
    cards = (str(PROJECT / "resources/cards.json"), str(Path("crew_builder/resources")))
    assert cards in app_parts.resources(PROJECT)


def test_a_builds_extensions_go_where_their_source_would(app_parts, tmp_path):
    assert app_parts.compiled_modules(tmp_path / "no build") == {}
    extension = Path("crew_builder/game", f"dice{EXTENSION_SUFFIXES[0]}")
    (tmp_path / extension.parent).mkdir(parents=True)
    (tmp_path / extension).touch()
    (tmp_path / "crew_builder/game/dice.py").touch()
    assert app_parts.compiled_modules(tmp_path) == {
        "crew_builder.game.dice": (str(extension), str(tmp_path / extension), "EXTENSION")
    }
