"""The picture at the head of a face: a motif for each type, varied by the card's id."""

from collections.abc import Callable
from math import cos, sin, tau
from random import Random
from zlib import crc32

from PySide6.QtCore import QLineF, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter

from crew_builder.cards.card import Card, CardType
from crew_builder.render.canvas import Canvas
from crew_builder.render.palette import mix

_Roll = Callable[[], float]
_SMOOTH = QPainter.RenderHint.Antialiasing


def paint_picture(canvas: Canvas, area: QRect, card: Card) -> None:
    painter = canvas.painter
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    painter.translate(area.topLeft())
    roll = Random(crc32(card.id.encode())).random
    _MOTIFS[card.type](canvas, area.width(), area.height(), card, roll)
    painter.restore()


def _tone(canvas: Canvas, card: Card, share: float) -> str:
    """The card's colour: dimmed below 1, lit above."""
    palette = canvas.palette
    if share < 1:
        return mix(palette.shade, palette.dusks[card.color], share)
    return mix(palette.glows[card.color], palette.shine, share - 1)


def _blocks(canvas: Canvas, ink: str, blocks: list[QRect]) -> None:
    canvas.painter.setRenderHint(_SMOOTH, False)
    canvas.fill_with(ink)
    canvas.painter.drawRects(blocks)


def _monogram(canvas: Canvas, x: float, y: float, card: Card, size: float) -> None:
    words = [word for word in card.name.split() if word[0].isalnum() and not word[0].islower()]
    initials = "".join(word[0] for word in words[:2])
    # Few sizes, since each new one loads a font.
    canvas.label(x, y, initials, _tone(canvas, card, 1.4), max(1, round(size / 3)) * 3)


