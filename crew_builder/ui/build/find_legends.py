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
from crew_builder.decks.legality import PLAYED, to_maybe
from crew_builder.decks.legend_solver import Reach, Split, copies_named, kind_of, solve, with_trio
from crew_builder.render import theme
from crew_builder.render.color_shapes import paint_mark
from crew_builder.ui.build.card_edits import is_enter
from crew_builder.ui.build.legend_choice import SAME_NAME, Outcome, cards_named
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import FOOT, PAD, ROOT, FaceDelegate, FaceGrid, Index, Tile, Tiles
from crew_builder.ui.keys import key_name
from crew_builder.ui.paint import CENTER, RIGHT, plate, square, write
from crew_builder.ui.widgets import STRETCH, button, column, frame, hover_viewport, label, named, row
from crew_builder.words import counted, listed


def _facts(split: Split) -> tuple[str, str]:
    """What a split costs, and how many trios it has."""
    cost = [f"Cuts {counted(split.cut_copies, 'card')}"] * bool(split.cut)
    cost += [f"keeps {counted(split.kept, 'Legend')}"] * bool(split.kept)
    words = ", ".join(cost) or "Every card fits"
    return words[0].upper() + words[1:], counted(split.count, "trio")


class _Splits(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.splits: list[Split] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.splits)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.AccessibleTextRole or not index.isValid():
            return None
        split = self.splits[index.row()]
        return ". ".join((split.name, *_facts(split)))


