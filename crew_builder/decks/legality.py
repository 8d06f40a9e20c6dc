"""Checking a deck against its format's rules, and finding each problem with its cards and fixes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations

from crew_builder.cards.card import Card, Color, DeckCard, UnknownCard
from crew_builder.decks.deck import REGISTERED, Deck, Zone, every_copy
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.problems import Fix, FixDialog, Problem, ProblemCode, Severity, Verdict
from crew_builder.decks.ram import RamByColor, ram_limits
from crew_builder.decks.zones import allowed_zones, home_zone
from crew_builder.words import counted, listed, listed_briefly

# The zones whose cards must fit the Legends' RAM and the limit on copies.
PLAYED_ZONES = (Zone.MAIN, Zone.SIDEBOARD)
_CHANGE_LEGENDS = Fix("Change Legends", FixDialog.CHOOSE_LEGENDS)


def check(deck: Deck) -> Verdict:
    """Find every problem of a deck.

    Errors come before warnings, and broken rules before what is only unfinished.
    """
    problems = [problem for check_rule in _CHECKS for problem in check_rule(deck)]
    problems.sort(key=lambda problem: (problem.severity is Severity.WARNING, problem.to_do != ""))
    return Verdict(deck_ram_limits(deck), tuple(problems))


def deck_ram_limits(deck: Deck) -> RamByColor:
    """Return the RAM that the deck's Legends give in each colour."""
    return ram_limits(every_copy(deck.legends))


def why_not_fit(card: Card, deck: Deck, limits: RamByColor) -> str:
    """Say why the card could not be in a legal deck with these Legends, or return "" if it could."""
    if not card.legal:
        return "Not legal in tournaments"
    if card.is_legend or not deck.format.uses_ram or card.fits(limits):
        return ""
    return f"Needs {card.ram} {card.color} RAM; {_describe_limit(limits[card.color])}"


def why_not_add(deck: Deck, card: DeckCard, zone: Zone) -> str:
    """Say why one more copy may not go into the zone, or return "" if it may."""
    if zone is Zone.MAYBE:
        return ""
    if isinstance(card, Card) and _is_misplaced(card, zone):
        return _wrong_zone_message(card, zone)
    if zone is Zone.LEGENDS:
        if deck.size(zone) >= LEGEND_SLOTS:
            return f"A deck has {LEGEND_SLOTS} Legends. Remove or swap one first."
        if deck.format.distinct_legends and isinstance(card, Card):
            for legend in deck.known(zone):
                if legend.is_legend and legend.names & card.names:
                    return f"Legends need different names, and you have {legend.full_name}."
    elif (limit := deck.format.max_copies) and deck.copies(card) >= limit:
        return f"{card.full_name}: {limit} copies is the limit, main deck and sideboard together."
    return ""


def _describe_limit(limit: int) -> str:
    return f"your Legends give {limit or 'none'}"


def _is_misplaced(card: Card, zone: Zone) -> bool:
    return zone not in allowed_zones(card)


def _wrong_zone_message(card: Card, zone: Zone) -> str:
    if card.is_legend:
        return f"{card.full_name} is a Legend and cannot be in the {zone.label}."
    return f"{card.full_name} is a {card.type}, not a Legend."


def _size_without_misplaced(deck: Deck, zone: Zone) -> int:
    """Count the cards that belong in the zone. Unknown cards count, since they are probably misspelt."""
    misplaced = sum(copies for card, copies in deck.known(zone).items() if _is_misplaced(card, zone))
    return deck.size(zone) - misplaced


def _remove_fix(cards: Sequence[DeckCard], zones: Sequence[Zone] = REGISTERED) -> Fix:
    return Fix("Remove it" if len(cards) == 1 else "Remove them", lambda deck: deck.without(cards, zones))


def move_to_maybe(deck: Deck, cards: Sequence[DeckCard], zones: Sequence[Zone] = PLAYED_ZONES) -> Deck:
    """Move every copy of these cards from the zones to the maybe pile."""
    for zone in zones:
        for card in cards:
            deck = deck.move(card, zone, Zone.MAYBE, deck.pile(zone).get(card, 0))
    return deck


def _move_to_maybe_fix(
    cards: Sequence[DeckCard], zones: Sequence[Zone] = PLAYED_ZONES, label: str = "To Maybe"
) -> Fix:
    return Fix(label, lambda deck: move_to_maybe(deck, cards, zones))


