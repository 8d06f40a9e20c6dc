from itertools import combinations

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from crew_builder.cards.card import Color
from crew_builder.render import theme
from crew_builder.render.color_shapes import color_shape_icon, paint_color_shape


def covered_pixels(color):
    """Return the pixels that the colour's shape covers in a box of 40 by 20."""
    image = QImage(40, 20, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        paint_color_shape(painter, QRectF(0, 0, 40, 20), color, "#000000")
    return {(x, y) for x in range(40) for y in range(20) if image.pixelColor(x, y).lightness() < 64}


def test_the_four_shapes_differ_in_one_ink(qapp):
    for one, other in combinations(Color, 2):
        assert len(covered_pixels(one) ^ covered_pixels(other)) >= 20, (one, other)


def test_a_shape_keeps_its_proportions_in_a_wide_space(qapp):
    assert all(10 <= x < 30 for color in Color for x, _ in covered_pixels(color))


def test_icons_have_the_pixels_for_a_dense_screen(qapp):
    for color in Color:
        image = color_shape_icon(color).pixmap(QSize(16, 16), 2.0).toImage()
        assert image.size() == QSize(32, 32)
        assert image.pixelColor(16, 16).name() == theme.COLORS[color]
