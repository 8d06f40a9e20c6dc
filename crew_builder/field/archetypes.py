"""The archetypes that people play, each with a stock list and its real results."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from crew_builder.cards.card import Card, DeckCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.field.data import Credit, Matchup, field_data


class Archetype(NamedTuple):
    """The decks with one trio of Legends."""

    name: str
    share: (
        float  # of the published tournament lists; rare trios are left out, so shares add up to less than 1
    )
    deck: Deck  # the stock list
    own_lists: int  # the real lists with these Legends that the stock list draws on
    matchups: tuple[Matchup, ...]  # from this archetype's side
    credit: Credit  # for the share and the matchups

    @property
    def wins(self) -> int:
        """The real games won against the other leading trios."""
        return sum(matchup.wins for matchup in self.matchups)

    @property
    def losses(self) -> int:
        return sum(matchup.losses for matchup in self.matchups)

    @property
    def how_made(self) -> str:
        """A sentence that tells the player what the stock list rests on."""
        others = "lists with similar Legends and the cards that these colours play most"
        if self.own_lists == 0:
            return f"No list with these Legends was at hand, so this one is worked out from {others}."
        lists = "one list" if self.own_lists == 1 else f"{self.own_lists} lists"
        return f"Worked out from {lists} with these Legends, blended with {others}."


def archetypes(pool: Pool) -> list[Archetype]:
    """Return the archetypes, commonest first, with their cards taken from this pool."""
    data = field_data()

    def pile(copies_by_id: Mapping[str, int]) -> dict[DeckCard, int]:
        return {pool.recall(card, card): copies for card, copies in copies_by_id.items()}

    return [
        Archetype(
            stock.name,
            stock.share,
            Deck(
                name=stock.name,
                legends=pile(dict.fromkeys(stock.legends, 1)),
                main=pile(stock.main),
                sideboard=pile(stock.sideboard),
            ),
            stock.own_lists,
            matchups_of(stock.name, data.trio_matchups),
            data.results_credit,
        )
        for stock in data.stock_lists
    ]


def matchups_of(side: str, matchups: Iterable[Matchup]) -> tuple[Matchup, ...]:
    """Return the matchups that a trio or a mix of colours took part in, each from its side."""
    return tuple(
        each if each.side == side else Matchup(side, each.side, each.losses, each.wins)
        for each in matchups
        if side in (each.side, each.rival)
    )


def trio_name(legends: Iterable[Card]) -> str:
    """Name a deck by its Legends' first names, such as `Adam, River, Viktor`."""
    return ", ".join(sorted(_first_name(legend) for legend in legends))


def _first_name(legend: Card) -> str:
    words = legend.name.split()
    return legend.name if len(set(words)) == 1 else words[0]  # Dum Dum is not called Dum
