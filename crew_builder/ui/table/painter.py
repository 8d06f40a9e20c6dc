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
from crew_builder.ui.table.spots import Spot, SpotKind


def paint_ring(painter: QPainter, rect: QRectF, color: str, width: float = 2) -> None:
    """Outline a spot, to show that it is selected or can be chosen."""
    painter.setPen(QPen(QColor(color), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(-1, -1, 1, 1), 7, 7)


def paint_spot(painter: QPainter, spot: Spot, view: View) -> None:
    mine = spot.side is view.you
    color = theme.ACCENT if mine else theme.RIVAL
    match spot.kind:
        case SpotKind.FIELD:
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
        case SpotKind.GIG_AREA:
            _paint_gig_area(painter, spot, color)
        case SpotKind.PILE:
            _paint_pile(painter, spot)
        case SpotKind.GIG if spot.gig:
            paint_die(painter, spot.rect.adjusted(0, 0, 0, -10), spot.gig.sides, spot.gig.value, color)
            name = spot.rect.adjusted(0, spot.rect.height() - 12, 0, 0)
            paint_text(painter, name, f"d{spot.gig.sides}", 9, theme.SOFT, align=CENTER)
        case SpotKind.FIXER:
            paint_die(painter, spot.rect, spot.number, None, theme.TEXT if spot.choices else theme.MUTED)
        case SpotKind.LEGEND if spot.piece:
            _paint_legend(painter, spot, spot.piece)
        case SpotKind.GEAR if spot.piece:
            _paint_gear(painter, spot, spot.piece)
        case _:
            _paint_card(painter, spot, view)


def _paint_gig_area(painter: QPainter, spot: Spot, color: str) -> None:
    paint_box(painter, spot.rect, theme.SURFACE)
    side = spot.side
    foot = spot.rect.adjusted(7, spot.rect.height() - 23, -23 * len(side.fixer), -3)
    count_width = paint_text(painter, foot, f"Gigs {len(side.gigs)}", 12, color, bold=True)
    foot.setLeft(foot.x() + count_width + 8)
    paint_text(painter, foot, f"Street Cred {side.street_cred or 'none'}", 11, theme.SOFT)


def _paint_pile(painter: QPainter, spot: Spot) -> None:
    rect, side = spot.rect, spot.side
    paint_box(painter, rect, theme.SURFACE)
    top, foot = rect.adjusted(0, 4, 0, -22), rect.adjusted(0, rect.height() - 24, 0, -4)
    if spot.text == "Eddies":
        paint_text(painter, top, f"{side.money} €$", 20, theme.BRAND, bold=True, align=CENTER)
        paint_text(painter, foot, f"Eddies {side.ready_eddies}/{spot.number}", 11, theme.MUTED, align=CENTER)
    else:
        paint_text(painter, top, str(spot.number), 17, theme.SOFT, bold=True, align=CENTER)
        paint_text(painter, foot, spot.text, 11, theme.MUTED, align=CENTER)


def _paint_legend(painter: QPainter, spot: Spot, legend: Piece) -> None:
    rect, card = spot.rect, spot.card
    color = theme.COLORS[card.color] if card and legend.face_up else theme.FAINT
    paint_box(
        painter, rect, theme.PANEL if legend.spent else theme.RAISED, theme.LINE if legend.spent else color
    )
    name, subtitle, state = (QRectF(rect.x() + 6, rect.y() + y, rect.width() - 9, 15) for y in (3, 17, 32))
    name_color = theme.MUTED if legend.spent else theme.TEXT
    paint_text(painter, name, card.name if card else "Legend", 11, name_color, bold=True)
    paint_text(painter, subtitle, card.subtitle if card and legend.face_up else "Face-down", 10, theme.MUTED)
    if card:
        paint_color_shape(painter, centered_square(state.right() - 10, state, 8), card.color)
    if legend.spent:
        _paint_badge(painter, state, "SPENT", theme.MUTED)


def _paint_gear(painter: QPainter, spot: Spot, gear: Piece) -> None:
    paint_box(painter, spot.rect, theme.BACKGROUND, theme.COLORS[gear.card.color], 3)
    power = sum(each.card.power or 0 for each in (gear, *spot.stacked_gear))
    text_rect = spot.rect.adjusted(4, 0, -3, 0)
    power_width = paint_text(painter, text_rect, f"+{power}", 10, bold=True, align=RIGHT)
    text_rect.setRight(text_rect.right() - power_width - 2)
    paint_text(
        painter,
        text_rect,
        f"{len(spot.stacked_gear) + 1} Gear" if spot.stacked_gear else gear.card.name,
        10,
        theme.SOFT,
    )


def _paint_badge(painter: QPainter, line: QRectF, text: str, color: str) -> float:
    """Paint a small label at the left of the line, and return its width."""
    painter.setFont(theme.font(9, True))
    badge = QRectF(
        line.x(), line.y(), min(painter.fontMetrics().horizontalAdvance(text) + 10, line.width()), 14
    )
    paint_box(painter, badge, color, radius=4)
    paint_text(painter, badge, text, 9, theme.BACKGROUND, bold=True, align=CENTER)
    return badge.width()


def _paint_card(painter: QPainter, spot: Spot, view: View) -> None:
    rect, unit = spot.rect, spot.piece
    if spot.card is None:
        return
    face = face_pixmap(spot.card, int(rect.width()), int(rect.height()), painter.device().devicePixelRatioF())
    painter.drawPixmap(rect.topLeft(), face)
    if unit is not None:
        _paint_unit_state(painter, rect, unit, view)
    elif view.decision and view.decision.ask in (Ask.MAIN, Ask.REACT, Ask.CARD) and not spot.choices:
        paint_box(painter, rect, "#600e1016")  # dims a card that cannot be chosen


def _power_color(unit: Piece) -> str:
    printed = unit.card.power or 0
    if unit.power == printed:
        return theme.TEXT
    return theme.GOOD if unit.power > printed else theme.DANGER


def _state_badges(unit: Piece, view: View) -> list[tuple[str, str]]:
    """Return the text and colour of each badge for the Unit's foot, the most important first."""
    badges = []
    if attack := view.attack:
        if attack.attacker is unit:
            badges.append(("ATTACKS", theme.DANGER))
        elif attack.target is unit:
            badges.append(("TARGET", theme.DANGER))
    if unit.spent:
        badges.append(("SPENT", theme.MUTED))
    if unit.lag:
        badges.append(("LAG", theme.WARNING))
    return badges


def _paint_unit_state(painter: QPainter, rect: QRectF, unit: Piece, view: View) -> None:
    """Paint over a Unit's face: its power, the badges that fit, and its latest mark."""
    if unit.spent:
        paint_box(painter, rect, "#800e1016")
    foot = QRectF(rect.x() + 2, rect.bottom() - 24, rect.width() - 4, 22)
    paint_box(painter, foot, theme.SURFACE, radius=5)
    power_width = paint_text(
        painter, foot.adjusted(0, 0, -4, 0), str(unit.power), 17, _power_color(unit), bold=True, align=RIGHT
    )
    room = foot.adjusted(2, 4, -power_width - 6, 0)
    for text, color in _state_badges(unit, view):
        if room.width() > 6 * len(text) + 8:
            badge_width = _paint_badge(painter, room, text, color)
            room.setLeft(room.x() + badge_width + 2)
    if marks := [mark for mark in unit.marks if mark != WENT_SOLO]:
        _paint_badge(
            painter, QRectF(rect.x() + 3, rect.y() + 2, rect.width() - 6, 14), marks[-1], theme.WARNING
        )
