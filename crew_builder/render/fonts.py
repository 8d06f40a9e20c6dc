"""The font of faces and documents, and the width of text in it."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF

from crew_builder.render import theme

_MEASURING_SIZE = 100  # text is measured once, at this many pixels, and scaled to other sizes


@lru_cache(maxsize=256)
def face_font(size: int, bold: bool) -> QFont:
    """Return the theme's font at `size` pixels, set up so that `width_in_ems` holds for it."""
    font = QFont(theme.font(size))
    font.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    # Unhinted widths grow in step with the size, so one measurement serves every size and device.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping | QFont.StyleStrategy.NoSubpixelAntialias)
    return font


@lru_cache(maxsize=2)
def _metrics(bold: bool) -> QFontMetricsF:
    return QFontMetricsF(face_font(_MEASURING_SIZE, bold))


@lru_cache(maxsize=8192)
def width_in_ems(text: str, bold: bool = False) -> float:
    """Return the width of `text` at a font size of 1. Multiply it by a font size to get pixels."""
    return _metrics(bold).horizontalAdvance(text) / _MEASURING_SIZE


def elide(text: str, size: int, width: float, bold: bool = False) -> str:
    """Return `text`, cut short with "…" if it is wider than `width` at this font size."""
    if width_in_ems(text, bold) * size <= width:
        return text
    return _metrics(bold).elidedText(text, Qt.TextElideMode.ElideRight, width / size * _MEASURING_SIZE)
