"""The vocabulary in which cards are written."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from crew_builder.cards.card import Card, CardType
from crew_builder.game import log, moving
from crew_builder.game.choices import (
    HARM,
    HELP,
    NO,
    PICK,
    YES,
    Aim,
    Ask,
    Asking,
    Choice,
    Decision,
    Steps,
    decide,
)
from crew_builder.game.dice import Gig
from crew_builder.game.events import Hooks, ThisTurn
from crew_builder.game.paying import spend
from crew_builder.game.piece import GEAR, MUST_ATTACK, PROGRAM, Ability, Effect, FaceDown, Piece
from crew_builder.game.playbook import BEHAVIOURS
from crew_builder.game.playing import call, face_down_choices, play
from crew_builder.game.seat import Seat

T = TypeVar("T")
_DECLINE = Choice(NO, "None")
_LEAVE_DICE = Choice(NO, "Change nothing")


def spend_icon(
    text: str, price: int | Callable[[Any], int] = 0, *, quick: bool = False
) -> Callable[[Effect], Ability]:
    """Makes a method an activated effect."""
    return lambda effect: Ability(text, price if callable(price) else lambda _: price, quick, effect)


def costing(most: int, kind: CardType, tag: str = "") -> Callable[[Card], bool]:
    return lambda card: card.type is kind and (card.cost or 0) <= most and (not tag or tag in card.tags)


def is_first(happened: Iterable[T], test: Callable[[T], object]) -> bool:
    """Whether the newest of this turn's events passes the test, and none before it did."""
    *before, now = happened
    return bool(test(now)) and not any(map(test, before))


