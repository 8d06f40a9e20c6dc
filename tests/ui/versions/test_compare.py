from PySide6.QtWidgets import QApplication

from tests.ui.versions.helpers import (
    run_in_dialog,
    shown_changes,
)


def test_comparing_two_versions_and_copying(edited):
    def step(dialog):
        edited.press("Tab")
        edited.press("End")
        assert shown_changes(dialog) == "Main deck\n+2 Trust No One"
        edited.click_button("&Swap", dialog)
        edited.click_button("&Copy", dialog)
        edited.click_button("Close", dialog)

    run_in_dialog(edited, "Ctrl+K", step)
    expected = "From The Heist to The Heist, version 1: 0 in, 2 out\n\nMain deck\n-2 Trust No One\n"
    assert QApplication.clipboard().text() == expected
