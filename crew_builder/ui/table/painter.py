"""Paints each spot of the table."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from crew_builder.game.choices import Ask
from crew_builder.game.marks import WENT_SOLO
from crew_builder.game.piece import Piece
from crew_builder.game.view import View
from crew_builder.render import theme
from crew_builder.render.color_shapes import paint_color_shape
from crew_builder.render.dice import paint_die
from crew_builder.render.faces import face_pixmap
from crew_builder.ui.paint import CENTER, RIGHT, centered_square, paint_box, paint_text
from crew_builder.ui.table.spots import Kind, Spot


def ring(painter: QPainter, rect: QRectF, color: str, width: float = 2) -> None:
    painter.setPen(QPen(QColor(color), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(-1, -1, 1, 1), 7, 7)


def paint_spot(painter: QPainter, spot: Spot, view: View) -> None:
    mine = spot.side is view.you
    ink = theme.ACCENT if mine else theme.RIVAL
    match spot.kind:
        case Kind.FIELD:
            paint_box(painter, spot.rect, theme.PANEL, radius=8)
            if not spot.side.field:
                paint_text(
                    painter,
                    spot.rect,
                    "Your field" if mine else "Rival's field",
                    13,
                    theme.FAINT,
                    align=CENTER,
                )
        case Kind.GIG_AREA:
            _gig_area(painter, spot, ink)
        case Kind.PILE:
            _pile(painter, spot)
        case Kind.GIG if spot.gig:
            paint_die(painter, spot.rect.adjusted(0, 0, 0, -10), spot.gig.sides, spot.gig.value, ink)
            name = spot.rect.adjusted(0, spot.rect.height() - 12, 0, 0)
            paint_text(painter, name, f"d{spot.gig.sides}", 9, theme.SOFT, align=CENTER)
        case Kind.FIXER:
            paint_die(painter, spot.rect, spot.number, None, theme.TEXT if spot.choices else theme.MUTED)
        case Kind.LEGEND if spot.piece:
            _legend(painter, spot, spot.piece)
        case Kind.GEAR if spot.piece:
            _gear(painter, spot, spot.piece)
        case _:
            _face(painter, spot, view)


def _gig_area(painter: QPainter, spot: Spot, ink: str) -> None:
    paint_box(painter, spot.rect, theme.SURFACE)
    side, foot = spot.side, spot.rect.adjusted(7, spot.rect.height() - 23, -23 * len(spot.side.fixer), -3)
    foot.setLeft(foot.x() + paint_text(painter, foot, f"Gigs {len(side.gigs)}", 12, ink, bold=True) + 8)
    paint_text(painter, foot, f"Street Cred {side.street_cred or 'none'}", 11, theme.SOFT)


def _pile(painter: QPainter, spot: Spot) -> None:
    rect, side = spot.rect, spot.side
    paint_box(painter, rect, theme.SURFACE)
    top, foot = rect.adjusted(0, 4, 0, -22), rect.adjusted(0, rect.height() - 24, 0, -4)
    if spot.text == "Eddies":
        paint_text(painter, top, f"{side.money} €$", 20, theme.BRAND, bold=True, align=CENTER)
        paint_text(painter, foot, f"Eddies {side.ready_eddies}/{spot.number}", 11, theme.MUTED, align=CENTER)
    else:
        paint_text(painter, top, str(spot.number), 17, theme.SOFT, bold=True, align=CENTER)
        paint_text(painter, foot, spot.text, 11, theme.MUTED, align=CENTER)


def _legend(painter: QPainter, spot: Spot, legend: Piece) -> None:
    rect, card = spot.rect, spot.card
    ink = theme.COLORS[card.color] if card and legend.face_up else theme.FAINT
    paint_box(
        painter, rect, theme.PANEL if legend.spent else theme.RAISED, theme.LINE if legend.spent else ink
    )
    name, subtitle, state = (QRectF(rect.x() + 6, rect.y() + y, rect.width() - 9, 15) for y in (3, 17, 32))
    text = theme.MUTED if legend.spent else theme.TEXT
    paint_text(painter, name, card.name if card else "Legend", 11, text, bold=True)
    paint_text(painter, subtitle, card.subtitle if card and legend.face_up else "Face-down", 10, theme.MUTED)
    if card:
        paint_color_shape(painter, centered_square(state.right() - 10, state, 8), card.color)
    if legend.spent:
        _badge(painter, state, "SPENT", theme.MUTED)


def _gear(painter: QPainter, spot: Spot, gear: Piece) -> None:
    paint_box(painter, spot.rect, theme.BACKGROUND, theme.COLORS[gear.card.color], 3)
    power = sum(each.card.power or 0 for each in (gear, *spot.more))
    words = spot.rect.adjusted(4, 0, -3, 0)
    words.setRight(words.right() - paint_text(painter, words, f"+{power}", 10, bold=True, align=RIGHT) - 2)
    paint_text(painter, words, f"{len(spot.more) + 1} Gear" if spot.more else gear.card.name, 10, theme.SOFT)


def _badge(painter: QPainter, line: QRectF, text: str, color: str) -> float:
    """At the left of the line. Returns its width."""
    painter.setFont(theme.font(9, True))
    badge = QRectF(
        line.x(), line.y(), min(painter.fontMetrics().horizontalAdvance(text) + 10, line.width()), 14
    )
    paint_box(painter, badge, color, radius=4)
    paint_text(painter, badge, text, 9, theme.BACKGROUND, bold=True, align=CENTER)
    return badge.width()


def _face(painter: QPainter, spot: Spot, view: View) -> None:
    rect, unit = spot.rect, spot.piece
    if spot.card is None:
        return
    face = face_pixmap(spot.card, int(rect.width()), int(rect.height()), painter.device().devicePixelRatioF())
    painter.drawPixmap(rect.topLeft(), face)
    if unit is None:
        if view.decision and view.decision.ask in (Ask.MAIN, Ask.REACT, Ask.CARD) and not spot.choices:
            paint_box(painter, rect, "#600e1016")
        return
    if unit.spent:
        paint_box(painter, rect, "#800e1016")
    foot = QRectF(rect.x() + 2, rect.bottom() - 24, rect.width() - 4, 22)
    paint_box(painter, foot, theme.SURFACE, radius=5)
    printed = unit.card.power or 0
    ink = theme.GOOD if unit.power > printed else theme.DANGER if unit.power < printed else theme.TEXT
    room = foot.adjusted(
        2,
        4,
        -paint_text(painter, foot.adjusted(0, 0, -4, 0), str(unit.power), 17, ink, bold=True, align=RIGHT)
        - 6,
        0,
    )
    attack = view.attack
    role = (
        "ATTACKS"
        if attack and attack.attacker is unit
        else "TARGET"
        if attack and attack.target is unit
        else ""
    )
    states = [(role, theme.DANGER), ("SPENT" * unit.spent, theme.MUTED), ("LAG" * unit.lag, theme.WARNING)]
    for text, color in states:
        if text and room.width() > 6 * len(text) + 8:
            room.setLeft(room.x() + _badge(painter, room, text, color) + 2)
    if marks := [mark for mark in unit.marks if mark != WENT_SOLO]:
        _badge(painter, QRectF(rect.x() + 3, rect.y() + 2, rect.width() - 6, 14), marks[-1], theme.WARNING)
