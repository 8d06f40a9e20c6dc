"""Ranking answers: rare words count most, and a name or a known question counts more than body text."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from crew_builder.cards.names import name_key
from crew_builder.errors import CrewError
from crew_builder.reference.terms import FILLER, term, terms_in, words_of

LONGEST = 300  # characters in a question
_SHORTLIST = 60  # subjects whose headings are compared with the question
_IN_TEXT = 0.55  # a word in the body, against one in a heading
_ENOUGH = 0.45  # the share of the question that an answer must hold
_PASSING = 0.7  # the weight of a word that is in no heading: it is seldom what is being asked about
_NUMBER = 1.0  # the weight of a number, which is mostly an example
_UNKNOWN = 4.5  # the weight of a word that nothing holds, so that it counts against every answer
_CARD = 0.8  # a card that the question does not name, against a rule
_NEAR_BEST = 0.5  # the share of the best score that earns a place after it


class Subject(NamedTuple):
    names: tuple[str, ...]
    asks: tuple[str, ...]
    text: str
    is_card: bool = False


class Index:
    def __init__(self, subjects: Sequence[Subject]) -> None:
        self._subjects = subjects
        self._headings: list[list[frozenset[str]]] = []
        self._holders: dict[str, dict[int, float]] = defaultdict(dict)
        self._named: dict[str, list[int]] = defaultdict(list)
        spellings = Counter(FILLER)
        for place, subject in enumerate(subjects):
            headings = [*subject.names, *subject.asks]
            titles = list(map(words_of, headings))
            self._headings.append([terms for terms in map(terms_in, titles) if terms])
            for key in set(map(name_key, headings)) - {""}:
                self._named[key].append(place)
            words = words_of(subject.text)
            strengths = dict.fromkeys(terms_in(words), _IN_TEXT)
            strengths |= dict.fromkeys(chain(*self._headings[-1]), 1.0)
            for found, strength in strengths.items():
                self._holders[found][place] = strength
            spellings.update(chain(*titles, words))
        # Of two equally near spellings the commoner wins.
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for word, _ in spellings.most_common():
            self._spellings[word[0]].append(word)
        self._names = list(self._named)
        self._weights = self._weigh()

    def find(self, question: str, most: int) -> list[int]:
        """Places in the subjects, best first."""
        if len(question) > LONGEST:
            raise CrewError(f"That question is too long: keep it to {LONGEST} characters.")
        asked = terms_in(map(self._respell, words_of(question)))
        scores = self._scores(asked)
        best = max(scores.values(), default=0)
        ranked = [place for place in scores if scores[place] >= best * _NEAR_BEST]
        ranked.sort(key=lambda place: (-scores[place], place))
        key = name_key(question)
        named = self._named.get(key if key in self._named else _nearest(key, self._names, len(key) // 7), [])
        return list(dict.fromkeys((*named, *ranked)))[:most]

    def _weigh(self) -> dict[str, float]:
        """Rarity among rules and among cards apart, so that a new set does not drown the rules' words."""
        cards = sum(subject.is_card for subject in self._subjects) or 1
        rules = len(self._subjects) - cards or 1
        weights = {}
        for found, holders in self._holders.items():
            on_cards = sum(self._subjects[place].is_card for place in holders)
            share = (on_cards / cards + (len(holders) - on_cards) / rules) / 2
            rarity = math.log(1 + 1 / (share + 0.01)) * (1 if 1.0 in holders.values() else _PASSING)
            weights[found] = _NUMBER if found.isdigit() else rarity
        return weights

    def _weight(self, terms: Iterable[str]) -> float:
        return math.fsum(self._weights.get(one, _NUMBER if one.isdigit() else _UNKNOWN) for one in terms)

    def _respell(self, word: str) -> str:
        if word in FILLER or word.isdigit() or term(word) in self._holders:
            return word
        # A slip seldom hits the first letter.
        return _nearest(word, self._spellings.get(word[0], []), min(len(word) // 4, 2)) or word

    def _scores(self, asked: frozenset[str]) -> dict[int, float]:
        whole = self._weight(asked)
        held: dict[int, float] = defaultdict(float)
        for one in sorted(asked):
            share = self._weight([one]) / whole
            for place, strength in self._holders.get(one, {}).items():
                held[place] += share * strength
        scores = {}
        for place in sorted(held, key=lambda place: (-held[place], place))[:_SHORTLIST]:
            likeness = max((self._likeness(asked, heading) for heading in self._headings[place]), default=0)
            if self._names_card(asked, place):
                scores[place] = held[place] + likeness + 1
            elif held[place] >= _ENOUGH:
                scores[place] = (held[place] + likeness) * (_CARD if self._subjects[place].is_card else 1)
        return scores

    def _likeness(self, asked: frozenset[str], heading: frozenset[str]) -> float:
        shared = asked & heading
        return 2 * self._weight(shared) / (self._weight(asked) + self._weight(heading)) if shared else 0

    def _names_card(self, asked: frozenset[str], place: int) -> bool:
        """The question holds a whole name of the card, and no rule would use all of those words."""
        return self._subjects[place].is_card and any(
            name <= asked and not all(map(self._in_rules, name)) for name in self._headings[place]
        )

    def _in_rules(self, found: str) -> bool:
        return any(not self._subjects[place].is_card for place in self._holders[found])


def _nearest(spelling: str, known: list[str], slips: int) -> str:
    if len(spelling) <= 4:  # with one letter replaced, a short word is usually another word
        known = [word for word in known if len(word) != len(spelling) or set(word) == set(spelling)]
    match = process.extractOne(spelling, known, scorer=OSA.distance, score_cutoff=slips)
    return match[0] if match else ""
