"""Find Legends: the colour splits that fit the deck's cards, and a trio to pick from each."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QListView,
    QRadioButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from crew_builder.cards.card import Card
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import PLAYED_ZONES, move_to_maybe
from crew_builder.decks.legend_picks import can_pick, legends_displaced, toggle_pick
from crew_builder.decks.legend_solver import ColorSplit, describe_copies, find_trios, with_trio
from crew_builder.decks.pool_coverage import PoolCoverage
from crew_builder.render import theme
from crew_builder.render.color_shapes import paint_color_shape
from crew_builder.ui.build.legend_choice import SAME_NAME, OutcomeText, describe_affected_cards
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import (
    CELL_PADDING,
    FOOTER_HEIGHT,
    ROOT_INDEX,
    CardTile,
    FaceDelegate,
    FaceGrid,
    ModelIndex,
    TileModel,
)
from crew_builder.ui.keys import is_enter, key_name
from crew_builder.ui.paint import CENTER, RIGHT, centered_square, paint_box, paint_text
from crew_builder.ui.widgets import STRETCH, button, column, enable_hover, frame, label, named, row
from crew_builder.words import counted, listed


def _split_phrases(split: ColorSplit) -> tuple[str, str]:
    """Return two phrases about a split: what it cuts and keeps, and how many trios it has."""
    cost = []
    if split.cut:
        cost.append(f"Cuts {counted(split.cut_copies, 'card')}")
    if split.kept:
        cost.append(f"keeps {counted(split.kept, 'Legend')}")
    words = ", ".join(cost) or "Every card fits"
    return words[0].upper() + words[1:], counted(split.count, "trio")


class _SplitModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.splits: list[ColorSplit] = []

    def show(self, splits: list[ColorSplit]) -> None:
        self.beginResetModel()
        self.splits = splits
        self.endResetModel()

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.splits)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.AccessibleTextRole or not index.isValid():
            return None
        split = self.splits[index.row()]
        return ". ".join((split.name, *_split_phrases(split)))


class _SplitDelegate(QStyledItemDelegate):
    def __init__(self, model: _SplitModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(100, 56)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        split, state = self._model.splits[index.row()], QStyle.StateFlag
        rect = QRectF(option.rect).adjusted(0, 2, -2, -2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & state.State_Selected:
            edge = theme.TEXT if option.state & state.State_HasFocus else theme.ACCENT
            paint_box(painter, rect, theme.ACCENT_BACKGROUND, edge)
        else:
            paint_box(painter, rect, theme.RAISED if option.state & state.State_MouseOver else theme.SURFACE)
        top = rect.adjusted(10, 6, -10, -26)
        for number, (color, _ram) in enumerate(split.kinds):
            paint_color_shape(painter, centered_square(top.x() + 15 * number, top, 11), color)
        paint_text(painter, top.adjusted(50, 0, 0, 0), split.name, bold=True)
        cost, trios = _split_phrases(split)
        below = top.translated(0, 20)
        taken = paint_text(painter, below, trios, 11, theme.MUTED, align=RIGHT)
        paint_text(
            painter, below.adjusted(0, 0, -taken - 4, 0), cost, 11, theme.WARNING if split.cut else theme.GOOD
        )


class _PickDelegate(FaceDelegate):
    """Marks the picked Legends, which are those whose caption has the accent colour."""

    def paint_footer(self, painter: QPainter, foot: QRectF, tile: CardTile) -> None:
        if tile.caption_color != theme.ACCENT:
            super().paint_footer(painter, foot, tile)
            return
        paint_box(painter, foot.adjusted(0, 1, 0, 0), theme.ACCENT)
        paint_text(painter, foot, tile.caption, 12, theme.BACKGROUND, bold=True, align=CENTER)

    def paint_tile(self, painter: QPainter, option: QStyleOptionViewItem, tile: CardTile) -> None:
        super().paint_tile(painter, option, tile)
        if tile.caption_color == theme.ACCENT:
            painter.setPen(QPen(QColor(theme.ACCENT), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(
                option.rect.adjusted(CELL_PADDING, CELL_PADDING, -CELL_PADDING, -FOOTER_HEIGHT), 9, 9
            )


class _PickGrid(FaceGrid):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__("Legends of this split", _PickDelegate(), narrowest=146)
        self.clicked.connect(lambda index: self.picked.emit(index.row()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (is_enter(event) or event.key() == Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.picked.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)


class FindLegendsDialog(QDialog):
    """Lists the colour splits beside the Legends of the selected one, and says what the picks would do."""

    def __init__(self, parent: QWidget, editor: Editor) -> None:
        super().__init__(parent)
        self._pool, self._deck, self._coverage = editor.pool, editor.deck, PoolCoverage(editor.pool)
        self.trio: list[Card] = []  # in the order picked
        self._legends: list[Card] = []
        self.setWindowTitle("Find Legends")
        self.title = label(size=17, bold=True, wrap=True)
        self.hint = label(color=theme.SOFT, wrap=True)
        self.with_maybe = QCheckBox("Fit the maybe pile too")
        self._splits, self.tiles = _SplitModel(), TileModel()
        self.splits = named(QListView(uniformItemSizes=True), "Colour splits")
        enable_hover(self.splits)
        self.splits.setModel(self._splits)
        self.splits.setItemDelegate(_SplitDelegate(self._splits))
        self.splits.setFixedWidth(270)
        self.grid = _PickGrid()
        self.grid.setModel(self.tiles)
        self.chosen = label(size=14, bold=True, wrap=True)
        self.outcome = OutcomeText(4)
        self.leave = QRadioButton("Leave them in the deck, flagged")
        self.leave.setChecked(True)
        self.set_aside = QRadioButton("Move them to the maybe pile")
        self.apply = button("Use these Legends", self.accept, "primary", key_name("Ctrl+Enter"))
        self.apply.setDefault(True)
        cancel = button("Cancel", self.reject)

        words = column(self.title, self.hint, gap=3)
        middle = row(self.splits, self.grid, grow=self.grid)
        result = frame("box", column(self.chosen, self.outcome, gap=4, margins=(12, 9, 12, 6)))
        foot = row(self.leave, self.set_aside, STRETCH, cancel, self.apply, gap=12)
        head = row(words, self.with_maybe, grow=words)
        self.setLayout(column(head, middle, result, foot, gap=10, margins=(16, 14, 16, 14), grow=middle))
        room = parent.window().size()
        self.resize(min(1120, room.width() - 60), min(800, room.height() - 40))

        self.with_maybe.setVisible(bool(self._deck.maybe))
        self.with_maybe.toggled.connect(self._solve)
        self.splits.selectionModel().currentChanged.connect(self._show_split)
        self.grid.picked.connect(self._pick)
        QShortcut("Ctrl+Return", self).activated.connect(self.apply.click)
        self._solve()
        self.splits.setFocus()

    def applied_to(self, deck: Deck) -> Deck:
        """Return the deck with the picked Legends, and cards that do not fit moved if asked."""
        deck = with_trio(deck, self.trio)
        return move_to_maybe(deck, list(self._cards_to_cut)) if self.set_aside.isChecked() else deck

    @property
    def _cards_to_cut(self) -> dict[Card, int]:
        """The cards of the main deck and sideboard that would not fit. The maybe pile is left alone."""
        played = self._deck.known(*PLAYED_ZONES)
        return {card: played[card] for card in self._split.cut if card in played}

    def _solve(self) -> None:
        zones = (*PLAYED_ZONES, Zone.MAYBE) if self.with_maybe.isChecked() else PLAYED_ZONES
        solution = find_trios(self._deck, self._pool, zones)
        self._left_out = solution.left_out_note
        self.title.setText(solution.summary)
        lead = "" if solution.fitting else "These come nearest, fewest cuts first. "
        space = key_name("Space")
        self.hint.setText(f"{lead}Choose a colour split, then pick its Legends with a click or {space}.")
        self._splits.show(solution.fitting or solution.nearest)
        self.splits.setCurrentIndex(self._splits.index(0))

    def _show_split(self, index: ModelIndex) -> None:
        self._split = self._splits.splits[index.row()]
        self.trio = list(self._split.best)
        self._legends = sorted(self._split.legends, key=lambda card: card not in self.trio)
        self.tiles.show([self._tile(card) for card in self._legends])
        self.grid.scrollToTop()
        self._show_outcome()

    def _tile(self, legend: Card) -> CardTile:
        yours = legend in self._deck.legends
        if legend in self.trio:
            return CardTile(legend, "Kept" if yours else "New", theme.ACCENT)
        if not can_pick(self._split, self.trio, legend):
            return CardTile(legend, "Cannot be chosen", dim_reason=SAME_NAME)
        if displaced := legends_displaced(self._split, self.trio, legend):
            return CardTile(legend, f"Instead of {listed(card.name for card in displaced)}")
        return CardTile(legend, "Keep" if yours else "Choose", theme.GOOD)

    def _pick(self, position: int) -> None:
        self.trio = toggle_pick(self._split, self.trio, self._legends[position])
        self.tiles.update_tiles([self._tile(card) for card in self._legends])
        self._show_outcome()

    def _show_outcome(self) -> None:
        split, cut = self._split, self._cards_to_cut
        names = [card.full_name for card in with_trio(self._deck, self.trio).legends]
        missing = LEGEND_SLOTS - len(self.trio)
        if missing:
            names.append(f"Pick {counted(missing, 'more Legend')}")
        self.chosen.setText("  ·  ".join(names))
        effect = self._coverage.predict_change(self._deck, split.limits)
        warning = describe_affected_cards(cut, "not fit")
        if spare := {card: copies for card in split.cut if (copies := self._deck.maybe.get(card))}:
            warning += f" In the maybe pile, {describe_copies(spare)} would not fit."
        in_pool = f"The change {effect.pool_summary}. {self._left_out}".strip()
        self.outcome.show_text(
            in_pool, warning.strip(), describe_affected_cards(effect.now_fitting, "now fit")
        )
        self.leave.setVisible(bool(cut))
        self.set_aside.setVisible(bool(cut))
        self.apply.setEnabled(not missing)


def find_legends(parent: QWidget, editor: Editor) -> bool:
    """Show the dialog and apply the player's choice. Say whether Legends were chosen."""
    if not editor.deck.format.uses_ram:
        editor.messages.toast_requested.emit(
            f"{editor.deck.format.name} has no RAM limits: any Legends will do."
        )
        return False
    dialog = FindLegendsDialog(parent, editor)
    chosen = bool(dialog.exec())
    if chosen:
        # Another copy of the program may have edited the deck meanwhile.
        editor.edit("Change Legends", dialog.applied_to(editor.deck))
    dialog.deleteLater()
    return chosen
