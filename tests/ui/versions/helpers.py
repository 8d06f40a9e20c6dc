"""Steps that the tests of the History and Compare dialogs share."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def with_focus(step):
    """Wrap a dialog step so that the dialog has the keyboard focus first."""

    def run(dialog):
        dialog.activateWindow()
        QTest.qWait(10)
        assert QApplication.activeWindow() is dialog
        return step(dialog)

    return run


def run_in_dialog(player, keys, step):
    """Press keys that open a dialog, and run the step in it."""
    return player.in_dialog(lambda: player.press(keys), with_focus(step))[0]


def run_in_inner_dialog(opener, step):
    """Run a step in a dialog that opens over another, which `in_dialog` would call unexpected."""

    def answer():
        dialog = QApplication.activeModalWidget()
        try:
            step(dialog)
        finally:
            dialog.close()

    QTimer.singleShot(0, answer)
    opener()


def timeline_rows(dialog):
    model = dialog.timeline.model()
    return [model.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(model.rowCount())]


def shown_changes(dialog):
    return dialog.changes.accessibleDescription()
