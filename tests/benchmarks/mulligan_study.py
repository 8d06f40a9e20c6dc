"""The hands and games by which the mulligan advice is tested on one deck, and what each rule wins."""

import random
from statistics import fmean, variance

from crew_builder.decks.hands import HAND_SIZE
from crew_builder.game.choices import NO
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.trials.mulligans.games import MULLIGAN, HandGame, HandGamePlan, HandGames, play_hand_game
from crew_builder.trials.workers import run_trial

_MOST_DEALS_A_GAME = 50  # ends the search on a deck for which the rules nearly always agree


def greedy_keeps(crew, hand):
    game = Game(Setup((crew, crew), 0, first=0, opening=hand))
    return greedy_pilot(game.view(0), 0)(game.decision).verb is NO


def differences(pairs):
    """What keeping added in each pair of games: 1, 0 or -1."""
    return [int(kept) - int(mulliganed) for kept, mulliganed in pairs]


def loss_against_best_rate(keeps, gains):
    """What a choice loses against the one that did better in the same games. Luck makes this too high."""
    return max(fmean(gains), 0) - (fmean(gains) if keeps else 0)


def loss_against_other_half(keeps, gains):
    """What a choice loses against one made on half of the games and scored on the rest, both ways round."""
    halves = gains[: len(gains) // 2], gains[len(gains) // 2 :]
    losses = []
    for choosing, scoring in (halves, halves[::-1]):
        games_keep = fmean(choosing) >= 0
        losses.append((fmean(scoring) if games_keep else 0) - (fmean(scoring) if keeps else 0))
    return fmean(losses)


def squared_error(predicted, gains):
    """How far off a predicted gain is, squared, less what luck in the games adds. It may be negative."""
    return (fmean(gains) - predicted) ** 2 - variance(gains) / len(gains)


class DeckStudy:
    """One run of mulligan games is the partner of every other game with this deck and seat.

    Each of the `played_out` hands gets as many games again. So do the `disputed` hands together, one each:
    for an average over hands, many hands with one game tell more than a few with many.
    """

    def __init__(self, adviser, seed, pairs, played_out):
        self.adviser, self._pairs = adviser, pairs
        self._rng = random.Random(seed)
        self.games = HandGames(HandGamePlan(adviser.pairing, seed))
        self.played_out = list(played_out)
        self.disputed, self.hands_dealt = [], 0
        self._won = {}

    def deal(self):
        return tuple(self._rng.sample(self.adviser.pairing.crew.main, HAND_SIZE))

    def advice_keeps(self, hand):
        """A close call goes to the higher chance."""
        return self.adviser.advise(hand).gain >= 0

    def greedy_keeps(self, hand):
        return greedy_keeps(self.adviser.pairing.crew, hand)

    def deal_disputed_hands(self):
        """Find hands that the advice or greedy would mulligan. On any other, every rule wins the same."""
        while len(self.disputed) < self._pairs and self.hands_dealt < self._pairs * _MOST_DEALS_A_GAME:
            hand = self.deal()
            self.hands_dealt += 1
            if not (self.advice_keeps(hand) and self.greedy_keeps(hand)):
                self.disputed.append(hand)

    def play(self):
        """Play all the games, and return how many they were."""
        wanted = [game for hand in self.played_out for game in self.games.unplayed(hand, self._pairs)]
        wanted += [HandGame(number, hand) for number, hand in enumerate(self.disputed)]
        wanted = list(dict.fromkeys(wanted))  # every hand asks for the same mulligan games
        self._won = dict(run_trial(play_hand_game, self.games.plan, wanted))
        for result in self._won.items():
            self.games.add(result)
        return len(wanted)

    def disputed_pairs(self):
        """Yield each disputed hand, with whether its game was won if kept and after a mulligan."""
        for number, hand in enumerate(self.disputed):
            yield hand, (self._won[HandGame(number, hand)], self._won[HandGame(number, MULLIGAN)])

    def all_pairs(self):
        yield from self.disputed_pairs()
        yield from ((hand, pair) for hand in self.played_out for pair in self.games.pairs(hand))

    def gain_over(self, rule_keeps):
        """What following the advice adds to the chance to win, on average over all the hands dealt."""
        total = 0
        for hand, (kept, mulliganed) in self.disputed_pairs():
            won_by_advice = kept if self.advice_keeps(hand) else mulliganed
            won_by_rule = kept if rule_keeps(hand) else mulliganed
            total += int(won_by_advice) - int(won_by_rule)
        return total / self.hands_dealt

    def mean_over_played_out(self, figure):
        """Average a function of a hand and of what keeping added in each of its pairs of games."""
        return fmean(figure(hand, differences(self.games.pairs(hand))) for hand in self.played_out)