def _check_legend_count(deck: Deck) -> Iterator[Problem]:
    count = _size_without_misplaced(deck, Zone.LEGENDS)
    if (missing := deck.format.min_legends - count) > 0:
        to_do = counted(missing, "more Legend" if count else "Legend")
        message = f"Choose {to_do}: a deck has exactly {LEGEND_SLOTS}."
        fixes = (Fix("Choose Legends", FixDialog.CHOOSE_LEGENDS),)
        yield Problem(ProblemCode.LEGEND_COUNT, message, (), fixes, "CR 7.3", to_do=to_do)
    elif count > LEGEND_SLOTS:
        message = f"There are {count} Legends and only {LEGEND_SLOTS} slots. Remove {count - LEGEND_SLOTS}."
        yield Problem(ProblemCode.LEGEND_COUNT, message, tuple(deck.legends), (_CHANGE_LEGENDS,), "CR 7.3")


def _check_legend_names(deck: Deck) -> Iterator[Problem]:
    legends = {card: copies for card, copies in deck.known(Zone.LEGENDS).items() if card.is_legend}
    clashes: list[tuple[tuple[Card, ...], str]] = [
        ((card,), f"{card.full_name} fills {copies} Legend slots")
        for card, copies in legends.items()
        if copies > 1
    ]
    clashes += [
        ((one, other), f"{one.full_name} and {other.full_name} share a name")
        for one, other in combinations(legends, 2)
        if one.names & other.names
    ]
    for cards, clash in clashes:
        if deck.format.distinct_legends:
            message, severity = f"{clash}; Legends need different names.", Severity.ERROR
        else:
            message = f"{clash}. The {deck.format.name} rules do not settle this: ask your judge."
            severity = Severity.WARNING
        yield Problem(ProblemCode.LEGEND_NAME, message, cards, (_CHANGE_LEGENDS,), "CR 7.3.1", severity)


def _check_zones(deck: Deck) -> Iterator[Problem]:
    for zone in REGISTERED:
        for card, copies in deck.known(zone).items():
            if _is_misplaced(card, zone):
                fixes = [_remove_fix([card], [zone])]
                right_zone = home_zone(card)
                # Every copy may move if the last one may still be added after the others.
                all_but_one = deck.without([card], [zone]).add(card, right_zone, copies - 1)
                if not why_not_add(all_but_one, card, right_zone):
                    move = partial(Deck.move, card=card, source=zone, target=right_zone, copies=copies)
                    fixes.insert(0, Fix(f"Move to {right_zone.label}", move))
                rule = "TR 3.4.4" if zone is Zone.SIDEBOARD else "CR 7.3"
                yield Problem(
                    ProblemCode.WRONG_ZONE, _wrong_zone_message(card, zone), (card,), tuple(fixes), rule
                )


def _check_deck_size(deck: Deck) -> Iterator[Problem]:
    size, rules = _size_without_misplaced(deck, Zone.MAIN), deck.format
    rule = "CR 7.3.2" if rules.max_cards else "TR D.2"
    if size < rules.min_cards:
        to_do = counted(rules.min_cards - size, "more card" if size else "card")
        message = f"Add {to_do}: the main deck has {size} and needs at least {rules.min_cards}."
        yield Problem(ProblemCode.DECK_SIZE, message, rule=rule, to_do=to_do)
    elif rules.max_cards and size > rules.max_cards:
        extra = counted(size - rules.max_cards, "card")
        message = f"The main deck has {size} cards and may have {rules.max_cards}. Cut {extra}."
        yield Problem(ProblemCode.DECK_SIZE, message, rule=rule)


def _check_sideboard_size(deck: Deck) -> Iterator[Problem]:
    size, required = _size_without_misplaced(deck, Zone.SIDEBOARD), deck.format.sideboard_size
    if required and size not in (0, required):
        step = f"Add {required - size} more" if size < required else f"Cut {size - required}"
        message = (
            f"A sideboard has exactly {required} cards or none; this one has {size}. {step}, or empty it."
        )
        empty = _move_to_maybe_fix(list(deck.sideboard), [Zone.SIDEBOARD], "Move sideboard to Maybe")
        to_do = counted(required - size, "more sideboard card") if size < required else ""
        yield Problem(ProblemCode.SIDEBOARD_SIZE, message, (), (empty,), "TR 2.1.3", to_do=to_do)


def _cut_to_limit(deck: Deck, card: Card, limit: int) -> Deck:
    """Remove the copies of a card above the limit, from the sideboard first."""
    for zone in reversed(PLAYED_ZONES):
        extra = deck.known(*PLAYED_ZONES).get(card, 0) - limit
        deck = deck.remove(card, zone, max(extra, 0))
    return deck


