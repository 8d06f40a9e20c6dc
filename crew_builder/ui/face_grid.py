"""A grid of card faces that fills its width, for any model of tiles."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, Protocol, cast

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from crew_builder.cards.card import Card, Entry
from crew_builder.render import theme
from crew_builder.render.canvas import clear_pixmap
from crew_builder.render.faces import ASPECT, CACHE_BYTES, face_pixmap
from crew_builder.ui.paint import CENTER, plate, write
from crew_builder.ui.widgets import hover_viewport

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
        if not _face_of(option.rect).isEmpty():  # a row that is not laid out yet has no room
            self.paint_tile(painter, option, cast(Tiled, index.model()).tile(index.row()))

    def paint_tile(self, painter: QPainter, option: QStyleOptionViewItem, tile: Tile) -> None:
        face = _face_of(option.rect)
        ratio = painter.device().devicePixelRatioF()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.38 if tile.unfit else 1)
        painter.drawPixmap(face.topLeft(), face_pixmap(tile.card, face.width(), face.height(), ratio))
        painter.setOpacity(1)
        if tile.unfit:
            painter.drawPixmap(face.x() + 6, face.y() + 40, _reason(tile.unfit, face.width() - 12, ratio))
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(theme.TEXT), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(face.adjusted(-3, -3, 3, 3), 11, 11)
        self.paint_foot(painter, foot_of(option.rect), tile)

    def paint_foot(self, painter: QPainter, foot: QRectF, tile: Tile) -> None:
        write(painter, foot, tile.caption, 12, tile.ink, align=CENTER)


@lru_cache(maxsize=64)
def _reason(reason: str, width: int, ratio: float) -> QPixmap:
    """Many cards share a reason, and wrapping text is slow."""
    band = QRectF(0, 0, width, 38)
    pixmap = clear_pixmap(band.width(), band.height(), ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        plate(painter, band, theme.PANEL, theme.WARNING)
        painter.setPen(QColor(theme.WARNING))
        painter.setFont(theme.font(11))
        painter.drawText(band, CENTER | Qt.TextFlag.TextWordWrap, reason.replace("; ", ";\n"))
    return pixmap


def _face_of(cell: QRect) -> QRect:
    return cell.adjusted(PAD, PAD, -PAD, -FOOT)


def foot_of(cell: QRect) -> QRectF:
    return QRectF(cell.x() + PAD, cell.bottom() - FOOT + 4, cell.width() - 2 * PAD, FOOT - 4)


class FaceGrid(QListView):
    def __init__(self, name: str, delegate: FaceDelegate | None = None, narrowest: int = 152) -> None:
        super().__init__()
        self._narrowest = narrowest
        self._faces = delegate or FaceDelegate()
        hover_viewport(self)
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

    def subject_at(self, point: QPoint) -> object:
        """For the click guard. Copies are counted, since one may slide into the place of another."""
        index, model = self.indexAt(point), self.model()
        if not index.isValid() or not isinstance(model, Tiles):
            return None
        card = model.tile(index.row()).card
        return card, sum(tile.card == card for tile in model.tiles)

    def reveal(self, row: int) -> None:
        """Lays out as far as this row now, so that it can be scrolled to."""
        if not self.visualRect(self.model().index(row, 0)).isValid():
            self.setBatchSize(row + _BATCH)
            self.doItemsLayout()
            self.setBatchSize(_BATCH)

    def prepare(self, cards: Iterable[Entry]) -> Iterator[None]:
        """Paints a face ahead of need at each step, and leaves some of the cache for other views."""
        face, ratio = _face_of(QRect(QPoint(), self._faces.cell)), self.devicePixelRatioF()
        room = int(0.8 * CACHE_BYTES / (4 * face.width() * face.height() * ratio**2))
        for card in islice(cards, room):
            face_pixmap(card, face.width(), face.height(), ratio)
            yield

    def columns(self, width: int) -> int:
        return max(1, width // (self._narrowest + PAD))

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().width() - 2
        width = max(room // self.columns(room), 60)
        self._faces.cell = QSize(width, round((width - 2 * PAD) * ASPECT) + PAD + FOOT)
        self.setGridSize(self._faces.cell)
        super().resizeEvent(event)
