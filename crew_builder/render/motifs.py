"""The picture on a face without downloaded art: a motif for each type of card, varied by the card's id.

Units get a skyline, Gear a circuit, Programs a waveform, and Legends an emblem. Each motif is painted
from 0, 0 and takes its variety from `random()`, which gives numbers from 0 to 1. The numbers are the
same every time for one card, so adding or reordering a call changes every picture of that type.
"""

from collections.abc import Callable
from math import cos, sin, tau
from random import Random
from zlib import crc32

from PySide6.QtCore import QLineF, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter

from crew_builder.cards.card import Card, CardType
from crew_builder.render.canvas import Canvas
from crew_builder.render.palette import mix

_NextRandom = Callable[[], float]
_ANTIALIASING = QPainter.RenderHint.Antialiasing
_DISTANT_BUILDINGS = 9
_WINDOWS_PER_FLOOR = 5


def paint_motif(canvas: Canvas, area: QRect, card: Card) -> None:
    """Paint the card's motif in `area`, over the sky that the frame has left there."""
    painter = canvas.painter
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    painter.translate(area.topLeft())
    random = Random(crc32(card.id.encode())).random
    _MOTIFS[card.type](canvas, area.width(), area.height(), card, random)
    painter.restore()


def _card_ink(canvas: Canvas, card: Card, brightness: float) -> str:
    """Return the card's colour at a brightness: 0 is the palette's shade, 1 the colour, 2 its highlight."""
    palette = canvas.palette
    if brightness < 1:
        return mix(palette.shade, palette.sky_colors[card.color], brightness)
    return mix(palette.motif_colors[card.color], palette.highlight, brightness - 1)


def _fill_rects(canvas: Canvas, ink: str, rects: list[QRect]) -> None:
    canvas.painter.setRenderHint(_ANTIALIASING, False)
    canvas.set_fill(ink)
    canvas.painter.drawRects(rects)


def _paint_initials(canvas: Canvas, x: float, y: float, card: Card, size: float) -> None:
    """Paint up to two initials of the card's name, centred on x, y. Words such as "of" are skipped."""
    words = [word for word in card.name.split() if word[0].isalnum() and not word[0].islower()]
    initials = "".join(word[0] for word in words[:2])
    font_size = max(1, round(size / 3)) * 3  # a multiple of 3, because each new size loads a font
    canvas.draw_label(x, y, initials, _card_ink(canvas, card, 1.4), font_size)


