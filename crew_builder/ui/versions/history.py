"""The open deck's history: browse it, name a version, go back to one."""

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
from crew_builder.ui.versions.changes import Changes, one_line
from crew_builder.ui.versions.name_dialog import NameDialog
from crew_builder.ui.versions.timeline import Timeline
from crew_builder.ui.widgets import STRETCH, ask_player, button, column, frame, label, named, row
from crew_builder.words import counted

_MARGINS = (14, 14, 14, 14)
_HINT = (
    "A sitting is a run of edits with no long break.\n→ opens a sitting · ← closes it · {} names a version"
)


class HistoryDialog(QDialog):
    def __init__(self, parent: QWidget, editor: Editor) -> None:
        """Raises CrewError when the history cannot be read."""
        history = with_typing_joined(editor.library.history(editor.deck_id))
        super().__init__(parent)
        self._editor, self._id, self._history = editor, editor.deck_id, history
        self._chosen: tuple[DocumentVersion, Deck] | None = None
        self.setWindowTitle("History and versions")

        self.timeline = Timeline(history)
        deck_name = label(one_line(editor.deck.name), 17, bold=True)
        totals = f"{counted(len(history.versions), 'edit')} in {counted(len(history.sittings), 'sitting')}"
        hint = label(_HINT.format(key_name("F2")), 11, theme.MUTED)
        past = column(deck_name, label(totals, 12, theme.MUTED), self.timeline, hint, gap=6, margins=_MARGINS)
        side = frame("panel", past)
        side.setFixedWidth(370)

        self._title, self._facts = label("", 17, bold=True), label("", 12, theme.MUTED)
        for each in (deck_name, self._title, self._facts):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.against = named(QTabBar(drawBase=False, expanding=False), "Compare with")
        self.against.addTab("What changed here")
        self.against.addTab("What restoring would change")
        self.changes = Changes()
        self._name = button("", self._ask_name)
        self._open = button("&Open as a new deck", self._open_as_new)
        self._restore = button("&Restore", self._go_back, "primary", "Undo takes it back. No edit is lost.")
        buttons = row(self._name, self._open, STRETCH, button("Close", self.reject), self._restore)
        detail = column(
            self._title, self._facts, self.against, self.changes, buttons, gap=6, margins=_MARGINS
        )
        self.setLayout(row(side, detail, gap=0, grow=detail))
        self.resize(1040, 640)

        QShortcut(QKeySequence("F2"), self).activated.connect(self._ask_name)
        self.timeline.chosen.connect(self._show)
        self.against.currentChanged.connect(self._show)
        editor.deck_changed.connect(self._show)
        self.timeline.setFocus()
        self._show()

    def _show(self) -> None:
        self._chosen, chosen = None, self.timeline.row
        change, remark, facts = DeckDifference(), "No version of this deck can be read.", []
        if chosen:
            version = chosen.last
            self._title.setText(version.name or f"Version {version.number}")
            self._name.setText("Re&name…" if version.name else "&Name this version…")
            facts = [f"{version.day}, {version.clock}"]
            try:
                deck = self._history.deck(version.number)
                self._chosen = version, deck
                facts += [counted(deck.size(Zone.MAIN), "card"), check(deck).summary]
                if self.against.currentIndex():
                    change, remark = compare_decks(self._editor.deck, deck), "This is the deck as it is now."
                else:
                    change, remark = self._history.change(chosen.first, version), "No difference."
            except CrewError as error:
                remark = str(error)
        self._facts.setText(" · ".join(facts))
        self.changes.display(change, remark)
        self._name.setEnabled(bool(self._chosen))
        self._open.setEnabled(bool(self._chosen))
        self._restore.setEnabled(self._chosen is not None and self._chosen[1] != self._editor.deck)

    def _ask_name(self) -> None:
        if self._chosen:
            dialog = NameDialog(self, self._chosen[0], partial(self._store_name, self._chosen[0]))
            dialog.exec()
            dialog.deleteLater()
            self.timeline.setFocus()

    def _store_name(self, version: DocumentVersion, name: str) -> None:
        self._editor.library.name_version(self._id, version.number, name)
        self._history = with_typing_joined(self._editor.library.history(self._id))
        self.timeline.display(self._history, version)
        self._editor.saver.save_state_changed.emit()

    def _go_back(self) -> None:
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
