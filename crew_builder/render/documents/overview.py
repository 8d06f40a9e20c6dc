"""The figures at the head of a deck's picture: RAM, card types and the cost curve."""

from PySide6.QtCore import QRectF

from crew_builder.cards.card import Color
from crew_builder.decks.deck import Deck
from crew_builder.decks.ram import Limits
from crew_builder.decks.summary import by_type, cost_curve, sell_tags
from crew_builder.render import theme
from crew_builder.render.canvas import Canvas
from crew_builder.render.color_shapes import paint_mark
from crew_builder.render.documents.paragraphs import write_at, write_before

_PADDING, _FIGURES = 32, 240
_LAST_COST = 9  # dearer cards share its bar


def paint_plate(canvas: Canvas, box: QRectF, ink: str, radius: float) -> None:
    canvas.fill_with(ink)
    canvas.painter.drawRoundedRect(box, radius, radius)


def paint_overview(canvas: Canvas, panel: QRectF, deck: Deck, ram: Limits) -> None:
    paint_plate(canvas, panel, theme.SURFACE, 14)
    inside = panel.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
    _paint_figures(canvas, inside, deck, ram)
    _paint_curve(canvas, inside.adjusted(_FIGURES + 2 * _PADDING, 0, 0, 0), deck)


def _paint_figures(canvas: Canvas, area: QRectF, deck: Deck, ram: Limits) -> None:
    limits = {color.value: limit for color, limit in ram.items() if limit and deck.format.uses_ram}
    counts = {heading: sum(pile.values()) for heading, pile in by_type(deck.main).items()}
    groups = {"RAM": limits, "MAIN DECK": {**counts, "Sell Tags": sell_tags(deck)}}
    step = min(36, (area.height() - 30) // (len(limits) + len(counts) + 2))
    x, y = area.left(), area.top() + 14
    for heading, figures in groups.items():
        if not figures:
            continue
        write_at(canvas, x, y, heading, theme.MUTED, 17, True)
        for name, figure in figures.items():
            y += step
            indent = 0
            if figures is limits:
                paint_mark(canvas.painter, QRectF(x, y - 18, 20, 20), Color(name))
                indent = 30
            write_at(canvas, x + indent, y, name, theme.SOFT, 23)
            write_before(canvas, x + _FIGURES, y, str(figure), theme.TEXT, 23, True)
        y += step + 12


def _paint_curve(canvas: Canvas, area: QRectF, deck: Deck) -> None:
    write_at(canvas, area.left(), area.top() + 14, "COST CURVE", theme.MUTED, 17, True)
    curve = cost_curve(deck)
    bars = {str(cost): curve[cost] for cost in range(0 if curve[0] else 1, _LAST_COST)}
    bars[f"{_LAST_COST}+"] = sum(copies for cost, copies in curve.items() if cost >= _LAST_COST)
    pitch, floor, tallest = area.width() / len(bars), area.bottom() - 30, max(1, *bars.values())
    for index, (cost, copies) in enumerate(bars.items()):
        high = max(3, (area.height() - 100) * copies / tallest)
        bar = QRectF(area.left() + index * pitch, floor - high, pitch - 12, high)
        paint_plate(canvas, bar, theme.ACCENT if copies else theme.LINE, 5)
        canvas.label(bar.center().x(), floor + 22, cost, theme.MUTED, 20)
        if copies:
            canvas.label(bar.center().x(), bar.top() - 18, str(copies), theme.TEXT, 22)
