"""Asks before fetching new cards, shows the progress, and reports what changed."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QProgressBar,
    QWidget,
)

from crew_builder.cards.pool import bundled_pool, current_pool
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.render import theme
from crew_builder.render.faces import reload_art
from crew_builder.ui.card_update.task import UpdateStep, UpdateTask
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import STRETCH, ask_player, button, column, frame, label, named, row
from crew_builder.updates.art import fetch_art
from crew_builder.updates.update import (
    SOURCE_NOTICE,
    Cancelled,
    CardUpdate,
    prepare_update,
    revert_to_bundled_cards,
)
from crew_builder.words import counted

_POLL_MS = 40
_PICTURE_LINES = 3  # lines about the pictures, which stay in sight under a long report
_AFTERWARDS = "Your decks and undo steps stay. A game in progress goes on with the cards it began with."


def update_cards(parent: QWidget, editor: Editor) -> None:
    """Show the update dialog. If it changed the cards, switch the window to the new ones."""
    dialog = UpdateDialog(parent, editor)
    dialog.exec()
    if dialog.changed:
        reload_art()
        editor.use_pool(current_pool())
        if editor.pool.notice:
            editor.messages.warning_raised.emit(editor.pool.notice)
    dialog.deleteLater()


class UpdateDialog(QDialog):
    """Runs an update or a revert. Afterwards, `changed` says whether the cards on disk are different."""

    def __init__(self, parent: QWidget, editor: Editor) -> None:
        super().__init__(parent)
        self._editor = editor
        self._task: UpdateTask[Any] | None = None
        self.changed = False
        self.setWindowTitle("Update cards")
        pool = editor.pool
        self._heading = label("Update cards", 17, bold=True)
        self.source = named(QLineEdit(placeholderText="Empty: the publisher's list"), "Address or saved file")
        self.pictures = QCheckBox("Also download the cards' pictures (about 18 MB)")
        card_count = f"You have {counted(len(pool), 'card')}, as of {pool.date.day} {pool.date:%B %Y}."
        self._form = frame(
            "",
            column(
                label(card_count, color=theme.SOFT),
                frame("box", column(label(SOURCE_NOTICE, wrap=True), margins=(12, 10, 12, 10))),
                label("Or use another address or a saved file", 12, theme.MUTED),
                row(self.source, button("Choose file…", self._browse)),
                self.pictures,
                label(_AFTERWARDS, 12, theme.MUTED, wrap=True),
                STRETCH,
                gap=10,
            ),
        )
        self.report = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "What changed")
        self._status = label(wrap=True)
        self._failure = label("", color=theme.DANGER, wrap=True)
        self.bar = named(QProgressBar(textVisible=False), "Progress")
        self._revert = button("Back to the bundled cards", self._revert_cards)
        self._revert.setEnabled(pool is not bundled_pool() or bool(pool.notice))
        self._close = button("Cancel", self.reject)
        self._start = button("Update", self._fetch_cards, "primary")
        self._start.setDefault(True)
        buttons = row(self._revert, STRETCH, self._close, self._start)
        parts = (self._heading, self._form, self.report, self._status, self.bar, self._failure, buttons)
        self.setLayout(column(*parts, gap=10, margins=(16, 14, 16, 14)))
        self.report.hide()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._show_progress)
        self._show_busy(False)
        self.resize(640, 440)

    def reject(self) -> None:
        """Stop the running step and stay open, or close if none is running."""
        if self._task:
            self._task.cancel.set()
            self._show_progress()
        else:
            super().reject()

    def _browse(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Choose a saved card list")[0]:
            self.source.setText(name)

    def _fetch_cards(self) -> None:
        self._run(prepare_update, self._apply)

    def _apply(self, update: CardUpdate) -> None:
        lines = update.report(self._all_decks())
        update.apply()
        self._show_report(lines)
        if self.pictures.isChecked():
            self._run(fetch_art, self._show_pictures)

    def _show_pictures(self, lines: list[str]) -> None:
        self._status.setText("\n".join(lines[:_PICTURE_LINES]))
        self._status.show()
        if rest := lines[_PICTURE_LINES:]:
            self.report.appendPlainText("\n".join(["", *rest]))

    def _revert_cards(self) -> None:
        text = "This removes the downloaded cards, text and pictures. Your decks keep every card."
        if ask_player(self, "Back to the bundled cards", text, "Go back", "Keep them") == "Go back":
            try:
                revert_to_bundled_cards()
            except CrewError as error:
                self._show_failure(str(error))
            else:
                self.changed = True
                self.accept()

    def _all_decks(self) -> list[Deck]:
        self._editor.saver.save_now()
        stored, _ = self._editor.library.load_all()  # a deck that cannot be read has no verdict to change
        return [each.deck for each in stored]

    def _run(self, step: UpdateStep[Any], then: Callable[[Any], object]) -> None:
        """Run a step in the background, and pass its result to `then` unless it fails or is cancelled."""

        def done(job: Future[Any]) -> None:
            self._task = None
            self._show_busy(False)
            try:
                result = job.result()
                if task.cancel.is_set() and not self.changed:
                    raise Cancelled
                then(result)
            except Cancelled:
                self._show_failure("Cancelled.")
            except CrewError as error:
                self._show_failure(str(error))

        self._task = task = UpdateTask(step, self.source.text().strip() or None, done)
        self._show_busy(True)
        self._show_progress()

    def _show_failure(self, cause: str) -> None:
        if self.changed:
            cause += " The cards are updated, but some pictures are missing."
        self._failure.setText(cause)
        self._failure.show()

    def _show_busy(self, busy: bool) -> None:
        self._close.setText("Done" if self.changed and not busy else "Cancel")
        if busy:
            self._close.setFocus()
            self._poll.start()
        else:
            self._poll.stop()
        for part in (self._form, self._start):
            part.setEnabled(not busy)
        self._revert.setVisible(not busy and not self.changed)
        self._status.setVisible(busy)
        self.bar.setVisible(busy)
        self._failure.hide()

    def _show_progress(self) -> None:
        if self._task:
            doing, done, total = self._task.progress
            count = f": {done:,} of {total:,}" if total else ""
            self._status.setText("Stopping…" if self._task.cancel.is_set() else doing + count)
            self.bar.setRange(0, total)
            self.bar.setValue(done)

    def _show_report(self, lines: list[str]) -> None:
        self.changed = True
        self._heading.setText("Cards updated")
        self.report.setPlainText("\n".join(lines))
        self._form.hide()
        self._start.hide()
        self.report.show()
        self._show_busy(False)
        self._close.setDefault(True)
