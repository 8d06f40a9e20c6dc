"""Draws text on a document. Text that a player typed is cleaned, and kept inside the box it is given."""

import re
import unicodedata

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont

from crew_builder.render.canvas import Canvas
from crew_builder.render.fonts import width_in_ems
from crew_builder.render.text_layout import LINE_SPACING, FittedText, fit_text

_LAST_LATIN_LETTER = "\u024f"
_MAX_CHARACTERS = 400  # more than any field has room for
# Control characters, halves of surrogate pairs, and the marks that reverse the direction of later text.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def printable_line(text: str) -> str:
    """Return `text` as one line of limited length, with a space for anything that cannot be printed."""
    text = " ".join(_UNPRINTABLE.sub(" ", text).split())
    if len(text) > _MAX_CHARACTERS:
        text = f"{text[:_MAX_CHARACTERS]}…"
    return unicodedata.normalize("NFC", text)


def draw_in_box(
    canvas: Canvas, box: QRectF, text: str, ink: str, largest: int, smallest: int, bold: bool = False
) -> None:
    """Draw any text inside `box`, at a font size from `largest` down to `smallest`.

    Text that is too long is shrunk, then wrapped, and only then cut short.
    """
    max_lines = max(1, int(box.height() / (smallest * LINE_SPACING)))
    for size in range(largest, smallest - 1, -1):
        fitted = fit_text(printable_line(text), size, smallest, box.width(), max_lines, bold)
        if fitted.height <= box.height():
            break
    draw_fitted_text(canvas, box, fitted, ink, bold)


def draw_fitted_text(canvas: Canvas, box: QRectF, text: FittedText, ink: str, bold: bool = False) -> None:
    """Draw lines of text from the left of `box`, centred in its height."""
    canvas.painter.save()
    # Stacked accents can reach any distance from their line.
    canvas.painter.setClipRect(box.adjusted(-3, -3, 3, 3), Qt.ClipOperation.IntersectClip)
    canvas.set_text_style(ink, text.size, bold)
    if max("".join(text.lines), default="") > _LAST_LATIN_LETTER:
        # The faces' font skips shaping for speed, but Arabic, Indic scripts and emoji need it.
        font = QFont(canvas.painter.font())
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        canvas.painter.setFont(font)
    first_baseline = box.center().y() - text.height / 2 + text.size * 0.96
    for index, line in enumerate(text.lines):
        canvas.draw_text(box.left(), first_baseline + index * text.height / len(text.lines), line)
    canvas.painter.restore()


def draw_left_aligned(
    canvas: Canvas, left: float, baseline: float, text: str, ink: str, size: int, bold: bool = False
) -> float:
    """Draw one line of the app's own words, which are known to fit. Return the x where they end."""
    canvas.set_text_style(ink, size, bold)
    canvas.draw_text(left, baseline, text)
    return left + width_in_ems(text, bold) * size


def draw_right_aligned(
    canvas: Canvas, right: float, baseline: float, text: str, ink: str, size: int, bold: bool = False
) -> None:
    """Draw one line of the app's own words so that it ends at `right`."""
    draw_left_aligned(canvas, right - width_in_ems(text, bold) * size, baseline, text, ink, size, bold)
