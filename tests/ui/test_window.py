import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QPushButton, QToolButton

from crew_builder.library.settings import load_settings, save_settings


def test_closing_keeps_settings_that_a_command_changed_meanwhile(player):
    settings, _ = load_settings()
    settings.player_name = "Player One"
    save_settings(settings)
    player.press("Ctrl+T")
    player.quit()
    kept, _ = load_settings()
    assert (kept.player_name, kept.table_view) == ("Player One", True)


def test_quitting_asks_first_when_the_library_is_only_in_memory(player, home, monkeypatch):
    player.quit()
    (home / "file").touch()
    monkeypatch.setenv("CREW_BUILDER_HOME", str(home / "file"))
    player.start()
    player.add("trust")
    (words,) = player.in_dialog(player.window.close, player.answering("Quit and lose"))
    assert "“The Heist” are not saved" in words


def test_finding_a_deck_from_the_table_brings_the_library_panel_back(player):
    player.press("Ctrl+4")
    player.press("Ctrl+Shift+F")
    assert player.window.library_panel.search.hasFocus()


def test_enter_presses_the_focused_button_and_not_the_default(player):
    def cancel(dialog):
        cancel = next(each for each in dialog.findChildren(QPushButton) if each.text() == "Cancel")
        QTest.keyClick(cancel, Qt.Key_Return)

    player.in_dialog(lambda: player.paste("3 Floor It\n1 V\n"), cancel)
    assert len(player.editor.library.listing()) == 2


@pytest.mark.parametrize("name", ["backButton", "forwardButton", "toParentButton"])
def test_the_file_dialogs_arrows_are_light(player, name):
    dialog = QFileDialog(player.window, options=QFileDialog.Option.DontUseNativeDialog)
    dialog.show()
    arrow = dialog.findChild(QToolButton, name).icon().pixmap(16).toImage()
    dialog.close()
    assert arrow.pixelColor(arrow.rect().center()).lightness() > 180
