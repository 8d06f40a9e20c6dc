"""Guessing the rival's list from the cards that it has shown, and from what people play.

Each kind of deck is weighed by its share and by how well it explains the cards shown. A guess holds those
cards with their likely further copies, and is filled up from a random list of a kind drawn by that weight.
A search asks for hundreds of guesses a game, so the same evidence has only a few, and they are kept.
"""

import math
from functools import cache
from typing import Final

from crew_builder.cards.card import Card
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.formats import CONSTRUCTED, LEGEND_SLOTS
from crew_builder.field.data import FieldData, field_data
from crew_builder.game.crew import Crew
from crew_builder.game.piece import LEGEND, Piece
from crew_builder.game.view import View
from crew_builder.pilots.deck_kinds import IMPOSSIBLE, DeckKind, DeckSample, deck_kinds

GUESSES: Final = 8  # for the same evidence; seeds in a row go through them all
_SAMPLES: Final = 16  # random lists of each kind
_MOST_KEPT: Final = 2048  # sets of evidence
_USUAL_SIZE: Final = CONSTRUCTED.min_cards
# These two are logarithms of chances. A deck of full size is taken for sealed only if no legal one fits.
_UNFINISHED_DECK: Final = math.log(0.01)
_FULL_SIZE_SEALED: Final = IMPOSSIBLE / 1000
_LEFT_OUT: Final = -1


class _Evidence:
    """What a seat has seen of the rival's list. A card is its place in the bundled pool."""

    def __init__(self, places: dict[str, int]) -> None:
        self._places: Final = places
        self.legends: Final[list[int]] = []
        self.cards: Final[list[int]] = []
        self.legend_count = 0
        self.size = 0  # of the main deck

    def read(self, view: View) -> None:
        rival = view.rival
        self.size = rival.deck_size + rival.hand_size + rival.eddie_count
        self._add_pieces(rival.legends)
        self._add_pieces(rival.field)
        for card in rival.trash + rival.removed + rival.resolving:
            self._add_face_up(card)
        known = view.known_rival_cards
        for card in known.hand + known.eddies + known.unplaced:
            self._note(card, self.cards)
        for group in known.deck:
            for card in group.cards:
                self._note(card, self.cards)
        if self.size == 0 and self.legend_count == 0:  # the toss comes before any card is laid out
            self.size, self.legend_count = _USUAL_SIZE, LEGEND_SLOTS
        self.legends.sort()
        self.cards.sort()

    def key(self) -> tuple[int, ...]:
        return tuple([self.size, self.legend_count] + self.legends + self.cards)  # noqa: RUF005 (faster compiled)

    def _add_pieces(self, pieces: list[Piece]) -> None:
        for piece in pieces:
            if piece.face_up:
                self._add_face_up(piece.card)
                self._add_pieces(piece.gear)
            else:
                self.legend_count += 1

    def _add_face_up(self, card: Card) -> None:
        if card.type is LEGEND:
            self.legend_count += 1
            self._note(card, self.legends)
        else:
            self.size += 1
            self._note(card, self.cards)

    def _note(self, card: Card, shown: list[int]) -> None:
        place = self._places.get(card.id, _LEFT_OUT)
        if place != _LEFT_OUT:
            shown.append(place)


class _Guesses:
    """The guesses for some evidence: the kind of each, and those that have been made so far."""

    def __init__(self, kinds: list[DeckKind], first_sample: int) -> None:
        self.kinds: Final = kinds
        self.first_sample: Final = first_sample
        self.crews: Final[list[Crew | None]] = [None] * GUESSES


