"""The panel at the top of a deck's picture: RAM, the counts of card types, and the cost curve."""

from PySide6.QtCore import QRectF

from crew_builder.cards.card import Color
from crew_builder.decks.deck import Deck
from crew_builder.decks.ram import RamByColor
from crew_builder.decks.summary import cost_curve, count_sell_tags, group_by_type
from crew_builder.render import theme
from crew_builder.render.canvas import Canvas
from crew_builder.render.color_shapes import paint_color_shape
from crew_builder.render.documents.text import draw_left_aligned, draw_right_aligned

_PADDING = 32
_TABLE_WIDTH = 240
_LAST_COST = 9  # cards that cost more share its bar


def paint_overview(canvas: Canvas, panel: QRectF, deck: Deck, ram: RamByColor) -> None:
    """Paint the panel, with a table of numbers on its left and the cost curve on its right."""
    canvas.fill_rounded_rect(panel, 14, theme.SURFACE)
    inside = panel.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
    _paint_table(canvas, inside, deck, ram)
    _paint_cost_curve(canvas, inside.adjusted(_TABLE_WIDTH + 2 * _PADDING, 0, 0, 0), deck)


def _paint_table(canvas: Canvas, area: QRectF, deck: Deck, ram: RamByColor) -> None:
    """Paint the RAM of each colour, if the format uses RAM, and then the main deck's counts."""
    ram_rows = {color.value: limit for color, limit in ram.items() if limit and deck.format.uses_ram}
    count_rows = {card_type: sum(pile.values()) for card_type, pile in group_by_type(deck.main).items()}
    count_rows["Sell Tags"] = count_sell_tags(deck)
    row_height = min(36, (area.height() - 30) // (len(ram_rows) + len(count_rows) + 1))
    x, y = area.left(), area.top() + 14
    for heading, rows in (("RAM", ram_rows), ("MAIN DECK", count_rows)):
        if not rows:
            continue
        draw_left_aligned(canvas, x, y, heading, theme.MUTED, 17, bold=True)
        for name, number in rows.items():
            y += row_height
            indent = 0
            if rows is ram_rows:
                paint_color_shape(canvas.painter, QRectF(x, y - 18, 20, 20), Color(name))
                indent = 30
            draw_left_aligned(canvas, x + indent, y, name, theme.SOFT, 23)
            draw_right_aligned(canvas, x + _TABLE_WIDTH, y, str(number), theme.TEXT, 23, bold=True)
        y += row_height + 12


def _paint_cost_curve(canvas: Canvas, area: QRectF, deck: Deck) -> None:
    """Paint a bar for each cost. Cost 0 gets one only if the deck has such a card."""
    draw_left_aligned(canvas, area.left(), area.top() + 14, "COST CURVE", theme.MUTED, 17, bold=True)
    curve = cost_curve(deck)
    first_cost = 0 if curve[0] else 1
    bars = {str(cost): curve[cost] for cost in range(first_cost, _LAST_COST)}
    bars[f"{_LAST_COST}+"] = sum(copies for cost, copies in curve.items() if cost >= _LAST_COST)
    spacing = area.width() / len(bars)
    bottom = area.bottom() - 30
    most_copies = max(1, *bars.values())
    for index, (cost, copies) in enumerate(bars.items()):
        height = max(3, (area.height() - 100) * copies / most_copies)
        bar = QRectF(area.left() + index * spacing, bottom - height, spacing - 12, height)
        canvas.fill_rounded_rect(bar, 5, theme.ACCENT if copies else theme.LINE)
        canvas.draw_label(bar.center().x(), bottom + 22, cost, theme.MUTED, 20)
        if copies:
            canvas.draw_label(bar.center().x(), bar.top() - 18, str(copies), theme.TEXT, 22)
