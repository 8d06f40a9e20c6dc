"""What every part of the benchmark is given."""

from functools import cached_property

from crew_builder.training.decks import real_lists, split_lists
from tests.benchmarks.strength.games import play_all


class Run:
    """The real lists and the options. `pilot` takes the planner's place, and `rival` greedy's in mirrors."""

    def __init__(self, folder, pilot="planner", rival="greedy", scale=1, jobs=None):
        self.folder, self.pilot, self.rival = folder, pilot, rival
        self._scale, self._jobs = scale, jobs
        self._played = {}

    @cached_property
    def lists(self):
        return real_lists(self.folder / "decks.json")

    @cached_property
    def held_out(self):
        return split_lists(self.folder / "decks.json")[1]

    def scaled(self, count):
        return max(round(count * self._scale), 2)

    def play(self, pairings):
        """Return what happened in each game. Parts that ask for the same games share them."""
        pairings = tuple(pairings)
        if pairings not in self._played:
            self._played[pairings] = play_all(pairings, self._jobs)
        return self._played[pairings]
