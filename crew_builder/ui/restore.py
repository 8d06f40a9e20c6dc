"""The dialog for choosing a backup, seeing what it would change, and restoring it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from crew_builder.errors import CrewError
from crew_builder.library.restore import Backup, RestoredDeck
from crew_builder.render import theme
from crew_builder.trials.stored_kinds import OTHER_KINDS, preview_other_kinds
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import ModelIndex
from crew_builder.ui.paint import CENTER, paint_box, paint_text
from crew_builder.ui.versions.changes import DeckDifferenceView, clip_to_one_line
from crew_builder.ui.widgets import (
    STRETCH,
    ask_player,
    button,
    column,
    frame,
    label,
    named,
    row,
    set_text_color,
)
from crew_builder.words import counted, listed

_TITLE = "Restore from a backup"
_REASSURANCE = "Nothing is lost. Decks made since stay, and later edits stay in each deck's history."
_MARGINS = (14, 14, 14, 14)
_CAPTION = Qt.ItemDataRole.AccessibleDescriptionRole
_CAPTION_COLOR = Qt.ItemDataRole.UserRole


class _CaptionedRowDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(100, 52)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        rect = QRectF(option.rect).adjusted(0, 2, -2, -2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            paint_box(painter, rect, theme.ACCENT_BACKGROUND, theme.ACCENT if focused else "")
        else:
            paint_box(painter, rect, theme.SURFACE)
        line = QRectF(rect.x() + 12, rect.y() + 5, rect.width() - 24, 20)
        paint_text(painter, line, index.data(), bold=True)
        paint_text(painter, line.translated(0, 18), index.data(_CAPTION), 12, index.data(_CAPTION_COLOR))


class _CaptionedList(QListWidget):
    """A list whose rows have a heading with a caption under it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        named(self, name)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_CaptionedRowDelegate(self))

    def add(self, heading: str, caption: str, color: str = theme.MUTED) -> None:
        item = QListWidgetItem(clip_to_one_line(heading), self)
        item.setData(_CAPTION, caption)
        item.setData(_CAPTION_COLOR, color)


class RestoreDialog(QDialog):
    """Lists the backups, beside the decks and cards that the selected one would change."""

    def __init__(self, parent: QWidget, editor: Editor, backups: list[Backup]) -> None:
        super().__init__(parent)
        self._editor, self._backups = editor, backups
        self._changed: list[RestoredDeck] = []
        self._other_changes: list[str] = []  # such as "3 trainer rounds"
        self.setWindowTitle(_TITLE)

        self.backups = _CaptionedList("Backups")
        for backup in backups:
            if backup.problem:
                self.backups.add(backup.when, f"Backup {backup.number} · cannot be restored", theme.WARNING)
            else:
                self.backups.add(
                    backup.when, f"Backup {backup.number} · {counted(len(backup.decks), 'deck')}"
                )
        hint = label("Each is dated by the last change in it.", 12, theme.MUTED, wrap=True)
        choice = column(label("Backups", 17, bold=True), hint, self.backups, gap=6, margins=_MARGINS)
        side = frame("panel", choice)
        side.setFixedWidth(270)

        self._heading = label("", 17, bold=True)
        self._reassurance = label(_REASSURANCE, 12, theme.MUTED, wrap=True)
        self.decks = _CaptionedList("Decks that would change")
        self.decks.setFixedWidth(230)
        self.changes = DeckDifferenceView()
        self._preview = frame("", row(self.decks, self.changes, gap=12, margins=(0, 6, 0, 6)))
        self._remark = label("", 14, wrap=True)
        self._remark.setAlignment(CENTER)
        self._remark.setMargin(60)
        self.restore = button("", self._restore, "primary")
        detail = column(self._heading, self._reassurance, gap=6, margins=_MARGINS)
        detail.addWidget(self._preview, 1)
        detail.addWidget(self._remark, 1)
        detail.addLayout(row(STRETCH, button("Cancel", self.reject), self.restore))
        self.setLayout(row(side, detail, gap=0, grow=detail))
        self.resize(1060, 560)

        self.backups.currentRowChanged.connect(self._show_backup)
        self.decks.currentRowChanged.connect(self._show_deck)
        self.backups.setCurrentRow(0)
        self.backups.setFocus()

    @property
    def _backup(self) -> Backup:
        return self._backups[self.backups.currentRow()]

    def _show_backup(self) -> None:
        library, number = self._editor.library, self._backup.number
        try:
            self._show_changes(library.preview_restore(number), preview_other_kinds(library, number))
        except CrewError as error:
            self._show_changes([], [], str(error))

    def _show_changes(self, changed: list[RestoredDeck], others: list[str], failure: str = "") -> None:
        self.decks.clear()
        self._changed, self._other_changes = changed, others
        for deck in changed:
            summary = deck.summary[0].upper() + deck.summary[1:]
            self.decks.add(
                (deck.before or deck.after).name, summary, theme.MUTED if deck.before else theme.GOOD
            )
        self.decks.setCurrentRow(0)
        how_many = _count_changes(changed, others)
        if how_many:
            self._heading.setText(f"Restoring would change {how_many}")
        else:
            self._heading.setText("Cannot restore" if failure else "Nothing to restore")
        self._remark.setText(failure or "Every deck in this backup is the same in your library.")
        set_text_color(self._remark, theme.WARNING if failure else theme.MUTED)
        self._remark.setVisible(not changed)
        self._reassurance.setVisible(bool(changed))
        self._preview.setVisible(bool(changed))
        self.restore.setText(f"&Restore {how_many}" if how_many else "&Restore")
        self.restore.setEnabled(bool(how_many))

    def _show_deck(self, position: int) -> None:
        if position >= 0:
            self.changes.show_difference(self._changed[position].change, "No cards come in or go out.")

    def _restore(self) -> None:
        editor = self._editor
        try:
            restored = editor.library.restore(self._backup.number, OTHER_KINDS)
        except CrewError as error:
            self._show_changes([], [], str(error))
            return
        self.accept()
        if not editor.deck_id or any(deck.saved.id == editor.deck_id for deck in restored):
            editor.open_any(editor.deck_id)
        editor.saver.library_changed.emit()
        how_many = _count_changes(restored, self._other_changes) or "nothing"
        editor.messages.toast_requested.emit(f"Restored {how_many}. Later edits stay in each deck's history.")


def _count_changes(decks: list[RestoredDeck], others: list[str]) -> str:
    """Return words such as `2 decks and 3 trainer rounds`, or none if nothing changes."""
    return listed([counted(len(decks), "deck"), *others] if decks else others)


def show_restore(parent: QWidget, editor: Editor) -> None:
    """Open the restore dialog, or say why there is nothing to restore."""
    editor.saver.save_now()
    try:
        backups = editor.library.backups()
    except CrewError as error:
        ask_player(parent, _TITLE, str(error))
        return
    if not backups:
        ask_player(
            parent,
            _TITLE,
            "No backup has been made yet. Deck > History and versions has a deck's earlier edits.",
        )
        return
    dialog = RestoreDialog(parent, editor, backups)
    dialog.exec()
    dialog.deleteLater()
