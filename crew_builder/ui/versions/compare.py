"""Any two decks or versions, as cards in and out."""

from PySide6.QtWidgets import QApplication, QDialog, QWidget

from crew_builder.decks.difference import DeckDifference, compare_decks
from crew_builder.errors import CrewError
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.versions.changes import Changes
from crew_builder.ui.versions.chooser import DeckChooser
from crew_builder.ui.widgets import STRETCH, button, column, label, row


class CompareDialog(QDialog):
    def __init__(self, parent: QWidget, editor: Editor) -> None:
        super().__init__(parent)
        self.setWindowTitle("Compare decks")
        self.before, self.after = DeckChooser(editor), DeckChooser(editor)
        self.changes = Changes()
        self._change = DeckDifference()
        self._summary = label("", 15, bold=True)
        self._copy = button("", self._copy_text, "primary")
        choosers = row(gap=10)
        for heading, chooser in (("FROM", self.before), ("TO", self.after)):
            choosers.addLayout(column(label(heading, 11, theme.MUTED, bold=True), chooser, gap=4), 1)
        buttons = row(button("&Swap sides", self._swap), STRETCH, button("Close", self.reject), self._copy)
        parts = (choosers, self._summary, self.changes, buttons)
        self.setLayout(column(*parts, gap=12, margins=(14, 14, 14, 14), grow=self.changes))
        self.resize(780, 620)
        self.before.choose(editor.deck_id, _last_milestone(editor))
        self.before.changed.connect(self._show)
        self.after.changed.connect(self._show)
        self.before.decks.setFocus()
        self._show()

    def _show(self) -> None:
        before, after = self.before.deck, self.after.deck
        self._change = compare_decks(before, after) if before and after else DeckDifference()
        self._summary.setText(self._change.summary.capitalize() if before and after else "")
        self.changes.display(self._change, "Choose another deck or version on either side.")
        self._copy.setText("&Copy as text")
        self._copy.setEnabled(bool(self._change))

    def _swap(self) -> None:
        before, after = self.before.choice, self.after.choice
        self.before.choose(*after)
        self.after.choose(*before)

    def _copy_text(self) -> None:
        heading = f"From {self.before.title} to {self.after.title}: {self._change.summary}"
        QApplication.clipboard().setText("\n".join([heading, "", *self._change.lines(), ""]))
        self._copy.setText("&Copied")


def _last_milestone(editor: Editor) -> int | None:
    """The newest named version with other cards, else the end of the sitting before, else the first."""
    try:
        history = editor.library.history(editor.deck_id)
        marks = history.named + [sitting.last for sitting in history.sittings[1:2]] + history.versions[-1:]
        numbers = (version.number for version in marks)
        return next((each for each in numbers if compare_decks(history.deck(each), editor.deck).zones), None)
    except CrewError:
        return None  # the choosers meet the same failure, and show it


def show_compare(parent: QWidget, editor: Editor) -> None:
    editor.saver.save_now()
    dialog = CompareDialog(parent, editor)
    dialog.exec()
    dialog.deleteLater()
