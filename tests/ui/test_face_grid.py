from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from crew_builder.ui.face_grid import CardTile, FaceDelegate, TileModel


def test_a_row_with_no_room_paints_nothing_and_raises_no_warning(qapp, qtlog, pool):
    model, image = TileModel(), QImage(50, 50, QImage.Format.Format_RGB32)
    model.show([CardTile(pool.cards[0], dim_reason="Needs more RAM")])
    image.fill(QColor("black"))
    blank = image.copy()
    with QPainter(image) as painter:
        FaceDelegate().paint(painter, QStyleOptionViewItem(), model.index(0))
    assert image == blank
    assert qtlog.records == []