def _check_copies(deck: Deck) -> Iterator[Problem]:
    limit = deck.format.max_copies
    for card, copies in deck.known(*PLAYED_ZONES).items():
        if limit and copies > limit and not card.is_legend:
            where = " over main deck and sideboard" if card in deck.main and card in deck.sideboard else ""
            message = f"{card.full_name} has {copies} copies{where}; the limit is {limit}."
            fix = Fix(f"Keep {limit}", partial(_cut_to_limit, card=card, limit=limit))
            yield Problem(ProblemCode.COPIES, message, (card,), (fix,), "CR 7.3.3")


def _check_ram(deck: Deck) -> Iterator[Problem]:
    limits = deck_ram_limits(deck)
    over_limit = [
        card for card in deck.known(*PLAYED_ZONES) if card.legal and why_not_fit(card, deck, limits)
    ]
    for color in Color:
        if cards := sorted(
            (card for card in over_limit if card.color is color), key=lambda card: card.full_name
        ):
            given = _describe_limit(limits[color])
            if len(cards) == 1:
                message = brief = f"{cards[0].full_name} needs {cards[0].ram} {color} RAM; {given}."
            else:
                needs = [f"{card.full_name} (RAM {card.ram})" for card in cards]
                opening = f"{len(cards)} cards need more {color} RAM; {given}. They are"
                message, brief = f"{opening} {listed(needs)}.", f"{opening} {listed_briefly(needs)}."
            fixes = (
                _remove_fix(cards),
                _move_to_maybe_fix(cards),
                Fix("Find Legends", FixDialog.FIND_LEGENDS),
            )
            yield Problem(ProblemCode.RAM, message, tuple(cards), fixes, "CR 3.20.5", brief=brief)


def _check_colors(deck: Deck) -> Iterator[Problem]:
    if not (limit := deck.format.max_colors):
        return
    cards = {card: copies for card, copies in deck.known(Zone.MAIN).items() if not card.is_legend}
    colors: Counter[Color] = Counter()
    for card, copies in cards.items():
        colors[card.color] += copies
    if len(colors) > limit:
        fewest = min(sorted(colors), key=lambda color: colors[color])
        rarest_cards = tuple(card for card in cards if card.color is fewest)

        def move_to_sideboard(deck: Deck) -> Deck:
            for card in rarest_cards:
                deck = deck.move(card, Zone.MAIN, Zone.SIDEBOARD, cards[card])
            return deck

        message = (
            f"The main deck has {len(colors)} colours and {deck.format.name} allows {limit}. "
            f"{fewest} has the fewest cards."
        )
        yield Problem(
            ProblemCode.COLORS,
            message,
            rarest_cards,
            (Fix(f"Sideboard the {fewest} cards", move_to_sideboard),),
            "TR D.2",
        )


def _check_tournament_legality(deck: Deck) -> Iterator[Problem]:
    for card in deck.known(*REGISTERED):
        if not card.legal:
            if card.withdrawn:
                reason = "the publisher has withdrawn it"
            elif card.barred:
                reason = "the publisher has not allowed it"
            else:
                reason = "it has no published RAM"
            message = f"{card.full_name} is not legal in tournaments: {reason}."
            yield Problem(ProblemCode.NOT_LEGAL, message, (card,), (_remove_fix([card]),), "TR B")


def _check_unknown_cards(deck: Deck) -> Iterator[Problem]:
    for card in dict.fromkeys(card for zone in REGISTERED for card in deck.pile(zone)):
        if isinstance(card, UnknownCard):
            fixes = (Fix("Choose the card", FixDialog.CHOOSE_CARD), _remove_fix([card]))
            if card.choices:
                choices = listed((choice.full_name for choice in card.choices), "or")
                message = f"“{card.full_name}” could be {choices}."
                yield Problem(ProblemCode.AMBIGUOUS_CARD, message, (card,), fixes, "TR A.2.2")
            else:
                message = f"“{card.full_name}” is not in the card pool."
                yield Problem(ProblemCode.UNKNOWN_CARD, message, (card,), fixes, "TR B")


_CHECKS: tuple[Callable[[Deck], Iterator[Problem]], ...] = (
    _check_unknown_cards,
    _check_zones,
    _check_tournament_legality,
    _check_legend_count,
    _check_legend_names,
    _check_ram,
    _check_colors,
    _check_copies,
    _check_deck_size,
    _check_sideboard_size,
)
