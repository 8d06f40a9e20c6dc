"""The dialog that compares any two decks or versions."""

from PySide6.QtWidgets import QApplication, QDialog, QWidget

from crew_builder.decks.difference import DeckDifference, compare_decks
from crew_builder.errors import CrewError
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.versions.changes import DeckDifferenceView
from crew_builder.ui.versions.chooser import DeckChooser
from crew_builder.ui.widgets import STRETCH, button, column, label, row


class CompareDialog(QDialog):
    """Shows the cards that come in and go out between two chosen decks, and copies them as text."""

    def __init__(self, parent: QWidget, editor: Editor) -> None:
        super().__init__(parent)
        self.setWindowTitle("Compare decks")
        self.before, self.after = DeckChooser(editor), DeckChooser(editor)
        self.changes = DeckDifferenceView()
        self._difference = DeckDifference()
        self._summary = label("", 15, bold=True)
        self._copy_button = button("", self._copy_text, "primary")
        choosers = row(gap=10)
        for heading, chooser in (("FROM", self.before), ("TO", self.after)):
            choosers.addLayout(column(label(heading, 11, theme.MUTED, bold=True), chooser, gap=4), 1)
        buttons = row(
            button("&Swap sides", self._swap_sides), STRETCH, button("Close", self.reject), self._copy_button
        )
        parts = (choosers, self._summary, self.changes, buttons)
        self.setLayout(column(*parts, gap=12, margins=(14, 14, 14, 14), grow=self.changes))
        self.resize(780, 620)
        self.before.choose(editor.deck_id, _version_to_compare_with(editor))
        self.before.changed.connect(self._show_difference)
        self.after.changed.connect(self._show_difference)
        self.before.decks.setFocus()
        self._show_difference()

    def _show_difference(self) -> None:
        before, after = self.before.deck, self.after.deck
        self._difference = compare_decks(before, after) if before and after else DeckDifference()
        self._summary.setText(self._difference.summary.capitalize() if before and after else "")
        self.changes.show_difference(self._difference, "Choose another deck or version on either side.")
        self._copy_button.setText("&Copy as text")
        self._copy_button.setEnabled(bool(self._difference))

    def _swap_sides(self) -> None:
        before, after = self.before.choice, self.after.choice
        self.before.choose(*after)
        self.after.choose(*before)

    def _copy_text(self) -> None:
        heading = f"From {self.before.title} to {self.after.title}: {self._difference.summary}"
        QApplication.clipboard().setText("\n".join([heading, "", *self._difference.lines(), ""]))
        self._copy_button.setText("&Copied")


def _version_to_compare_with(editor: Editor) -> int | None:
    """Return the number of an earlier version whose cards differ from the open deck's, or None.

    Named versions are tried first, newest first, then the end of the previous sitting, then the first
    version.
    """
    try:
        history = editor.library.history(editor.deck_id)
        candidates = [*history.named, *(sitting.last for sitting in history.sittings[1:2])]
        for version in candidates + history.versions[-1:]:
            if compare_decks(history.deck(version.number), editor.deck).zones:
                return version.number
        return None
    except CrewError:
        return None  # the choosers meet the same failure, and show it


def show_compare(parent: QWidget, editor: Editor) -> None:
    """Save the open deck, and show the dialog until the player closes it."""
    editor.saver.save_now()
    dialog = CompareDialog(parent, editor)
    dialog.exec()
    dialog.deleteLater()
