"""The dialog in which a player browses the open deck's history, and names or restores a version."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QSizePolicy, QTabBar, QWidget

from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.difference import DeckDifference, compare_decks
from crew_builder.decks.legality import check
from crew_builder.errors import CrewError
from crew_builder.library.history import DocumentVersion
from crew_builder.library.typed_edits import with_typing_joined
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.keys import key_name
from crew_builder.ui.versions.changes import DeckDifferenceView, clip_to_one_line
from crew_builder.ui.versions.name_dialog import VersionNameDialog
from crew_builder.ui.versions.timeline import HistoryTimeline
from crew_builder.ui.widgets import STRETCH, ask_player, button, column, frame, label, named, row
from crew_builder.words import counted

_MARGINS = (14, 14, 14, 14)
_RESTORE_TAB = 1  # the position of "What restoring would change"
_HINT = (
    "A sitting is a run of edits with no long break.\n→ opens a sitting · ← closes it · {} names a version"
)


class HistoryDialog(QDialog):
    """Shows the timeline beside the chosen version's changes.

    Creating it raises CrewError if the history cannot be read.
    """

    def __init__(self, parent: QWidget, editor: Editor) -> None:
        history = with_typing_joined(editor.library.history(editor.deck_id))
        super().__init__(parent)
        self._editor, self._deck_id, self._history = editor, editor.deck_id, history
        self._chosen: tuple[DocumentVersion, Deck] | None = None
        self.setWindowTitle("History and versions")

        self.timeline = HistoryTimeline(history)
        deck_name = label(clip_to_one_line(editor.deck.name), 17, bold=True)
        totals = f"{counted(len(history.versions), 'edit')} in {counted(len(history.sittings), 'sitting')}"
        hint = label(_HINT.format(key_name("F2")), 11, theme.MUTED)
        timeline_column = column(
            deck_name, label(totals, 12, theme.MUTED), self.timeline, hint, gap=6, margins=_MARGINS
        )
        side = frame("panel", timeline_column)
        side.setFixedWidth(370)

        self._title, self._facts = label("", 17, bold=True), label("", 12, theme.MUTED)
        for each in (deck_name, self._title, self._facts):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.comparison_tabs = named(QTabBar(drawBase=False, expanding=False), "Compare with")
        self.comparison_tabs.addTab("What changed here")
        self.comparison_tabs.addTab("What restoring would change")
        self.changes = DeckDifferenceView()
        self._name_button = button("", self._ask_name)
        self._open_button = button("&Open as a new deck", self._open_as_new)
        self._restore_button = button(
            "&Restore", self._restore_version, "primary", "Undo takes it back. No edit is lost."
        )
        buttons = row(
            self._name_button, self._open_button, STRETCH, button("Close", self.reject), self._restore_button
        )
        detail = column(
            self._title, self._facts, self.comparison_tabs, self.changes, buttons, gap=6, margins=_MARGINS
        )
        self.setLayout(row(side, detail, gap=0, grow=detail))
        self.resize(1040, 640)

        QShortcut(QKeySequence("F2"), self).activated.connect(self._ask_name)
        self.timeline.row_chosen.connect(self._show_chosen_version)
        self.comparison_tabs.currentChanged.connect(self._show_chosen_version)
        editor.deck_changed.connect(self._show_chosen_version)
        self.timeline.setFocus()
        self._show_chosen_version()

    def _show_chosen_version(self) -> None:
        self._chosen, chosen_row = None, self.timeline.current_row
        difference, empty_text, facts = DeckDifference(), "No version of this deck can be read.", []
        if chosen_row:
            version = chosen_row.last
            self._title.setText(version.name or f"Version {version.number}")
            self._name_button.setText("Re&name…" if version.name else "&Name this version…")
            facts = [f"{version.day}, {version.clock}"]
            try:
                deck = self._history.deck(version.number)
                self._chosen = version, deck
                facts += [counted(deck.size(Zone.MAIN), "card"), check(deck).summary]
                if self.comparison_tabs.currentIndex() == _RESTORE_TAB:
                    difference = compare_decks(self._editor.deck, deck)
                    empty_text = "This is the deck as it is now."
                else:
                    difference, empty_text = self._history.change(chosen_row.first, version), "No difference."
            except CrewError as error:
                empty_text = str(error)
        self._facts.setText(" · ".join(facts))
        self.changes.show_difference(difference, empty_text)
        self._name_button.setEnabled(bool(self._chosen))
        self._open_button.setEnabled(bool(self._chosen))
        self._restore_button.setEnabled(self._chosen is not None and self._chosen[1] != self._editor.deck)

    def _ask_name(self) -> None:
        if self._chosen:
            dialog = VersionNameDialog(self, self._chosen[0], partial(self._store_name, self._chosen[0]))
            dialog.exec()
            dialog.deleteLater()
            self.timeline.setFocus()

    def _store_name(self, version: DocumentVersion, name: str) -> None:
        self._editor.library.name_version(self._deck_id, version.number, name)
        self._history = with_typing_joined(self._editor.library.history(self._deck_id))
        self.timeline.show_history(self._history, version)
        self._editor.saver.save_state_changed.emit()

    def _restore_version(self) -> None:
        if self._chosen:
            version, deck = self._chosen
            self.accept()
            self._editor.edit(f"Restore {version.title}", deck)
            self._editor.messages.toast_requested.emit(f"Restored {version.title}. Undo takes it back.")

    def _open_as_new(self) -> None:
        if self._chosen:
            version, deck = self._chosen
            self.accept()
            name = f"{deck.name} ({version.name or version.title})"
            self._editor.create(replace(deck, name=name), f"Copy of {version.title} of {deck.name}")


def show_history(parent: QWidget, editor: Editor) -> None:
    """Save the open deck and show its history, or tell the player why that is not possible."""
    editor.saver.save_now()
    if not editor.deck_id:
        editor.messages.toast_requested.emit("This deck has not been saved yet, so it has no history.")
        return
    try:
        dialog = HistoryDialog(parent, editor)
    except CrewError as error:
        ask_player(parent, "History and versions", str(error))
        return
    dialog.exec()
    dialog.deleteLater()
