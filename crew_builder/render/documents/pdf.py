"""A PDF in memory, painted in true lengths."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from crew_builder.render.canvas import Canvas
from crew_builder.render.documents.paragraphs import one_line
from crew_builder.render.palette import PRINT

MM = 5  # units to the millimetre, which makes a card 315 wide: enough for a face in full detail

_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def page_size(paper: str) -> QSizeF:
    return QPageSize(_PAPERS[paper]).size(QPageSize.Unit.Millimeter) * MM


def make_pdf(title: str, paper: str, pages: Iterable[Callable[[Canvas], None]]) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(one_line(title))
    writer.setCreator("Crew Builder")
    writer.setPageSize(QPageSize(_PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        dots = writer.resolution() / 25.4 / MM
        painter.scale(dots, dots)
        for number, paint in enumerate(pages):
            if number:
                writer.newPage()
            paint(Canvas(painter, PRINT))
    return bytes(buffer.data().data())
