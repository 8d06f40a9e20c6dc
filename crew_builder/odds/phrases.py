"""Describing turns and simple searches in plain English."""

from crew_builder.cards.search import Query
from crew_builder.cards.search.terms import HasWords, OneOf
from crew_builder.words import listed

_ADJECTIVE_FIELDS = ("sell", "color", "tag", "keyword")
_SELL_ADJECTIVES = {"Yes": "sellable", "No": "unsellable"}


def describe_deadline(turn: int) -> str:
    """Write a goal's deadline: `by turn 3`, or `in the opening hand` for turn 0."""
    return f"by turn {turn}" if turn else "in the opening hand"


def cards_in_words(query: Query, *, plural: bool) -> str:
    """Describe what a search finds, as in `Units costing 2 or less`. Return "" if it is not that simple."""
    terms = [clause.term for clause in query.clauses]
    if len(terms) == 1 and isinstance(words := terms[0], HasWords):
        named = query.select(query.index.pool.cards)
        is_whole_name = len(named) == 1 and named[0] is query.index.pool.get(words.letters)
        return named[0].full_name if is_whole_name else ""
    fields = {term.field: term.values for term in terms if isinstance(term, OneOf) and term.values}
    if len(fields) != len(terms) or not fields.keys() <= {*_ADJECTIVE_FIELDS, "type", "cost"}:
        return ""

    def labels(field: str) -> list[str]:
        options = query.index.facet(field).options if field in fields else []
        return [option.label for option in options if option.value in fields[field]]

    adjectives = [
        listed((_SELL_ADJECTIVES[each] if field == "sell" else each for each in labels(field)), "or")
        for field in _ADJECTIVE_FIELDS
    ]
    nouns = [f"{noun}s" if plural and noun != "Gear" else noun for noun in labels("type") or ["card"]]
    costing = _describe_costs(labels("cost"), query) if "cost" in fields else ""
    return " ".join(filter(None, [*adjectives, listed(nouns, "or"), costing]))


def _describe_costs(costs: list[str], query: Query) -> str:
    all_costs = [option.label for option in query.index.facet("cost").options]
    if len(costs) > 1 and costs == all_costs[: len(costs)]:
        return f"costing {costs[-1]} or less"
    if len(costs) > 1 and costs == all_costs[-len(costs) :]:
        return f"costing {costs[0]} or more"
    return f"costing {listed(costs, 'or')}"
