"""`mulligan`: say whether to keep an opening hand, and play it out if asked."""

import sys

import click

from crew_builder.cli.held_cards import find_in_main_deck
from crew_builder.cli.output import json_option, print_json, print_table, styled
from crew_builder.cli.sources import card_pool, find_deck
from crew_builder.cli.status import print_stderr
from crew_builder.decks.hands import HAND_SIZE, new_seed
from crew_builder.decks.prepare import prepare_deck
from crew_builder.errors import CrewError
from crew_builder.trials.mulligans.advice import HandAdvice, OpeningHand, planner_adviser
from crew_builder.trials.mulligans.games import HandGamePlan, HandGames, PlayedOut, play_hand_game
from crew_builder.trials.mulligans.pairing import make_pairing
from crew_builder.trials.mulligans.reasons import reason_for
from crew_builder.trials.mulligans.refine import refine_advice
from crew_builder.trials.plan import MAX_GAMES
from crew_builder.trials.workers import run_trial
from crew_builder.words import counted, percent


@click.command()
@click.argument("source", metavar="DECK")
@click.option("--hold", multiple=True, metavar="CARD", help="A card of your hand. Give all six.")
@click.option("--second", is_flag=True, help="You go second.")
@click.option("--rival", metavar="DECK", help="Judge the hand against this deck, not the field.")
@click.option(
    "--games",
    type=click.IntRange(1, MAX_GAMES),
    metavar="N",
    help="Play N games with the hand kept, and N after a mulligan.",
)
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="The same seed repeats the games.")
@json_option
def mulligan(
    source: str,
    hold: tuple[str, ...],
    second: bool,
    rival: str | None,
    games: int | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Say whether to keep an opening hand, by the chance to win with it."""
    if len(hold) != HAND_SIZE:
        raise CrewError(f"A hand is {HAND_SIZE} cards, not {len(hold)}. Give --hold once for each card.")
    pool = card_pool()
    deck = find_deck(source, pool).deck
    rival_deck = None
    if rival is not None:  # standard input cannot be read twice
        rival_deck = deck if rival == source else find_deck(rival, pool).deck
    pairing = make_pairing(deck, rival_deck, pool, second=second)
    adviser, dealt_from = planner_adviser(pairing), prepare_deck(deck).deck
    hand = adviser.check_hand([find_in_main_deck(name, dealt_from, pool) for name in hold])
    plan = HandGamePlan(pairing, new_seed() if seed is None else seed)
    played = _play_out(plan, hand, games) if games else None
    advice = refine_advice(adviser.advise(hand), played)
    reason = reason_for(adviser, hand, advice.verdict)
    if as_json:
        print_json(_advice_json(advice, reason, played, plan))
    else:
        seat = "second" if second else "first"
        against = rival_deck.name if rival_deck else "the field"
        click.echo(f"{styled(deck.name, bold=True)} — going {seat} against {styled(against)}\n")
        _print_advice(advice, reason, played, plan)
    for notice in pairing.notices:
        print_stderr(notice)


def _play_out(plan: HandGamePlan, hand: OpeningHand, pairs: int) -> PlayedOut | None:
    """Play the games, with a progress bar if standard error is a terminal."""
    from rich.console import Console
    from rich.progress import track

    games = HandGames(plan)
    results = run_trial(play_hand_game, plan, games.unplayed(hand, pairs))
    hidden = not (sys.stderr and sys.stderr.isatty())
    for result in track(
        results, "Playing", total=2 * pairs, console=Console(stderr=True), transient=True, disable=hidden
    ):
        games.add(result)
    return games.played_out(hand)


def _advice_json(
    advice: HandAdvice, reason: str, played: PlayedOut | None, plan: HandGamePlan
) -> dict[str, object]:
    games = None
    if played:
        figures = played._asdict()
        games = {
            "games": played.gain.count,
            "seed": plan.seed,
            **{name: figure.mean for name, figure in figures.items()},
            "intervals": {name: [figure.low, figure.high] for name, figure in figures.items()},
        }
    return {
        "keep": advice.keep,
        "mulligan": advice.mulligan,
        "advice": advice.verdict.value,
        "error": advice.error,
        "reason": reason,
        "played": games,
        "notices": plan.pairing.notices,
    }


def _print_advice(advice: HandAdvice, reason: str, played: PlayedOut | None, plan: HandGamePlan) -> None:
    click.echo(f"{styled(f'{advice.headline}.', bold=True)} {styled(reason)}\n{advice.comparison}\n")
    headings = ["", "Chance to win"]
    rows = [["If kept", percent(advice.keep)], ["With a fresh six", percent(advice.mulligan)]]
    if played:
        headings.append("Games won (95% interval)")
        rows[0].append(played.keep.format_with_interval(rate=True))
        rows[1].append(played.mulligan.format_with_interval(rate=True))
    print_table(headings, rows)
    if played:
        gain = played.gain.format_with_interval(rate=True, signed=True)
        pairs = counted(played.gain.count, "pair")
        click.echo(f"In {pairs} of games on seed {plan.seed}, keeping added {gain}.")
    basis = "an estimate and these games together" if played else "an estimate; --games plays the hand out"
    click.echo(styled(f"The chances are the planner pilot's, from {basis}.", dim=True))