def _paint_skyline(canvas: Canvas, width: int, height: int, card: Card, random: _NextRandom) -> None:
    """Paint a sun, distant buildings, and near ones with lit windows.

    The calls to `random` never depend on the size, so a card has the same skyline in every view.
    """
    sun_radius = height * (0.24 + 0.13 * random())
    sun_center = QPointF(width * (0.3 + 0.45 * random()), height * 0.56)
    sun_brightness = (1, 1, 1.6, 0.95)[int(random() * 4)]
    canvas.set_fill(_card_ink(canvas, card, sun_brightness))
    canvas.painter.drawEllipse(sun_center, sun_radius, sun_radius)

    distant = []
    for index in range(_DISTANT_BUILDINGS):
        left, top = width * index // _DISTANT_BUILDINGS, int(height * (0.8 - 0.28 * random()))
        distant.append(QRect(left, top, width // _DISTANT_BUILDINGS + 1, height))
    _fill_rects(canvas, _card_ink(canvas, card, 0.22), distant)

    buildings, windows = _near_buildings(width, height, random)
    _fill_rects(canvas, _card_ink(canvas, card, 0.04), buildings)
    _fill_rects(canvas, _card_ink(canvas, card, 1), windows)


def _near_buildings(width: int, height: int, random: _NextRandom) -> tuple[list[QRect], list[QRect]]:
    """Return a row of buildings across the picture, and their lit windows: one on each floor."""
    unit = max(1, round(width / 110))  # the height of a window
    buildings, windows = [], []
    position = -0.02  # as a share of the width
    while position < 1:
        width_share = 0.09 + 0.08 * random()
        tallness = random() ** 2  # squared, so that most buildings are low
        # One number serves all floors: each of its digits in base 5 says which window is lit on one.
        lit_windows = int(random() * _WINDOWS_PER_FLOOR**12)
        left, top = int(width * position), int(height * (0.84 - 0.5 * tallness))
        building_width = int(width * width_share)
        buildings.append(QRect(left, top, building_width, height))
        if tallness > 0.5:
            roof = QRect(left + 2 * unit, top - 2 * unit, building_width - 4 * unit, 2 * unit)
            mast = QRect(left + building_width // 2, top - 6 * unit, (unit + 1) // 2, 4 * unit)
            buildings += [roof, mast]
        first_window_x, window_span = left + unit, building_width - 4 * unit
        for y in range(top + 2 * unit, height - unit, 5 * unit):
            lit_windows, column = divmod(lit_windows, _WINDOWS_PER_FLOOR)
            x = first_window_x + window_span * column // (_WINDOWS_PER_FLOOR - 1)
            windows.append(QRect(x, y, 2 * unit, unit))
        gap = 0.02 if tallness < 0.2 else 0
        position += width_share + gap
    return buildings, windows


def _paint_circuit(canvas: Canvas, width: int, height: int, card: Card, random: _NextRandom) -> None:
    """Paint a chip with the card's initials, and traces that fan out from its pins to small pads."""
    pins_per_side = 4 + int(random() * 2)
    pin_spacing = max(2, round(height * 0.42 / pins_per_side))
    half_height = pin_spacing * (pins_per_side + 1) // 2
    half_width = int(height * (0.24 + 0.12 * random()))
    center_x, center_y = int(width * (0.36 + 0.28 * random())), int(height * 0.6)
    pad_size = max(2, round(width / 48))

    traces, pads = [], []
    for direction in (-1, 1):  # to the left, then to the right
        for pin in range(pins_per_side):
            # A trace runs level, then diagonally, then level again. Outer ones turn first, so none cross.
            from_middle = pin - (pins_per_side - 1) / 2
            start_x, start_y = center_x + direction * half_width, center_y + round(from_middle * pin_spacing)
            end_y = start_y + round(from_middle * pin_spacing * 0.9)
            first_turn_x = start_x + direction * pin_spacing * (pins_per_side - abs(from_middle) * 1.6)
            second_turn_x = first_turn_x + direction * abs(end_y - start_y)
            end_x = int(second_turn_x + direction * width * 0.34 * random())
            traces += [
                QLineF(start_x, start_y, first_turn_x, start_y),
                QLineF(first_turn_x, start_y, second_turn_x, end_y),
                QLineF(second_turn_x, end_y, end_x, end_y),
            ]
            pads.append(QRect(end_x - pad_size // 2, end_y - pad_size // 2, pad_size, pad_size))
    chip_left, chip_top = center_x - half_width, center_y - half_height
    # Upright traces pass behind the chip.
    for x in range(chip_left + pin_spacing, center_x + half_width - pin_spacing // 2, pin_spacing):
        top = int(chip_top * (0.15 + 0.7 * random()))
        traces.append(QLineF(x, top, x, height))

    canvas.set_outline(_card_ink(canvas, card, 0.99), max(1, round(width / 185)))
    canvas.painter.translate(0.5, 0.5)  # a thin line is sharp only along the middle of its pixels
    canvas.painter.drawLines(traces)
    canvas.painter.translate(-0.5, -0.5)
    chip, rim = QRect(chip_left, chip_top, 2 * half_width, 2 * half_height), pad_size // 2
    _fill_rects(canvas, _card_ink(canvas, card, 1), [*pads, chip])
    _fill_rects(canvas, _card_ink(canvas, card, 0.08), [chip.adjusted(rim, rim, -rim, -rim)])
    _paint_initials(canvas, center_x, center_y, card, min(half_height, half_width * 0.85))


def _paint_waveform(canvas: Canvas, width: int, height: int, card: Card, random: _NextRandom) -> None:
    """Paint a sound wave as bars, each with a dim, taller one behind it. The loudest are brighter."""
    spacing = max(3, round(width / (18 + 28 * random())))
    bar_width, middle = round(spacing * 0.6), int(height * 0.62)
    slow_frequency = 3 + 8 * random()
    fast_frequency = 12 + 22 * random()
    phase = tau * random()
    stands_on_floor = random() < 0.4  # otherwise the bars are centred on `middle`
    dim_bars: list[QRect] = []
    bars: list[QRect] = []
    loud_bars: list[QRect] = []
    for x in range(spacing // 2, width, spacing):
        position = x / width
        wave = 0.68 * sin(position * slow_frequency + phase) + 0.32 * sin(position * fast_frequency)
        fade_at_ends = sin(position * 2.6 + 0.27)
        loudness = abs(wave) * fade_at_ends
        half_height = int(height * 0.33 * loudness) + 1
        dim_half_height = int(half_height * 1.25 + height * 0.14 * random())
        if stands_on_floor:
            top, dim_top = height - 2 * half_height, height - 2 * dim_half_height
        else:
            top, dim_top = middle - half_height, middle - dim_half_height
        dim_bars.append(QRect(x, dim_top, bar_width, 2 * dim_half_height))
        bar = QRect(x, top, bar_width, 2 * half_height)
        if loudness > 0.6:
            loud_bars.append(bar)
        else:
            bars.append(bar)
    _fill_rects(canvas, _card_ink(canvas, card, 0.7), dim_bars)
    _fill_rects(canvas, _card_ink(canvas, card, 1), bars)
    _fill_rects(canvas, _card_ink(canvas, card, 1.55), loud_bars)


def _paint_rays(canvas: Canvas, width: int, height: int, rays: int, ink: str) -> None:
    """Paint wedges that spread from the centre of the box."""
    center = QPointF(width / 2, height / 2)
    outline = []
    for ray in range(rays):
        outline.append(center)
        for angle in ((ray - 0.2) * tau / rays, (ray + 0.2) * tau / rays):
            outline.append(center + QPointF(cos(angle), sin(angle)) * width * 0.7)
    # The rays are translucent, so that they vanish where they cross the border's corners.
    translucent = QColor(ink)
    translucent.setAlphaF(0.36)
    canvas.painter.setPen(Qt.PenStyle.NoPen)
    canvas.painter.setBrush(translucent)
    canvas.painter.drawPolygon(outline)


def _paint_emblem(canvas: Canvas, width: int, height: int, card: Card, random: _NextRandom) -> None:
    """Paint the card's initials in a polygon with a bright rim, in front of rays."""
    x, y, radius = width / 2, height * 0.56, height * 0.28
    rays = (10, 14, 20)[int(random() * 3)]
    half_height = round(width * 0.42)  # of the box that the rays fill
    rays_ink = _card_ink(canvas, card, 1)
    canvas.paint_part(_paint_rays, 0, y - half_height, width, 2 * half_height, rays, rays_ink)

    sides = (5, 6, 8)[int(random() * 3)]  # never four, which would look like Green's or Yellow's shape
    angles = [(corner / sides - 0.25) * tau for corner in range(sides)]  # the first corner points up
    for outer_radius, brightness in ((radius * 1.22, 1.5), (radius * 1.12, 0.08)):  # the rim, then the inside
        canvas.set_fill(_card_ink(canvas, card, brightness))
        corners = [QPointF(x + outer_radius * cos(angle), y + outer_radius * sin(angle)) for angle in angles]
        canvas.painter.drawConvexPolygon(corners)
    _paint_initials(canvas, x, y, card, radius * 0.82)


_MOTIFS = {
    CardType.UNIT: _paint_skyline,
    CardType.GEAR: _paint_circuit,
    CardType.PROGRAM: _paint_waveform,
    CardType.LEGEND: _paint_emblem,
}
