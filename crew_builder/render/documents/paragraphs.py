"""Players' text on a document: one paragraph that stays in the room it is given."""

import re
import unicodedata

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont

from crew_builder.render.canvas import Canvas, ems
from crew_builder.render.typeset import Lines, fit_lines

_LAST_LATIN = "\u024f"
_LONGEST = 400  # more than any field has room for
# Controls, halves of surrogate pairs, and the marks that turn the following text around.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    text = " ".join(_UNPRINTABLE.sub(" ", text).split())
    return unicodedata.normalize("NFC", text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…")


def write_fitted(
    canvas: Canvas, box: QRectF, text: str, ink: str, largest: int, smallest: int, bold: bool = False
) -> None:
    """Shrunk, then wrapped, and only then cut short."""
    most = max(1, int(box.height() / (smallest * 1.2)))
    for size in range(largest, smallest - 1, -1):
        lines = fit_lines(one_line(text), size, smallest, box.width(), most, bold)
        if lines.height <= box.height():
            break
    write_lines(canvas, box, lines, ink, bold)


def write_lines(canvas: Canvas, box: QRectF, lines: Lines, ink: str, bold: bool = False) -> None:
    """From the left of the box, and centred in its height."""
    canvas.painter.save()
    # Stacked accents can reach any distance from their line.
    canvas.painter.setClipRect(box.adjusted(-3, -3, 3, 3), Qt.ClipOperation.IntersectClip)
    canvas.write_with(ink, lines.size, bold)
    if max("".join(lines.texts), default="") > _LAST_LATIN:
        # Faces skip shaping for speed, but Arabic, Indic scripts and emoji need it.
        font = QFont(canvas.painter.font())
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        canvas.painter.setFont(font)
    baseline = box.center().y() - lines.height / 2 + lines.size * 0.96
    for index, text in enumerate(lines.texts):
        canvas.write(box.left(), baseline + index * lines.height / len(lines.texts), text)
    canvas.painter.restore()


def write_at(
    canvas: Canvas, x: float, baseline: float, text: str, ink: str, size: int, bold: bool = False
) -> float:
    """Our own words, which are known to fit. Returns where they end."""
    canvas.write_with(ink, size, bold)
    canvas.write(x, baseline, text)
    return x + ems(text, bold) * size


def write_before(
    canvas: Canvas, right: float, baseline: float, text: str, ink: str, size: int, bold: bool = False
) -> None:
    write_at(canvas, right - ems(text, bold) * size, baseline, text, ink, size, bold)
