"""A grid of card faces that fills its width, with the model and delegate that it uses."""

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

from crew_builder.cards.card import Card, DeckCard
from crew_builder.render import theme
from crew_builder.render.canvas import transparent_pixmap
from crew_builder.render.faces import CARD_ASPECT, FACE_CACHE_BYTES, face_pixmap
from crew_builder.ui.paint import CENTER, paint_box, paint_text
from crew_builder.ui.widgets import enable_hover

ModelIndex = QModelIndex | QPersistentModelIndex
ROOT_INDEX = QModelIndex()
CELL_PADDING, FOOTER_HEIGHT = 6, 24
_LAYOUT_BATCH = 48


class CardTile(NamedTuple):
    """One cell of the grid: a card's face with a caption under it."""

    card: DeckCard
    caption: str = ""
    caption_color: str = theme.MUTED
    dim_reason: str = ""  # why the card is dimmed

    @property
    def accessible_text(self) -> str:
        """The whole tile in words, for screen readers."""
        return ". ".join(filter(None, (describe_face(self.card), self.caption, self.dim_reason)))


def describe_face(card: DeckCard) -> str:
    """Return a card's face in words, for screen readers."""
    if not isinstance(card, Card):
        return f"{card.full_name}, unknown card"
    stats = (("RAM", card.ram), ("cost", card.cost), ("power", card.power))
    facts = [card.full_name, f"{card.color} {card.type}"]
    facts += (f"{name} {value}" for name, value in stats if value is not None)
    if card.sell_tag:
        facts.append("Sell Tag")
    return f"{', '.join(facts)}. {card.plain_text}".strip()


class TileSource(Protocol):
    """A model that a `FaceGrid` can show."""

    def tile(self, row: int) -> CardTile: ...


class TileModel(QAbstractListModel):
    """A plain list of tiles."""

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[CardTile] = []

    def show(self, tiles: list[CardTile]) -> None:
        self.beginResetModel()
        self.tiles = tiles
        self.endResetModel()

    def update_tiles(self, tiles: list[CardTile]) -> None:
        """Replace the tiles by as many others. Unlike `show`, this keeps the grid's place and selection."""
        self.tiles = tiles
        if tiles:
            self.dataChanged.emit(self.index(0), self.index(len(tiles) - 1))

    def tile(self, row: int) -> CardTile:
        return self.tiles[row]

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.tiles)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole and index.isValid():
            return self.tiles[index.row()].accessible_text
        return None


class FaceDelegate(QStyledItemDelegate):
    """Paints a tile. Subclasses may paint something else in the footer under the face."""

    cell = QSize(180, 270)

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return self.cell

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        if not _face_rect(option.rect).isEmpty():  # a row that is not laid out yet has no room
            self.paint_tile(painter, option, cast(TileSource, index.model()).tile(index.row()))

    def paint_tile(self, painter: QPainter, option: QStyleOptionViewItem, tile: CardTile) -> None:
        face = _face_rect(option.rect)
        ratio = painter.device().devicePixelRatioF()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.38 if tile.dim_reason else 1)
        painter.drawPixmap(face.topLeft(), face_pixmap(tile.card, face.width(), face.height(), ratio))
        painter.setOpacity(1)
        if tile.dim_reason:
            painter.drawPixmap(
                face.x() + 6, face.y() + 40, _dim_reason_pixmap(tile.dim_reason, face.width() - 12, ratio)
            )
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(theme.TEXT), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(face.adjusted(-3, -3, 3, 3), 11, 11)
        self.paint_footer(painter, footer_rect(option.rect), tile)

    def paint_footer(self, painter: QPainter, foot: QRectF, tile: CardTile) -> None:
        paint_text(painter, foot, tile.caption, 12, tile.caption_color, align=CENTER)


@lru_cache(maxsize=64)
def _dim_reason_pixmap(reason: str, width: int, ratio: float) -> QPixmap:
    """Paint the note on a dimmed card. It is cached, since many cards share one and wrapping is slow."""
    band = QRectF(0, 0, width, 38)
    pixmap = transparent_pixmap(band.width(), band.height(), ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_box(painter, band, theme.PANEL, theme.WARNING)
        painter.setPen(QColor(theme.WARNING))
        painter.setFont(theme.font(11))
        painter.drawText(band, CENTER | Qt.TextFlag.TextWordWrap, reason.replace("; ", ";\n"))
    return pixmap


def _face_rect(cell: QRect) -> QRect:
    return cell.adjusted(CELL_PADDING, CELL_PADDING, -CELL_PADDING, -FOOTER_HEIGHT)


def footer_rect(cell: QRect) -> QRectF:
    """Return the part of a cell that lies under the face."""
    return QRectF(
        cell.x() + CELL_PADDING,
        cell.bottom() - FOOTER_HEIGHT + 4,
        cell.width() - 2 * CELL_PADDING,
        FOOTER_HEIGHT - 4,
    )


class FaceGrid(QListView):
    """Shows as many columns of faces as fit, each at least `narrowest` pixels wide."""

    def __init__(self, name: str, delegate: FaceDelegate | None = None, narrowest: int = 152) -> None:
        super().__init__()
        self._narrowest = narrowest
        self._delegate = delegate or FaceDelegate()
        enable_hover(self)
        self.setAccessibleName(name)
        self.setItemDelegate(self._delegate)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        # One pass over a large pool would hold up each keystroke.
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(_LAYOUT_BATCH)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(40)

    def subject_at(self, point: QPoint) -> object:
        """Return the card at the point and its number of copies, since one copy may replace another."""
        index, model = self.indexAt(point), self.model()
        if not index.isValid() or not isinstance(model, TileModel):
            return None
        card = model.tile(index.row()).card
        return card, [tile.card for tile in model.tiles].count(card)

    def lay_out_to(self, row: int) -> None:
        """Lay the grid out as far as this row now, so that it can be scrolled to."""
        if not self.visualRect(self.model().index(row, 0)).isValid():
            self.setBatchSize(row + _LAYOUT_BATCH)
            self.doItemsLayout()
            self.setBatchSize(_LAYOUT_BATCH)

    def prepare_faces(self, cards: Iterable[DeckCard]) -> Iterator[None]:
        """Paint the cards' faces into the cache, one a step, leaving some room for other views."""
        face, ratio = _face_rect(QRect(QPoint(), self._delegate.cell)), self.devicePixelRatioF()
        faces_that_fit = int(0.73 * FACE_CACHE_BYTES / (4 * face.width() * face.height() * ratio**2))
        for card in islice(cards, faces_that_fit):
            face_pixmap(card, face.width(), face.height(), ratio)
            yield

    def columns(self, width: int) -> int:
        return max(1, width // (self._narrowest + CELL_PADDING))

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().width() - 2
        width = max(room // self.columns(room), 60)
        self._delegate.cell = QSize(
            width, round((width - 2 * CELL_PADDING) * CARD_ASPECT) + CELL_PADDING + FOOTER_HEIGHT
        )
        self.setGridSize(self._delegate.cell)
        super().resizeEvent(event)
