"""A grid of card faces that fills its width, for any model of tiles."""

from typing import Any, NamedTuple, Protocol, cast

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from crew_builder.cards.card import Card, Entry
from crew_builder.render import theme
from crew_builder.render.faces import ASPECT, face_pixmap
from crew_builder.ui.painting import CENTER, plate, write

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
PAD, FOOT = 6, 24
_BATCH = 48


class Tile(NamedTuple):
    card: Entry
    caption: str = ""
    ink: str = theme.MUTED
    unfit: str = ""  # why the card is dimmed

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (describe(self.card), self.caption, self.unfit)))


def describe(card: Entry) -> str:
    """A face in words, for screen readers."""
    if not isinstance(card, Card):
        return f"{card.full_name}, unknown card"
    stats = (("RAM", card.ram), ("cost", card.cost), ("power", card.power))
    facts = [card.full_name, f"{card.color} {card.type}", *(f"{k} {n}" for k, n in stats if n is not None)]
    return f"{', '.join(facts + ['Sell Tag'] * card.sell_tag)}. {card.plain_text}".strip()


class Tiled(Protocol):
    def tile(self, row: int) -> Tile: ...


class Tiles(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []

    def show(self, tiles: list[Tile]) -> None:
        self.beginResetModel()
        self.tiles = tiles
        self.endResetModel()

    def tile(self, row: int) -> Tile:
        return self.tiles[row]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.tiles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        spoken = role == Qt.ItemDataRole.AccessibleTextRole and index.isValid()
        return self.tiles[index.row()].spoken if spoken else None


class FaceDelegate(QStyledItemDelegate):
    cell = QSize(180, 270)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.cell

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.paint_tile(painter, option, cast(Tiled, index.model()).tile(index.row()))

    def paint_tile(self, painter: QPainter, option: QStyleOptionViewItem, tile: Tile) -> None:
        face = option.rect.adjusted(PAD, PAD, -PAD, -FOOT)
        ratio = painter.device().devicePixelRatioF()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.38 if tile.unfit else 1)
        painter.drawPixmap(face.topLeft(), face_pixmap(tile.card, face.width(), face.height(), ratio))
        painter.setOpacity(1)
        if tile.unfit:
            self._paint_reason(painter, QRectF(face), tile.unfit)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(theme.TEXT), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(face.adjusted(-3, -3, 3, 3), 11, 11)
        self.paint_foot(painter, foot_of(option.rect), tile)

    def paint_foot(self, painter: QPainter, foot: QRectF, tile: Tile) -> None:
        write(painter, foot, tile.caption, 12, tile.ink, align=CENTER)

    def _paint_reason(self, painter: QPainter, face: QRectF, reason: str) -> None:
        band = QRectF(face.x() + 6, face.y() + 40, face.width() - 12, 38)
        plate(painter, band, theme.PANEL, theme.WARNING)
        painter.setPen(QColor(theme.WARNING))
        painter.setFont(theme.font(11))
        painter.drawText(band, CENTER | Qt.TextFlag.TextWordWrap, reason.replace("; ", ";\n"))


def foot_of(cell: QRect) -> QRectF:
    return QRectF(cell.x() + PAD, cell.bottom() - FOOT + 4, cell.width() - 2 * PAD, FOOT - 4)


class FaceGrid(QListView):
    def __init__(self, name: str, delegate: FaceDelegate | None = None, narrowest: int = 152) -> None:
        super().__init__()
        self._narrowest = narrowest
        self._faces = delegate or FaceDelegate()
        self.setAccessibleName(name)
        self.setItemDelegate(self._faces)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        # One pass over a large pool would hold up each keystroke.
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(_BATCH)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(40)

    def reveal(self, row: int) -> None:
        """Lays out as far as this row now, so that it can be scrolled to."""
        if not self.visualRect(self.model().index(row, 0)).isValid():
            self.setBatchSize(row + _BATCH)
            self.doItemsLayout()
            self.setBatchSize(_BATCH)

    def columns(self, width: int) -> int:
        return max(1, width // (self._narrowest + PAD))

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().width() - 2
        width = max(room // self.columns(room), 60)
        self._faces.cell = QSize(width, round((width - 2 * PAD) * ASPECT) + PAD + FOOT)
        self.setGridSize(self._faces.cell)
        super().resizeEvent(event)