class _SplitDelegate(QStyledItemDelegate):
    def __init__(self, model: _Splits) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 56)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        split, state = self._model.splits[index.row()], QStyle.StateFlag
        rect = QRectF(option.rect).adjusted(0, 2, -2, -2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & state.State_Selected:
            edge = theme.TEXT if option.state & state.State_HasFocus else theme.ACCENT
            plate(painter, rect, theme.ACCENT_GROUND, edge)
        else:
            plate(painter, rect, theme.RAISED if option.state & state.State_MouseOver else theme.SURFACE)
        top = rect.adjusted(10, 6, -10, -26)
        for number, (color, _ram) in enumerate(split.kinds):
            paint_mark(painter, square(top.x() + 15 * number, top, 11), color)
        write(painter, top.adjusted(50, 0, 0, 0), split.name, bold=True)
        cost, trios = _facts(split)
        below = top.translated(0, 20)
        taken = write(painter, below, trios, 11, theme.MUTED, align=RIGHT)
        write(
            painter, below.adjusted(0, 0, -taken - 4, 0), cost, 11, theme.WARNING if split.cut else theme.GOOD
        )


class _PickDelegate(FaceDelegate):
    def paint_foot(self, painter: QPainter, foot: QRectF, tile: Tile) -> None:
        if tile.ink != theme.ACCENT:
            super().paint_foot(painter, foot, tile)
            return
        plate(painter, foot.adjusted(0, 1, 0, 0), theme.ACCENT)
        write(painter, foot, tile.caption, 12, theme.BACKGROUND, bold=True, align=CENTER)

    def paint_tile(self, painter: QPainter, option: QStyleOptionViewItem, tile: Tile) -> None:
        super().paint_tile(painter, option, tile)
        if tile.ink == theme.ACCENT:
            painter.setPen(QPen(QColor(theme.ACCENT), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(option.rect.adjusted(PAD, PAD, -PAD, -FOOT), 9, 9)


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


class FindLegends(QDialog):
    def __init__(self, parent: QWidget, editor: Editor) -> None:
        super().__init__(parent)
        self._pool, self._deck, self._reach = editor.pool, editor.deck, Reach(editor.pool)
        self.trio: list[Card] = []  # in the order picked
        self._legends: list[Card] = []
        self.setWindowTitle("Find Legends")
        self.title = label(size=17, bold=True, wrap=True)
        self.hint = label(color=theme.SOFT, wrap=True)
        self.with_maybe = QCheckBox("Fit the maybe pile too")
        self._splits, self.tiles = _Splits(), Tiles()
        self.splits = named(QListView(uniformItemSizes=True), "Colour splits")
        hover_viewport(self.splits)
        self.splits.setModel(self._splits)
        self.splits.setItemDelegate(_SplitDelegate(self._splits))
        self.splits.setFixedWidth(270)
        self.grid = _PickGrid()
        self.grid.setModel(self.tiles)
        self.chosen = label(size=14, bold=True, wrap=True)
        self.outcome = Outcome(4)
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
        self.splits.selectionModel().currentChanged.connect(self._open_split)
        self.grid.picked.connect(self._pick)
        QShortcut("Ctrl+Return", self).activated.connect(self.apply.click)
        self._solve()
        self.splits.setFocus()

    def applied_to(self, deck: Deck) -> Deck:
        deck = with_trio(deck, self.trio)
        return to_maybe(deck, list(self._cut)) if self.set_aside.isChecked() else deck

    @property
    def _cut(self) -> dict[Card, int]:
        """Cards of the maybe pile are never flagged or moved."""
        played = self._deck.known(*PLAYED)
        return {card: played[card] for card in self._split.cut if card in played}

    def _solve(self) -> None:
        zones = (*PLAYED, Zone.MAYBE) if self.with_maybe.isChecked() else PLAYED
        solution = solve(self._deck, self._pool, zones)
        self._left_out = solution.left_out_note
        self.title.setText(solution.summary)
        lead = "" if solution.fitting else "These come nearest, fewest cuts first. "
        space = key_name("Space")
        self.hint.setText(f"{lead}Choose a colour split, then pick its Legends with a click or {space}.")
        self._splits.beginResetModel()
        self._splits.splits = solution.fitting or solution.nearest
        self._splits.endResetModel()
        self.splits.setCurrentIndex(self._splits.index(0))

    def _open_split(self, index: Index) -> None:
        self._split = self._splits.splits[index.row()]
        self.trio = list(self._split.best)
        self._legends = sorted(self._split.legends, key=lambda card: card not in self.trio)
        self.tiles.show([self._tile(card) for card in self._legends])
        self.grid.scrollToTop()
        self._describe()

    def _displaced(self, legend: Card) -> list[Card]:
        """Who must go for this Legend to join: a namesake, else the latest pick of its colour."""
        kind = kind_of(legend)
        alike = [card for card in self.trio if kind_of(card) == kind]
        namesakes = [card for card in self.trio if card.names & legend.names]
        return namesakes or (alike[-1:] if len(alike) == self._split.kinds.count(kind) else [])

    def _tile(self, legend: Card) -> Tile:
        yours = legend in self._deck.legends
        if legend in self.trio:
            return Tile(legend, "Kept" if yours else "New", theme.ACCENT)
        displaced = self._displaced(legend)
        if any(kind_of(card) != kind_of(legend) for card in displaced):
            return Tile(legend, "Cannot be chosen", unfit=SAME_NAME)
        if displaced:
            return Tile(legend, f"Instead of {listed(card.name for card in displaced)}")
        return Tile(legend, "Keep" if yours else "Choose", theme.GOOD)

    def _pick(self, place: int) -> None:
        legend = self._legends[place]
        if legend in self.trio:
            self.trio.remove(legend)
        elif not self.tiles.tile(place).unfit:
            displaced = self._displaced(legend)
            self.trio = [card for card in self.trio if card not in displaced] + [legend]
        # No reset, so that the grid keeps its place.
        self.tiles.tiles = [self._tile(card) for card in self._legends]
        self.tiles.dataChanged.emit(self.tiles.index(0), self.tiles.index(len(self._legends) - 1))
        self._describe()

    def _describe(self) -> None:
        split, cut = self._split, self._cut
        names = [card.full_name for card in with_trio(self._deck, self.trio).legends]
        missing = LEGEND_SLOTS - len(self.trio)
        self.chosen.setText("  ·  ".join(names + [f"Pick {counted(missing, 'more Legend')}"] * bool(missing)))
        effect = self._reach.effect(self._deck, split.limits)
        bad = cards_named(cut, "not fit")
        if spare := {card: copies for card in split.cut if (copies := self._deck.maybe.get(card))}:
            bad += f" In the maybe pile, {copies_named(spare)} would not fit."
        in_pool = f"The change {effect.in_pool}. {self._left_out}".strip()
        self.outcome.say(in_pool, bad.strip(), cards_named(effect.mended, "now fit"))
        self.leave.setVisible(bool(cut))
        self.set_aside.setVisible(bool(cut))
        self.apply.setEnabled(not missing)


def find_legends(parent: QWidget, editor: Editor) -> bool:
    """Returns whether a trio was chosen."""
    if not editor.deck.format.uses_ram:
        editor.said.emit(f"{editor.deck.format.name} has no RAM limits: any Legends will do.")
        return False
    dialog = FindLegends(parent, editor)
    chosen = bool(dialog.exec())
    if chosen:
        # Another copy of the program may have edited the deck meanwhile.
        editor.edit("Change Legends", dialog.applied_to(editor.deck))
    dialog.deleteLater()
    return chosen
