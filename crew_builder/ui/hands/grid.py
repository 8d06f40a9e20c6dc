"""The grid that shows the cards of a hand."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent

from crew_builder.decks.hands import HAND_SIZE
from crew_builder.render import theme
from crew_builder.ui.face_grid import CELL_PADDING, FOOTER_HEIGHT, FaceGrid, TileModel
from crew_builder.ui.paint import CENTER, paint_box, paint_text, smooth_painter

_UNLIMITED_HEIGHT = 100_000


class HandGrid(FaceGrid):
    """Shows a hand six cards to a row, with a numbered outline for each card that is still missing."""

    def __init__(self, tiles: TileModel) -> None:
        super().__init__("Hand")
        self._one_row = True
        self.setModel(tiles)
        self.setMouseTracking(True)

    def columns(self, width: int) -> int:
        return HAND_SIZE

    def limit_to_one_row(self, one_row: bool) -> None:
        """Fix the height at one row of cards or, if `one_row` is false, let it grow."""
        self._one_row = one_row
        height = self.gridSize().height() + 2
        self.setMinimumHeight(height)
        self.setMaximumHeight(height if one_row else _UNLIMITED_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.limit_to_one_row(self._one_row)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        width, height = self.gridSize().width(), self.gridSize().height()
        with smooth_painter(self.viewport()) as painter:
            for position in range(self.model().rowCount(), HAND_SIZE):
                slot = QRectF(position * width, 0, width, height).adjusted(
                    CELL_PADDING, CELL_PADDING, -CELL_PADDING, -FOOTER_HEIGHT
                )
                paint_box(painter, slot, theme.PANEL, theme.LINE, 9)
                paint_text(painter, slot, str(position + 1), 22, theme.FAINT, bold=True, align=CENTER)
