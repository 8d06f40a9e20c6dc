"""Where everything lies on the table, and which choices belong to it. Made from the player's view alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from PySide6.QtCore import QRectF

from crew_builder.cards.card import Card
from crew_builder.game.choices import CALL, Ask, Choice, Decision
from crew_builder.game.dice import Gig
from crew_builder.game.piece import Piece
from crew_builder.game.side import Side
from crew_builder.game.view import View
from crew_builder.render.faces import CARD_ASPECT

_GAP, _GEAR_STRIP_HEIGHT = 6, 15
_PROMPT_HEIGHT = 66
_WIDTH_WITH_RULES = 156  # a face this wide shows its rules
_WIDTH_WITH_PICTURE = 134  # and one this wide keeps its picture, over which Gear is laid


class SpotKind(Enum):
    GIG_AREA = auto()
    FIELD = auto()
    PILE = auto()
    LEGEND = auto()
    UNIT = auto()
    GEAR = auto()
    GIG = auto()
    FIXER = auto()
    HAND = auto()
    TRAY = auto()  # a card that an effect shows: searched, revealed or in the trash


@dataclass(eq=False)
class Spot:
    """One thing on the table: where it lies, what it shows, and the choices that a click on it offers."""

    kind: SpotKind
    rect: QRectF
    side: Side
    piece: Piece | None = None
    card: Card | None = None
    gig: Gig | None = None
    text: str = ""  # a pile's name
    number: int = 0  # a pile's cards, or a fixer die's sides
    stacked_gear: Sequence[Piece] = ()  # Gear with no room for a strip of its own
    choices: list[Choice] = field(default_factory=list)


class TableLayout:
    """The rectangles of the table's rows and its log, for a table of this size.

    From the top: the rival's back row and field, the player's field and back row, the prompt and the hand.
    """

    def __init__(self, width: float, height: float) -> None:
        spare = height - _PROMPT_HEIGHT - 5 * _GAP
        back_height = min(max(spare * 0.125, 66), 92)
        hand_height = (spare - 2 * back_height) * 0.33
        field_height = (spare - 2 * back_height - hand_height) / 2
        mat_width = width - min(max(width * 0.19, 190), 320) - _GAP
        y = 0.0
        rows: list[QRectF] = []
        for size in (back_height, field_height, field_height, back_height, _PROMPT_HEIGHT, hand_height):
            is_beside_log = len(rows) < 4
            rows.append(QRectF(0, y, mat_width if is_beside_log else width, size))
            y += size + _GAP
        self.rival_back, self.rival_field, self.field, self.back, self.prompt, self.hand = rows
        self.log = QRectF(mat_width + _GAP, 0, width - mat_width - _GAP, self.back.bottom())


def place_spots(view: View, layout: TableLayout) -> list[Spot]:
    """Return every spot on the table, in painting order."""
    spots = [
        *_back_row_spots(view, view.rival, layout.rival_back),
        *_field_spots(view.rival, layout.rival_field),
        *_field_spots(view.you, layout.field),
        *_back_row_spots(view, view.you, layout.back),
    ]
    hand = sorted(view.hand, key=lambda card: (card.cost or 0, card.full_name))
    spots += (
        Spot(SpotKind.HAND, rect, view.you, card=card)
        for card, rect in zip(hand, _card_rects(layout.hand, len(hand)), strict=True)
    )
    if decision := view.decision:
        tray = _tray_cards(view, decision)
        rects = _card_rects(layout.rival_field.united(layout.field).adjusted(16, 40, -16, -40), len(tray))
        spots += (
            Spot(SpotKind.TRAY, rect, view.you, card=card) for card, rect in zip(tray, rects, strict=True)
        )
        for spot in spots:
            spot.choices = [
                choice for choice in decision.choices if _is_choice_for_spot(choice, spot, view, decision)
            ]
    return spots


def _card_rects(row: QRectF, count: int, max_width: float = 400) -> list[QRectF]:
    """Return places for cards, centred in a row.

    They get narrower as the row fills, and overlap only when a name would not be readable.
    """
    fitted = (row.width() - _GAP * (count - 1)) / max(count, 1)
    widest = max(row.height() / CARD_ASPECT, _WIDTH_WITH_RULES if row.height() >= 160 else 100)
    width = int(max(min(fitted, widest, max_width), 76))
    step = min(width + _GAP, (row.width() - width) / max(count - 1, 1))
    left = row.center().x() - (width + step * (count - 1)) / 2
    return [QRectF(round(left + n * step), round(row.y()), width, int(row.height())) for n in range(count)]


def _field_spots(side: Side, row: QRectF) -> Iterator[Spot]:
    yield Spot(SpotKind.FIELD, row, side)
    for unit, rect in zip(
        side.field, _card_rects(row.adjusted(5, 4, -5, -4), len(side.field), _WIDTH_WITH_PICTURE), strict=True
    ):
        yield Spot(SpotKind.UNIT, rect, side, unit, unit.card)
        picture = QRectF(
            rect.x() + 2, rect.y(), rect.width() - 4, min(rect.height() * 0.42, rect.width() * 0.6)
        )
        yield from _gear_spots(unit, picture, max(int(picture.height() // _GEAR_STRIP_HEIGHT), 1))


def _gear_spots(host: Piece, area: QRectF, max_strips: int) -> Iterator[Spot]:
    """Yield a strip for each Gear, upwards from the foot of `area`. The last holds all that do not fit."""
    shown = host.gear if len(host.gear) <= max_strips else host.gear[: max_strips - 1]
    rest = host.gear[len(shown) :]
    for n, gear in enumerate([*shown, *rest[:1]], 1):
        strip = QRectF(area.x(), area.bottom() - n * _GEAR_STRIP_HEIGHT, area.width(), _GEAR_STRIP_HEIGHT - 1)
        yield Spot(
            SpotKind.GEAR, strip, host.side, gear, gear.card, stacked_gear=rest[1:] if n > len(shown) else ()
        )


def _back_row_spots(view: View, side: Side, row: QRectF) -> Iterator[Spot]:
    """Yield a side's Legends, piles, Gig area and dice, from left to right."""
    legend_width = row.width() * 0.122
    for n, legend in enumerate(side.legends):
        rect = QRectF(round(n * (legend_width + 4)), row.y(), int(legend_width), row.height())
        yield Spot(SpotKind.LEGEND, rect, side, legend, view.identity(legend))
        yield from _gear_spots(
            legend, rect.adjusted(2, 0, -2, -2), max(int((row.height() - 48) // _GEAR_STRIP_HEIGHT), 1)
        )
    piles = [("Eddies", side.eddie_count), ("Deck", side.deck_size), ("Trash", len(side.trash))]
    if side is view.rival:
        piles.append(("Hand", side.hand_size))
    left = 3 * (legend_width + 4)
    pile_width = row.width() * 0.052
    eddies_width = pile_width * (1.9 if side is view.rival else 2.9)  # the player's has no Hand beside it
    widths = [eddies_width] + [pile_width] * (len(piles) - 1)
    for (text, number), width in zip(piles, widths, strict=True):
        yield Spot(
            SpotKind.PILE, QRectF(left, row.y(), width - 3, row.height()), side, text=text, number=number
        )
        left += width
    area = QRectF(left + 1, row.y(), row.right() - left - 1, row.height())
    yield Spot(SpotKind.GIG_AREA, area, side)
    die_height = min(area.height() - 26, 56)
    die_width = min((area.width() - 8) / max(len(side.gigs), 1), die_height)
    for n, gig in enumerate(sorted(side.gigs, key=lambda gig: gig.sides)):
        yield Spot(
            SpotKind.GIG,
            QRectF(area.x() + 4 + n * die_width, area.y() + 2, die_width, die_height),
            side,
            gig=gig,
        )
    for n, sides in enumerate(reversed(side.fixer), 1):
        yield Spot(
            SpotKind.FIXER, QRectF(area.right() - 3 - n * 23, area.bottom() - 24, 22, 22), side, number=sides
        )


def _is_from_hand(choice: Choice, decision: Decision) -> bool:
    return decision.ask is not Ask.CARD or choice.source == "hand"


def _tray_cards(view: View, decision: Decision) -> list[Card]:
    """Return the cards to lay over the field: those that an effect shows, or offers from outside the hand."""
    elsewhere = [
        choice.card for choice in decision.choices if choice.card and not _is_from_hand(choice, decision)
    ]
    return list(decision.shown or dict.fromkeys(elsewhere))


def _is_choice_for_spot(choice: Choice, spot: Spot, view: View, decision: Decision) -> bool:
    mine = spot.side is view.you
    if decision.ask in (Ask.ORDER, Ask.PAY, Ask.CONFIRM, Ask.MODE):
        return False
    if choice.piece:
        if spot.piece and not spot.piece.face_up:  # face-down Legends that look alike share one choice
            return mine and view.label(spot.piece) == view.label(choice.piece)
        return choice.piece is spot.piece or choice.piece in spot.stacked_gear
    if choice.card:
        return spot.card is choice.card and spot.kind is (
            SpotKind.HAND if _is_from_hand(choice, decision) else SpotKind.TRAY
        )
    if choice.gig:  # equal dice share one choice
        alike = spot.gig and (spot.gig.sides, spot.gig.value) == (choice.gig.sides, choice.gig.value)
        return bool(alike) and choice.gig in spot.side.gigs
    if choice.verb is CALL:
        return mine and spot.piece is not None and not spot.piece.face_up
    if decision.ask is Ask.DIE:
        return mine and spot.kind is SpotKind.FIXER and spot.number == choice.value
    return decision.ask is Ask.TARGET and spot.kind is SpotKind.GIG_AREA and not mine
