"""Simple searches, and turns, in plain English."""

from crew_builder.cards.search import Query
from crew_builder.cards.search.terms import OneOf, Words
from crew_builder.words import listed

_BEFORE_THE_NOUN = ("sell", "color", "tag", "keyword")
_SELLING = {"Yes": "sellable", "No": "unsellable"}


def by_turn(turn: int) -> str:
    return f"by turn {turn}" if turn else "in the opening hand"


def cards_in_words(query: Query, *, plural: bool) -> str:
    """Such as `Units costing 2 or less`; empty for a search that is not that simple."""
    terms = [clause.term for clause in query.clauses]
    if len(terms) == 1 and isinstance(words := terms[0], Words):
        named = query.select(query.index.pool.cards)
        whole = len(named) == 1 and named[0] is query.index.pool.get(words.letters)
        return named[0].full_name if whole else ""
    fields = {term.field: term.values for term in terms if isinstance(term, OneOf) and term.values}
    if len(fields) != len(terms) or not fields.keys() <= {*_BEFORE_THE_NOUN, "type", "cost"}:
        return ""

    def labels(field: str) -> list[str]:
        options = query.index.facet(field).options if field in fields else []
        return [option.label for option in options if option.value in fields[field]]

    before = [
        listed((_SELLING[each] if field == "sell" else each for each in labels(field)), "or")
        for field in _BEFORE_THE_NOUN
    ]
    nouns = [noun + "s" * (plural and noun != "Gear") for noun in labels("type") or ["card"]]
    costing = _costing(labels("cost"), query) if "cost" in fields else ""
    return " ".join(filter(None, [*before, listed(nouns, "or"), costing]))


def _costing(costs: list[str], query: Query) -> str:
    every = [option.label for option in query.index.facet("cost").options]
    if costs[1:] and costs == every[: len(costs)]:
        return f"costing {costs[-1]} or less"
    if costs[1:] and costs == every[-len(costs) :]:
        return f"costing {costs[0]} or more"
    return f"costing {listed(costs, 'or')}"