class RivalGuesser:
    """Guesses at rivals' lists, from one set of data about the field."""

    def __init__(self, field: FieldData) -> None:
        self._cards: Final = list(bundled_pool().cards)
        # No kind of deck has a card that is not legal, or one that an update added. They count only as cards.
        self._places: Final = {card.id: place for place, card in enumerate(self._cards) if card.legal}
        self._kinds: Final = deck_kinds(field)
        self._kept: Final[dict[tuple[int, ...], _Guesses]] = {}

    def guess(self, view: View, seed: int) -> Crew:
        """Return a list that the rival could well have. See `guess_rival_list`."""
        evidence = _Evidence(self._places)
        evidence.read(view)
        key = evidence.key()
        guesses = self._kept.get(key)
        if guesses is None:
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            guesses = self._kept[key] = self._draw_kinds(evidence)
        number = seed % GUESSES
        crew = guesses.crews[number]
        if crew is None:
            kind = guesses.kinds[number]
            sample = kind.sample((guesses.first_sample + number) % _SAMPLES)
            crew = Crew("The rival", self._legends(evidence, kind, sample), self._main(evidence, sample))
            guesses.crews[number] = crew
        return crew

    def _draw_kinds(self, evidence: _Evidence) -> _Guesses:
        """Share out the guesses among the kinds of deck, in proportion to their chances."""
        different = list(dict.fromkeys(evidence.cards))
        scores = [self._log_chance(kind, evidence, different) for kind in self._kinds]
        best = max(scores)
        weights = [math.exp(score - best) for score in scores]
        total = 0.0
        for weight in weights:
            total += weight
        # Evenly spaced marks pick the kinds. Where they start varies with the evidence, so that a kind
        # with less than one guess's worth of chance is sometimes picked too.
        start = (sum(evidence.cards) + sum(evidence.legends) + _SAMPLES // 2) % _SAMPLES
        step = total / GUESSES
        mark = step * (start + 0.5) / _SAMPLES
        kinds: list[DeckKind] = []
        for place, weight in enumerate(weights):
            mark -= weight
            while mark < 0:
                kinds.append(self._kinds[place])
                mark += step
        # Any two or three seeds in a row then get kinds from far apart in the line, not the same one.
        return _Guesses([kinds[number * 3 % GUESSES] for number in range(GUESSES)], start)

    def _log_chance(self, kind: DeckKind, evidence: _Evidence, different_cards: list[int]) -> float:
        """Return the logarithm of the chance that a rival has this kind of deck, and shows these cards."""
        chances = kind.log_chances
        score = kind.log_share
        for legend in evidence.legends:
            score += chances[legend]
        if score < IMPOSSIBLE / 2 or not self._has_room(kind, evidence.legends):
            return IMPOSSIBLE
        is_full_size = evidence.size >= _USUAL_SIZE and evidence.legend_count >= LEGEND_SLOTS
        if kind.sealed and is_full_size:
            score += _FULL_SIZE_SEALED
        elif not kind.sealed and not is_full_size:
            score += _UNFINISHED_DECK
        for card in different_cards:
            score += chances[card]
        return score

    def _has_room(self, kind: DeckKind, legends: list[int]) -> bool:
        """Return whether this kind of deck has as many Legends of each colour as these."""
        if len(legends) < 2 or kind.sealed:
            return True
        colors = [self._cards[legend].color for legend in legends]
        return all(colors.count(color) <= kind.legend_room[color] for color in colors)

    def _legends(self, evidence: _Evidence, kind: DeckKind, sample: DeckSample) -> tuple[Card, ...]:
        legends = [self._cards[place] for place in evidence.legends]
        for place in sample.legends:
            if len(legends) >= evidence.legend_count:
                break
            card = self._cards[place]
            room = kind.legend_room[card.color]
            for other in legends:
                if other.name == card.name:
                    room = 0
                elif other.color is card.color:
                    room -= 1
            if room > 0:
                legends.append(card)
        return tuple(legends)

    def _main(self, evidence: _Evidence, sample: DeckSample) -> tuple[Card, ...]:
        main = [self._cards[place] for place in evidence.cards]
        shown = [0] * len(self._cards)
        for place in evidence.cards:
            shown[place] += 1
        previous = _LEFT_OUT
        for place in evidence.cards:
            if place != previous:
                for _ in range(sample.copies_if_played[place] - shown[place]):
                    main.append(self._cards[place])
            previous = place
        for place in sample.cards:
            if len(main) >= evidence.size:
                break
            if shown[place] == 0:
                main.append(self._cards[place])
        return tuple(main[: evidence.size])


@cache
def _bundled_guesser() -> RivalGuesser:
    return RivalGuesser(field_data())


def guess_rival_list(view: View, seed: int) -> Crew:
    """Return a list that the rival could well have, for `view.deal`. It depends only on the view and seed.

    Its cards are the bundled pool's, in no set order. The same evidence gives `GUESSES` different lists,
    and the same objects each time.
    """
    return _bundled_guesser().guess(view, seed)
