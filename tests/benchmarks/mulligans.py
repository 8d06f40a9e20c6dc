"""Tests the mulligan advice by play, on lists that the pilot never trained on.

`python -m tests.benchmarks.mulligans [--scale X]` plays 12,000 planner games at a scale of 1.
"""

import argparse
import random
from collections import Counter, defaultdict
from math import sqrt
from statistics import fmean

from crew_builder.cards.pool import bundled_pool
from crew_builder.lists.read.reader import read_file
from crew_builder.training.decks import split_lists
from crew_builder.trials.estimates import estimate_mean
from crew_builder.trials.mulligans.advice import HandVerdict, planner_adviser
from crew_builder.trials.mulligans.pairing import Pairing, field_rivals, make_pairing
from crew_builder.trials.mulligans.reasons import reason_for
from crew_builder.words import percent
from tests.benchmarks.games import LISTS
from tests.benchmarks.mulligan_study import (
    DeckStudy,
    differences,
    loss_against_best_rate,
    loss_against_other_half,
    squared_error,
)

FIELD_DECKS = LISTS.parent / "field" / "decks.json"
DECKS, HANDS_A_DECK, PAIRS = 16, 3, 120  # each deck has five runs of games: see DeckStudy
KNOWN_PAIRS = 480
# Hands of list 15, going first. The advice must reject the last two.
KNOWN_HANDS = (
    "Mantis Blades, Zetatech Faceplate, Dexter DeShawn, Meredith Stout, Bootleg Black, Johnny Silverhand",
    "Safety Override, " * 3 + "Live with the Aftermath, " * 3,
    "Secondhand Bombus, " * 3 + "Safety Override, " * 2 + "Mandibular Upgrade",
    "Rockn' Rockerboy, " + "Royce, " * 2 + "Johnny Silverhand, " * 3,
)


def print_table(title, headings, rows):
    print(f"\n{title}\n")
    for row in (headings, ["---"] * len(headings), *rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def over_decks(values):
    """A mean with its 95% interval. Games with one deck are not independent, so each deck counts once."""
    return estimate_mean(Counter(values), step=0)


def in_points(values):
    return over_decks(values).format_with_interval(rate=True, signed=True)


def held_out_studies(count, pairs, seed):
    _, held_out = split_lists(FIELD_DECKS)
    studies = []
    for number, real in enumerate(random.Random(seed).sample(held_out, count)):
        pairing = Pairing(real.crew, field_rivals(bundled_pool()), second=number % 2 == 1)
        study = DeckStudy(planner_adviser(pairing), seed * 1000 + number + 1, pairs, [])
        study.played_out += [study.deal() for _ in range(HANDS_A_DECK)]
        study.deal_disputed_hands()
        studies.append(study)
    return studies


def known_hands_study(pairs, seed):
    pool = bundled_pool()
    deck = read_file(next(LISTS.glob("15-*")), pool)[0].deck
    hands = [
        tuple(
            next(card for card in deck.main if card.full_name.startswith(name))
            for name in names.strip(", ").split(", ")
        )
        for names in KNOWN_HANDS
    ]
    return DeckStudy(planner_adviser(make_pairing(deck, None, pool, second=False)), seed * 1000, pairs, hands)


def print_rules(studies):
    def losses(loss):
        return in_points(
            study.mean_over_played_out(lambda hand, gains, study=study: loss(study.advice_keeps(hand), gains))
            for study in studies
        )

    never = in_points(study.gain_over(lambda hand: True) for study in studies)
    greedy = in_points(study.gain_over(study.greedy_keeps) for study in studies)
    rows = [
        (
            "Lost against playing out: chosen on one half, scored on the other",
            losses(loss_against_other_half),
        ),
        ("Lost against the better of the two rates, which luck overstates", losses(loss_against_best_rate)),
        ("Gained over never taking a mulligan", never),
        ("Gained over greedy's rule", greedy),
    ]
    title = "Following the advice. It should lose at most 1.5 points, and gain over both rules."
    print_table(title, ("What", "A hand, with its 95% interval"), rows)


def print_calibration(studies):
    by_chance, by_verdict = defaultdict(list), defaultdict(list)
    for study in studies:
        for hand, pair in study.all_pairs():
            advice = study.adviser.advise(hand)
            by_chance[int(advice.keep * 10) * 10].append((advice.keep, int(pair[0])))
            by_verdict[advice.verdict].append((advice.gain, *differences([pair])))
    rows = [
        (f"{low} to {low + 10}%", len(games), *(percent(fmean(each)) for each in zip(*games, strict=True)))
        for low, games in sorted(by_chance.items())
    ]
    print_table("The chance if kept.", ("Estimate", "Games", "Mean estimate", "Won"), rows)
    rows = [
        (verdict, len(pairs), *(f"{fmean(each) * 100:+.1f}" for each in zip(*pairs, strict=True)))
        for verdict in HandVerdict
        if (pairs := by_verdict[verdict])
    ]
    print_table("What keeping adds, in points.", ("Verdict", "Pairs", "Mean estimate", "In games"), rows)


def print_error(studies):
    squares = over_decks(
        study.mean_over_played_out(
            lambda hand, gains, study=study: squared_error(study.adviser.advise(hand).gain, gains)
        )
        for study in studies
    )
    error, low, high = (100 * sqrt(max(each, 0)) for each in (squares.mean, squares.low, squares.high))
    claimed = 100 * studies[0].adviser.error
    print(
        f"\nWithout the games' own luck, the estimate of what keeping adds is off by {error:.1f} points "
        f"({low:.1f} to {high:.1f}) as a root mean square. The advice says {claimed:.1f}."
    )


def print_known_hands(study):
    rows = []
    for hand in study.played_out:
        advice, played = study.adviser.advise(hand), study.games.played_out(hand)
        rows.append(
            (
                ", ".join(f"{copies} {card.name}" for card, copies in Counter(hand).items()),
                f"{advice.headline}. {reason_for(study.adviser, hand, advice.verdict)}",
                f"{percent(advice.keep)} against {percent(advice.mulligan)}",
                f"{percent(played.keep.mean)} against {percent(played.mulligan.mean)}",
                played.gain.format_with_interval(rate=True, signed=True),
            )
        )
    title = "A tournament list, going first. The last two hands should be mulligans."
    print_table(title, ("Hand", "Advice", "Estimate", "Won", "Keeping adds"), rows)


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.mulligans")
    parser.add_argument("--scale", type=float, default=1, help="a multiple of the usual number of games")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    if not FIELD_DECKS.is_file():
        parser.error(f"it needs the real lists in {FIELD_DECKS}, which are not part of the project")
    # A small run keeps every deck for as long as it can, since the intervals are taken over the decks.
    pairs = max(round(PAIRS * options.scale), 2)
    decks = min(max(round(DECKS * PAIRS * options.scale / pairs), 2), DECKS)
    studies = held_out_studies(decks, pairs, options.seed)
    known = known_hands_study(max(round(KNOWN_PAIRS * options.scale), 2), options.seed)
    games = sum(study.play() for study in (*studies, known))
    print(f"{games:,} games against the field, on {decks} held-out lists and one other; seed {options.seed}.")
    print_rules(studies)
    print_calibration(studies)
    print_error(studies)
    print_known_hands(known)


if __name__ == "__main__":
    main()
