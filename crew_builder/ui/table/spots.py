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

GAP, STRIP = 6, 15
_PROMPT = 66
_WITH_TEXT = 156  # a face this wide shows its rules
_WITHOUT_TEXT = 134  # and one this wide keeps its picture, over which Gear is laid


class Kind(Enum):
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
    kind: Kind
    rect: QRectF
    side: Side
    piece: Piece | None = None
    card: Card | None = None
    gig: Gig | None = None
    text: str = ""
    number: int = 0  # a pile's cards, or a fixer die's sides
    more: Sequence[Piece] = ()  # Gear with no room for a strip of its own
    choices: list[Choice] = field(default_factory=list)


class Layout:
    """Rows from the top: the rival's back row and field, the player's field and back row, prompt, hand."""

    def __init__(self, width: float, height: float) -> None:
        spare = height - _PROMPT - 5 * GAP
        back = min(max(spare * 0.125, 66), 92)
        hand = (spare - 2 * back) * 0.33
        field_height = (spare - 2 * back - hand) / 2
        mat = width - min(max(width * 0.19, 190), 320) - GAP
        y, rows = 0.0, list[QRectF]()
        for size in (back, field_height, field_height, back, _PROMPT, hand):
            rows.append(QRectF(0, y, mat if len(rows) < 4 else width, size))
            y += size + GAP
        self.rival_back, self.rival_field, self.field, self.back, self.prompt, self.hand = rows
        self.log = QRectF(mat + GAP, 0, width - mat - GAP, self.back.bottom())


def lay_out(view: View, layout: Layout) -> list[Spot]:
    """In painting order."""
    spots = [
        *_back_row(view, view.rival, layout.rival_back),
        *_field(view.rival, layout.rival_field),
        *_field(view.you, layout.field),
        *_back_row(view, view.you, layout.back),
    ]
    hand = sorted(view.hand, key=lambda card: (card.cost or 0, card.full_name))
    spots += (
        Spot(Kind.HAND, rect, view.you, card=card)
        for card, rect in zip(hand, _faces(layout.hand, len(hand)), strict=True)
    )
    if decision := view.decision:
        tray = _tray_cards(view, decision)
        rects = _faces(layout.rival_field.united(layout.field).adjusted(16, 40, -16, -40), len(tray))
        spots += (Spot(Kind.TRAY, rect, view.you, card=card) for card, rect in zip(tray, rects, strict=True))
        for spot in spots:
            spot.choices = [each for each in decision.choices if _belongs(each, spot, view, decision)]
    return spots


def _faces(row: QRectF, count: int, most: float = 400) -> list[QRectF]:
    """Centred. They get narrower as the row fills, and overlap only when a name would not be readable."""
    fitted = (row.width() - GAP * (count - 1)) / max(count, 1)
    widest = max(row.height() / CARD_ASPECT, _WITH_TEXT if row.height() >= 160 else 100)
    width = int(max(min(fitted, widest, most), 76))
    step = min(width + GAP, (row.width() - width) / max(count - 1, 1))
    left = row.center().x() - (width + step * (count - 1)) / 2
    return [QRectF(round(left + n * step), round(row.y()), width, int(row.height())) for n in range(count)]


def _field(side: Side, row: QRectF) -> Iterator[Spot]:
    yield Spot(Kind.FIELD, row, side)
    for unit, rect in zip(
        side.field, _faces(row.adjusted(5, 4, -5, -4), len(side.field), _WITHOUT_TEXT), strict=True
    ):
        yield Spot(Kind.UNIT, rect, side, unit, unit.card)
        picture = QRectF(
            rect.x() + 2, rect.y(), rect.width() - 4, min(rect.height() * 0.42, rect.width() * 0.6)
        )
        yield from _gear(unit, picture, max(int(picture.height() // STRIP), 1))


def _gear(host: Piece, over: QRectF, most: int) -> Iterator[Spot]:
    """Strips up from the foot of `over`."""
    shown = host.gear if len(host.gear) <= most else host.gear[: most - 1]
    rest = host.gear[len(shown) :]
    for n, gear in enumerate([*shown, *rest[:1]], 1):
        strip = QRectF(over.x(), over.bottom() - n * STRIP, over.width(), STRIP - 1)
        yield Spot(Kind.GEAR, strip, host.side, gear, gear.card, more=rest[1:] if n > len(shown) else ())


def _back_row(view: View, side: Side, row: QRectF) -> Iterator[Spot]:
    slot = row.width() * 0.122
    for n, legend in enumerate(side.legends):
        rect = QRectF(round(n * (slot + 4)), row.y(), int(slot), row.height())
        yield Spot(Kind.LEGEND, rect, side, legend, view.identity(legend))
        yield from _gear(legend, rect.adjusted(2, 0, -2, -2), max(int((row.height() - 48) // STRIP), 1))
    piles = [("Eddies", side.eddie_count), ("Deck", side.deck_size), ("Trash", len(side.trash))]
    piles += [("Hand", side.hand_size)] * (side is view.rival)
    left, pile = 3 * (slot + 4), row.width() * 0.052
    widths = [pile * (1.9 if side is view.rival else 2.9), *[pile] * (len(piles) - 1)]
    for (text, number), width in zip(piles, widths, strict=True):
        yield Spot(Kind.PILE, QRectF(left, row.y(), width - 3, row.height()), side, text=text, number=number)
        left += width
    area = QRectF(left + 1, row.y(), row.right() - left - 1, row.height())
    yield Spot(Kind.GIG_AREA, area, side)
    high = min(area.height() - 26, 56)
    wide = min((area.width() - 8) / max(len(side.gigs), 1), high)
    for n, gig in enumerate(sorted(side.gigs, key=lambda gig: gig.sides)):
        yield Spot(Kind.GIG, QRectF(area.x() + 4 + n * wide, area.y() + 2, wide, high), side, gig=gig)
    for n, sides in enumerate(reversed(side.fixer), 1):
        yield Spot(
            Kind.FIXER, QRectF(area.right() - 3 - n * 23, area.bottom() - 24, 22, 22), side, number=sides
        )


def _is_from_hand(choice: Choice, decision: Decision) -> bool:
    return decision.ask is not Ask.CARD or choice.source == "hand"


def _tray_cards(view: View, decision: Decision) -> list[Card]:
    elsewhere = [each.card for each in decision.choices if each.card and not _is_from_hand(each, decision)]
    return list(decision.shown or dict.fromkeys(elsewhere))


def _belongs(choice: Choice, spot: Spot, view: View, decision: Decision) -> bool:
    mine = spot.side is view.you
    if decision.ask in (Ask.ORDER, Ask.PAY, Ask.CONFIRM, Ask.MODE):
        return False
    if choice.piece:
        if spot.piece and not spot.piece.face_up:  # like face-down Legends share one choice
            return mine and view.label(spot.piece) == view.label(choice.piece)
        return choice.piece is spot.piece or choice.piece in spot.more
    if choice.card:
        return spot.card is choice.card and spot.kind is (
            Kind.HAND if _is_from_hand(choice, decision) else Kind.TRAY
        )
    if choice.gig:  # so do like dice
        alike = spot.gig and (spot.gig.sides, spot.gig.value) == (choice.gig.sides, choice.gig.value)
        return bool(alike) and choice.gig in spot.side.gigs
    if choice.verb is CALL:
        return mine and spot.piece is not None and not spot.piece.face_up
    if decision.ask is Ask.DIE:
        return mine and spot.kind is Kind.FIXER and spot.number == choice.value
    return decision.ask is Ask.TARGET and spot.kind is Kind.GIG_AREA and not mine