def _skyline(canvas: Canvas, width: int, height: int, card: Card, roll: _Roll) -> None:
    unit = max(1, round(width / 110))
    radius = height * (0.24 + 0.13 * roll())
    sun = QPointF(width * (0.3 + 0.45 * roll()), height * 0.56)
    canvas.fill_with(_tone(canvas, card, (1, 1, 1.6, 0.95)[int(roll() * 4)]))
    canvas.painter.drawEllipse(sun, radius, radius)
    # Rolls never depend on the size, so a card has the same skyline in every view.
    far = [
        QRect(width * n // 9, int(height * (0.8 - 0.28 * roll())), width // 9 + 1, height) for n in range(9)
    ]
    _blocks(canvas, _tone(canvas, card, 0.22), far)
    near, windows, along = [], [], -0.02
    while along < 1:
        share, rise, lit = 0.09 + 0.08 * roll(), roll() ** 2, int(roll() * 5**12)
        x, wide, top = int(width * along), int(width * share), int(height * (0.84 - 0.5 * rise))
        near.append(QRect(x, top, wide, height))
        if rise > 0.5:
            near.append(QRect(x + 2 * unit, top - 2 * unit, wide - 4 * unit, 2 * unit))
            near.append(QRect(x + wide // 2, top - 6 * unit, (unit + 1) // 2, 4 * unit))
        for y in range(top + 2 * unit, height - unit, 5 * unit):
            lit, column = divmod(lit, 5)
            windows.append(QRect(x + unit + (wide - 4 * unit) * column // 4, y, 2 * unit, unit))
        along += share + 0.02 * (rise < 0.2)
    _blocks(canvas, _tone(canvas, card, 0.04), near)
    _blocks(canvas, _tone(canvas, card, 1), windows)


def _circuit(canvas: Canvas, width: int, height: int, card: Card, roll: _Roll) -> None:
    pins = 4 + int(roll() * 2)
    pitch = max(2, round(height * 0.42 / pins))
    half, reach = pitch * (pins + 1) // 2, int(height * (0.24 + 0.12 * roll()))
    x, y = int(width * (0.36 + 0.28 * roll())), int(height * 0.6)
    pad = max(2, round(width / 48))
    traces, pads = [], []
    for side in (-1, 1):
        for pin in range(pins):
            lane = pin - (pins - 1) / 2
            start, level = x + side * reach, y + round(lane * pitch)
            # Outer traces turn first, so that none cross.
            turn = start + side * pitch * (pins - abs(lane) * 1.6)
            spread = round(lane * pitch * 0.9)
            straight = turn + side * abs(spread)
            end = int(straight + side * width * 0.34 * roll())
            traces += [
                QLineF(start, level, turn, level),
                QLineF(turn, level, straight, level + spread),
                QLineF(straight, level + spread, end, level + spread),
            ]
            pads.append(QRect(end - pad // 2, level + spread - pad // 2, pad, pad))
    for left in range(x - reach + pitch, x + reach - pitch // 2, pitch):
        end = int((y - half) * (0.15 + 0.7 * roll()))
        traces.append(QLineF(left, end, left, height))
    canvas.stroke_with(_tone(canvas, card, 0.99), max(1, round(width / 185)))
    canvas.painter.translate(0.5, 0.5)
    canvas.painter.drawLines(traces)
    canvas.painter.translate(-0.5, -0.5)
    chip, rim = QRect(x - reach, y - half, 2 * reach, 2 * half), pad // 2
    _blocks(canvas, _tone(canvas, card, 1), [*pads, chip])
    _blocks(canvas, _tone(canvas, card, 0.08), [chip.adjusted(rim, rim, -rim, -rim)])
    _monogram(canvas, x, y, card, min(half, reach * 0.85))


def _waveform(canvas: Canvas, width: int, height: int, card: Card, roll: _Roll) -> None:
    pitch = max(3, round(width / (18 + 28 * roll())))
    bar, middle = round(pitch * 0.6), int(height * 0.62)
    slow, fast, shift = 3 + 8 * roll(), 12 + 22 * roll(), tau * roll()
    standing = roll() < 0.4  # a spectrum on the floor instead of a mirrored wave
    echoes: list[QRect] = []
    bars: list[QRect] = []
    peaks: list[QRect] = []
    for x in range(pitch // 2, width, pitch):
        along = x / width
        level = abs(0.68 * sin(along * slow + shift) + 0.32 * sin(along * fast)) * sin(along * 2.6 + 0.27)
        swing = int(height * 0.33 * level) + 1
        echo = int(swing * 1.25 + height * 0.14 * roll())
        echoes.append(QRect(x, height - 2 * echo if standing else middle - echo, bar, 2 * echo))
        top = height - 2 * swing if standing else middle - swing
        (peaks if level > 0.6 else bars).append(QRect(x, top, bar, 2 * swing))
    _blocks(canvas, _tone(canvas, card, 0.7), echoes)
    _blocks(canvas, _tone(canvas, card, 1), bars)
    _blocks(canvas, _tone(canvas, card, 1.55), peaks)


def _sunburst(canvas: Canvas, width: int, height: int, rays: int, ink: str) -> None:
    centre = QPointF(width / 2, height / 2)
    outline = []
    for ray in range(rays):
        edges = ((ray - 0.2) * tau / rays, (ray + 0.2) * tau / rays)
        outline += [centre, *(centre + QPointF(cos(a), sin(a)) * width * 0.7 for a in edges)]
    # Translucent, so that it vanishes where it crosses the border's corners.
    glow = QColor(ink)
    glow.setAlphaF(0.36)
    canvas.painter.setPen(Qt.PenStyle.NoPen)
    canvas.painter.setBrush(glow)
    canvas.painter.drawPolygon(outline)


def _halo(canvas: Canvas, width: int, height: int, card: Card, roll: _Roll) -> None:
    painter = canvas.painter
    x, y, radius = width / 2, height * 0.56, height * 0.28
    rays, reach = (10, 14, 20)[int(roll() * 3)], round(width * 0.42)
    canvas.stamp(_sunburst, 0, y - reach, width, 2 * reach, rays, _tone(canvas, card, 1))
    # Never four sides: that would be another colour's mark.
    sides = (5, 6, 8)[int(roll() * 3)]
    angles = [(corner / sides - 0.25) * tau for corner in range(sides)]
    for scale, share in ((1.22, 1.5), (1.12, 0.08)):
        canvas.fill_with(_tone(canvas, card, share))
        painter.drawConvexPolygon(
            [QPointF(x + radius * scale * cos(a), y + radius * scale * sin(a)) for a in angles]
        )
    _monogram(canvas, x, y, card, radius * 0.82)


_MOTIFS = {
    CardType.UNIT: _skyline,
    CardType.GEAR: _circuit,
    CardType.PROGRAM: _waveform,
    CardType.LEGEND: _halo,
}
