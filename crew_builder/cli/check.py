"""`check`: say whether each deck is legal and, if not, why not."""

from collections import Counter
from dataclasses import replace

import click

from crew_builder.cards.card import UnknownCard
from crew_builder.cli.output import json_option, print_json, styled
from crew_builder.cli.sources import card_pool, find_decks
from crew_builder.cli.status import DONE, NOT_LEGAL, UNUSABLE, print_stderr
from crew_builder.decks.deck import REGISTERED, Deck, Zone, by_name, every_copy
from crew_builder.decks.formats import FORMATS
from crew_builder.decks.problems import Problem, ProblemCode, Severity, Verdict
from crew_builder.errors import CrewError
from crew_builder.lists.read.card_names import suggest_cards
from crew_builder.words import counted, listed


@click.command()
@click.argument("sources", metavar="DECK...", nargs=-1, required=True)
@click.option(
    "--format",
    "format_id",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="The rules to check against; by default, the deck's own.",
)
@json_option
def check(sources: tuple[str, ...], format_id: str | None, as_json: bool) -> int:
    """List every problem of each deck, with a way to fix it."""
    status = DONE
    for source in sources:
        try:
            readings = find_decks(source, card_pool())
        except CrewError as error:
            print_stderr(str(error))
            status = UNUSABLE
            continue
        for reading in readings:
            deck = replace(reading.deck, format=FORMATS[format_id]) if format_id else reading.deck
            verdict = replace(reading, deck=deck).verdict()
            if as_json:
                print_json(_verdict_json(deck, verdict))
            else:
                print_verdict(deck, verdict)
            status = max(status, DONE if verdict.legal else NOT_LEGAL)
    return status


def print_verdict(deck: Deck, verdict: Verdict) -> None:
    """Print a deck's name, verdict and sizes, and then each problem with a way to fix it."""
    if verdict.legal:
        color = "green"
    elif verdict.faults:
        color = "red"
    else:
        color = "yellow"  # only unfinished
    facts = [
        deck.format.name,
        counted(deck.size(Zone.LEGENDS), "Legend"),
        counted(deck.size(Zone.MAIN), "card"),
    ]
    if deck.sideboard:
        facts.append(f"{deck.size(Zone.SIDEBOARD)} in the sideboard")
    if deck.format.uses_ram and (ram := [f"{name} {limit}" for name, limit in verdict.ram.items() if limit]):
        facts.append(f"RAM {', '.join(ram)}")
    click.echo(f"{styled(deck.name, bold=True)} — {styled(verdict.summary, color, bold=True)}")
    click.echo(styled(f"  {' · '.join(facts)}", dim=True))
    for problem in verdict.problems:
        mark = styled("error:", "red") if problem.severity is Severity.ERROR else styled("warning:", "yellow")
        rule = styled(f" ({problem.rule})", dim=True) if problem.rule else ""
        click.echo(f"  {mark} {styled(problem.message)}{rule}")
        if advice := _describe_fixes(problem):
            click.echo(f"    {styled('fix:', 'cyan')} {styled(advice)}")


def _describe_fixes(problem: Problem) -> str:
    """Say how to fix a problem. Return "" if it has no fixes: its message then says what to do."""
    if problem.code is ProblemCode.UNKNOWN_CARD:
        if close := suggest_cards(problem.cards[0], card_pool()):
            return f"Did you mean {listed((card.full_name for card in close), 'or')}?"
        return "Correct the name, or remove it."
    if problem.code is ProblemCode.AMBIGUOUS_CARD:
        return "Write the card's whole name."
    labels = [fix.label[0].lower() + fix.label[1:] for fix in problem.fixes]
    # A button's label such as "To Maybe" needs a verb in a sentence.
    labels = [f"move {label}" if label.startswith("to ") else label for label in labels]
    advice = listed(labels, "or")
    return f"{advice[0].upper()}{advice[1:]}." if advice else ""


def _verdict_json(deck: Deck, verdict: Verdict) -> dict[str, object]:
    unknown: Counter[str] = Counter()
    for zone in REGISTERED:
        pile = deck.pile(zone)
        unknown.update({card.full_name: pile[card] for card in pile if isinstance(card, UnknownCard)})

    def known_cards(zone: Zone) -> dict[str, int]:
        return {
            card.full_name: copies
            for card, copies in by_name(deck.pile(zone))
            if not isinstance(card, UnknownCard)
        }

    return {
        "name": deck.name,
        "format": deck.format.id,
        "legal": verdict.legal,
        "legends": [card.full_name for card in every_copy(deck.legends) if not isinstance(card, UnknownCard)],
        "main": known_cards(Zone.MAIN),
        "sideboard": known_cards(Zone.SIDEBOARD),
        "unknown": unknown,
        "ram": dict(verdict.ram),
        "problems": [
            {
                "code": problem.code,
                "severity": problem.severity,
                "cards": [card.full_name for card in problem.cards],
                "message": problem.message,
            }
            for problem in verdict.problems
        ],
    }