class Script(Piece):
    """A card's behaviour: a subclass that gives the card's id as `card=`.

    Methods that may ask something are used with `yield from`. Each does as much as it can, and nothing if
    there is nothing to pick.
    """

    def __init_subclass__(cls, card: str) -> None:
        super().__init_subclass__()
        BEHAVIOURS[card] = cls

    @property
    def rival(self) -> Seat:
        return self.you.rival

    @property
    def hooks(self) -> Hooks:
        return self.game.hooks

    @property
    def turn(self) -> ThisTurn:
        return self.game.this_turn

    @property
    def all_units(self) -> list[Piece]:
        return self.you.field + self.rival.field

    @property
    def other_units(self) -> list[Piece]:
        """Friendly ones."""
        return [unit for unit in self.you.field if unit is not self]

    @property
    def players(self) -> tuple[Seat, Seat]:
        """When both act, the turn player goes first (CR 2.9)."""
        return self.game.active, self.game.active.rival

    @property
    def programs_in_hand(self) -> list[Card]:
        return [card for card in self.you.hand if card.type is PROGRAM]

    def is_friendly(self, piece: Piece) -> bool:
        return piece.you is self.you

    def is_attacking(self, unit: Piece) -> bool:
        return self.game.attack is not None and self.game.attack.attacker is unit

    def foe_of(self, unit: Piece) -> Piece | None:
        """The Unit that it is fighting right now."""
        return self.game.attack.foe_of(unit) if self.game.attack else None

    # Asking.

    def ask(
        self,
        ask: Ask,
        prompt: str,
        choices: list[Choice],
        aim: Aim = HELP,
        *,
        may: bool = False,
        seat: Seat | None = None,
        shown: Sequence[Card] = (),
    ) -> Asking[Choice]:
        if may or not choices:
            choices.append(_LEAVE_DICE if ask is Ask.ADJUST else _DECLINE)
        return decide(Decision((seat or self.you).number, ask, prompt, choices, self.card, aim, shown))

    def may(
        self, question: str, seat: Seat | None = None, shown: Sequence[Card] = (), gig: Gig | None = None
    ) -> Asking[bool]:
        choices = [Choice(YES, "Yes", gig=gig), Choice(NO, "No")]
        return (yield from self.ask(Ask.CONFIRM, question, choices, seat=seat, shown=shown)).verb is YES

    def mode(self, *modes: str, seat: Seat | None = None, shown: Sequence[Card] = ()) -> Asking[int]:
        choices = [Choice(PICK, text, value=number) for number, text in enumerate(modes)]
        choice = yield from self.ask(Ask.MODE, "Choose one", choices, seat=seat, shown=shown)
        (seat or self.you).note(log.CHOSE, choice.text)
        return choice.value

    def pick(
        self, pieces: Iterable[Piece], prompt: str, aim: Aim, *, may: bool = False, seat: Seat | None = None
    ) -> Asking[Piece | None]:
        choices = [Choice(PICK, "", piece) for piece in pieces]
        return (yield from self.ask(Ask.PIECE, prompt, choices, aim, may=may, seat=seat)).piece

    def pick_several(
        self, pieces: Iterable[Piece], count: int, prompt: str, aim: Aim, *, may: bool = False
    ) -> Asking[list[Piece]]:
        left, picked = list(pieces), list[Piece]()
        if count >= len(left) and not may:
            return left
        while len(picked) < count and (piece := (yield from self.pick(left, prompt, aim, may=may))):
            left.remove(piece)
            picked.append(piece)
        return picked

    def pick_card(
        self,
        cards: Iterable[Card],
        source: str,
        prompt: str,
        aim: Aim = HELP,
        *,
        may: bool = False,
        seat: Seat | None = None,
        shown: Sequence[Card] = (),
    ) -> Asking[Card | None]:
        choices = [Choice(PICK, card=card, source=source) for card in dict.fromkeys(cards)]
        return (yield from self.ask(Ask.CARD, prompt, choices, aim, may=may, seat=seat, shown=shown)).card

    # Cards on the table.

    def defeat_one(self, pieces: Iterable[Piece], *, may: bool = False) -> Asking[Piece | None]:
        if piece := (yield from self.pick(pieces, "Defeat which?", HARM, may=may)):
            yield from moving.defeat([piece])
        return piece

    def bottom_deck_one(self, units: Iterable[Piece]) -> Asking[Piece | None]:
        if unit := (yield from self.pick(units, "Bottom-deck which Unit?", HARM)):
            moving.bottom_deck([unit])
        return unit

    def spend_each(self, units: Iterable[Piece]) -> None:
        for unit in units:
            if unit.in_play and not unit.spent:
                unit.you.note(log.SPENT, unit.card)
                spend(unit)

    def spend_one(self, units: Iterable[Piece]) -> Asking[Piece | None]:
        if unit := (yield from self.pick(units, "Spend which Unit?", HARM)):
            self.spend_each([unit])
        return unit

    def ready_some(self, pieces: Iterable[Piece], count: int = 1, *, may: bool = False) -> Steps:
        spent = [piece for piece in pieces if piece.spent]
        for piece in (yield from self.pick_several(spent, count, "Ready which?", HELP, may=may)):
            moving.ready(piece)

    def give_power(self, unit: Piece, power: int) -> None:
        """Until the turn ends."""
        if power and unit.in_play:
            unit.boost += power
            unit.you.note(log.BOOSTED, unit.card, f"{power:+}")

    def give_one_power(self, units: Iterable[Piece], power: int) -> Asking[Piece | None]:
        prompt = f"Give {power:+} power to which Unit?"
        if unit := (yield from self.pick(units, prompt, HELP if power > 0 else HARM)):
            self.give_power(unit, power)
        return unit

    # Lasting effects.

    def mark(self, piece: Piece, mark: str, *, until_your_turn: bool = False) -> None:
        """Until the turn ends, unless said otherwise."""
        piece.you.note(log.MARKED, piece.card, mark)
        if until_your_turn:
            self.until_your_turn(piece.marks, mark)
        else:
            self.this_turn(piece.marks, mark)

    def mark_one(
        self, units: Iterable[Piece], mark: str, aim: Aim, *, until_your_turn: bool = False
    ) -> Asking[Piece | None]:
        if unit := (yield from self.pick(units, f"{mark}: which Unit?", aim)):
            self.mark(unit, mark, until_your_turn=until_your_turn)
        return unit

    def compel_one(self) -> Steps:
        """A rival Unit must attack next turn, which means nothing if the next turn is yours."""
        if self.game.active is self.you:
            yield from self.mark_one(self.rival.field, MUST_ATTACK, HARM, until_your_turn=True)

    def this_turn(self, hook: list[T], effect: T) -> None:
        self.game.until_turn_ends(hook, effect)

    def until_your_turn(self, hook: list[T], effect: T) -> None:
        self.game.until_next_turn(self.you, hook, effect)

    def next_time(self, hook: list[Callable[[T], None]], test: Callable[[T], bool], effect: Effect) -> None:
        """Triggers the effect, with the event, the next time this turn that one passes the test."""
        waiting = [True]

        def sees(event: T) -> None:
            if waiting and test(event):
                waiting.clear()
                self.trigger(effect, event)

        self.this_turn(hook, sees)

    def at_turn_end(self, effect: Effect, *details: object) -> None:
        self.this_turn(self.hooks.sees_turn_end, lambda: self.trigger(effect, *details))

    # Hands, decks and trashes.

    def draw(self, count: int = 1) -> None:
        self.you.draw(count)

    def ready_eddies(self, count: int = 1) -> None:
        self.you.ready_spent_eddies(count)

    def discard(
        self,
        seat: Seat | None = None,
        among: Iterable[Card] | None = None,
        *,
        may: bool = False,
        to: str = "",
    ) -> Asking[Card | None]:
        seat, prompt = seat or self.you, f"Discard a card to {to}?" if to else "Discard which card?"
        cards = seat.hand if among is None else among
        if card := (yield from self.pick_card(cards, "hand", prompt, HARM, may=may, seat=seat)):
            seat.discard(card)
        return card

    def take(self, card: Card, source: list[Card]) -> None:
        source.remove(card)
        self.unit.twins -= card is self.unit.card
        self.you.hand.append(card)
        self.you.note(log.TOOK, card)

    def take_from_trash(self, cards: Iterable[Card], *, may: bool = False) -> Steps:
        if card := (yield from self.pick_card(cards, "trash", "Take which card from your trash?", may=may)):
            self.take(card, self.you.trash)

    @property
    def others_in_trash(self) -> list[Card]:
        """The trash without this defeated Unit's own card."""
        own, trash = self.unit.card, self.you.trash
        return [card for card in trash if card is not own] + [own] * min(trash.count(own), self.unit.twins)

    def search(self, count: int) -> list[Card]:
        """The cards stay in the deck (CR 11.17)."""
        if cards := self.you.top(count):
            self.you.note(log.SEARCHED, tuple(cards))
        return cards

    def reveal(self, count: int = 1) -> list[Card]:
        if cards := self.you.top(count):
            self.you.note(log.REVEALED, tuple(cards))
        return cards

    def take_top(self, count: int = 1) -> None:
        """Into the hand, which is not drawing."""
        for card in self.you.top(count):
            self.take(card, [self.you.deck.pop()])

    def search_and_take(
        self, count: int, wanted: Callable[[Card], bool], most: int, *, least: int = 0, revealed: bool = True
    ) -> Steps:
        """Takes up to `most` of the top cards, and bottom-decks the rest."""
        shown = self.search(count)
        rest, taken = list(shown), list[Card]()
        while len(taken) < most:
            prompt, may = "Take which card?", len(taken) >= least
            if not (
                card := (yield from self.pick_card(filter(wanted, rest), "deck", prompt, may=may, shown=rest))
            ):
                break
            rest.remove(card)
            taken.append(card)
        del self.you.deck[len(self.you.deck) - len(shown) :]
        self.you.put_under_deck(rest)
        for card in taken:
            self.you.hand.append(card)
            self.you.note(log.TOOK if revealed else log.TOOK_UNSEEN, card)

    # Playing and Calling.

    def can_play(self, card: Card) -> bool:
        return card.type is not GEAR or bool(self.you.hosts)

    def play_one(
        self,
        wanted: Callable[[Card], bool],
        *,
        hand: bool = False,
        trash: bool = False,
        may: bool = False,
        **how: Any,
    ) -> Asking[Piece | None]:
        """For free, unless `how`, which is passed on to `play`, says otherwise."""
        you = self.you
        sources = {"hand": you.hand if hand else [], "trash": you.trash if trash else []}
        choices = [
            Choice(PICK, f"{{it}} from your {source}", card=card, source=source)
            for source, cards in sources.items()
            for card in dict.fromkeys(cards)
            if wanted(card) and self.can_play(card)
        ]
        choice = yield from self.ask(Ask.CARD, "Play which card?", choices, may=may)
        if not choice.card:
            return None
        return (yield from play(you, choice.card, sources[choice.source], **{"free": True, **how}))

    def call_for_free(self, among: Sequence[Piece] = ()) -> Steps:
        """It counts as the turn's one Call."""
        if self.you.face_down and not self.you.called and (yield from self.may("Call a Legend for free?")):
            yield from call(self.you, among)

    def look_at_legend(self, *, may: bool = False) -> Asking[FaceDown | None]:
        choices = face_down_choices(self.you.face_down)
        legend = (yield from self.ask(Ask.PIECE, "Look at which Legend?", choices, may=may)).piece
        if not isinstance(legend, FaceDown):
            return None
        self.you.look_at(legend)
        return legend

    # Gigs.

    def adjust(self, changes: Iterable[int], gigs: Sequence[Gig] | None = None) -> Asking[Gig | None]:
        """Returns the Gig if one changed. A 0 among the changes lets the player leave the dice alone."""
        changes = list(changes)
        gigs = self.you.gigs + self.rival.gigs if gigs is None else gigs
        return self.set_gig([(gig, gig.value + change) for gig in gigs for change in changes])

    def increase(self, most: int, gigs: Sequence[Gig] | None = None) -> Asking[Gig | None]:
        return self.adjust(range(most + 1), gigs)

    def decrease(self, most: int, gigs: Sequence[Gig] | None = None) -> Asking[Gig | None]:
        return self.adjust(range(0, -most - 1, -1), gigs)

    def set_gig(self, options: Iterable[tuple[Gig, int]], *, may: bool = False) -> Asking[Gig | None]:
        """Only values on the die are offered, and like dice once."""
        mine, alike = self.you.gigs, {}
        for gig, value in options:
            if value == gig.value:
                may = True
            elif 1 <= value <= gig.sides:
                alike[gig in mine, gig.sides, gig.value, value] = gig
        choices = [
            Choice(
                PICK, "Your {it} to {value}" if key[0] else "Rival's {it} to {value}", None, None, gig, key[3]
            )
            for key, gig in alike.items()
        ]
        choice = yield from self.ask(Ask.ADJUST, "Change which Gig?", choices, may=may)
        if picked := choice.gig:
            whose = self.you if picked in mine else self.rival
            whose.note(log.ADJUSTED, picked.sides, picked.value, choice.value)
            picked.value = choice.value
            for sees in self.hooks.sees_adjust:
                sees(self.you, whose)
        return picked

    def swap_gigs(self, *, may: bool = False) -> Steps:
        you, rival = self.you, self.rival
        if (
            you.gigs
            and rival.gigs
            and (given := (yield from self._pick_gig(you, "Give which Gig?", HARM, may)))
        ):
            taken = yield from self._pick_gig(rival, "Take which Gig?", HELP, False)
            assert taken
            you.gigs[you.gigs.index(given)], rival.gigs[rival.gigs.index(taken)] = taken, given
            you.note(log.SWAPPED, given.sides, given.value, taken.sides, taken.value)
            for sees in self.hooks.sees_adjust:
                sees(you, rival)

    def _pick_gig(self, whose: Seat, prompt: str, aim: Aim, may: bool) -> Asking[Gig | None]:
        choices = list({(gig.sides, gig.value): Choice(PICK, gig=gig) for gig in whose.gigs}.values())
        return (yield from self.ask(Ask.GIG, prompt, choices, aim, may=may)).gig
