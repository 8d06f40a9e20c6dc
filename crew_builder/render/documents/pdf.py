"""Makes a PDF in memory, from pages that are painted in real lengths."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from crew_builder.render.canvas import Canvas
from crew_builder.render.documents.text import printable_line
from crew_builder.render.palette import PRINT

# A page is painted in units of which this many make a millimetre.
# So a card is 315 units wide, which is enough for a face in full detail.
MM = 5
_MM_PER_INCH = 25.4

_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def page_size(paper: str) -> QSizeF:
    """Return the size of "a4" or "letter" paper, in the units that pages are painted in."""
    return QPageSize(_PAPERS[paper]).size(QPageSize.Unit.Millimeter) * MM


def make_pdf(title: str, paper: str, pages: Iterable[Callable[[Canvas], None]]) -> bytes:
    """Return the bytes of a PDF. Each of `pages` is a function that paints one page."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printable_line(title))
    writer.setCreator("Crew Builder")
    writer.setPageSize(QPageSize(_PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        dots_per_unit = writer.resolution() / _MM_PER_INCH / MM
        painter.scale(dots_per_unit, dots_per_unit)
        for index, paint_page in enumerate(pages):
            if index > 0:
                writer.newPage()
            paint_page(Canvas(painter, PRINT))
    return bytes(buffer.data().data())
