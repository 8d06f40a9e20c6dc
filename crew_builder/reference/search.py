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
from crew_builder.reference.terms import STOP_WORDS, split_words, to_term, to_terms

MAX_QUESTION_LENGTH = 300  # characters in a question
_SHORTLIST_SIZE = 60  # only this many documents have their headings compared with the question

# How strongly a document holds a term.
_HEADING_STRENGTH = 1.0
_BODY_STRENGTH = 0.55

# How much a term counts in a question. Most terms are weighed by how rare they are.
_BODY_ONLY_FACTOR = 0.7  # a term that is in no heading is seldom what is being asked about
_NUMBER_WEIGHT = 1.0  # a number is mostly an example
_UNKNOWN_TERM_WEIGHT = 4.5  # a term that no document holds counts against every answer

# Which documents are answers.
_MIN_COVERAGE = 0.45  # the share of the question's weight that an answer must hold
_UNNAMED_CARD_FACTOR = 0.8  # a card that the question does not name ranks below a rule
_MIN_SHARE_OF_BEST = 0.5  # an answer must score at least this share of the best one


class SearchDocument(NamedTuple):
    """The text by which one entry of the reference can be found."""

    names: tuple[str, ...]
    asks: tuple[str, ...]  # ways that players ask about it; these and the names are its headings
    text: str
    is_card: bool = False


class AnswerIndex:
    """An index of documents by their terms, which ranks them as answers to a question."""

    def __init__(self, documents: Sequence[SearchDocument]) -> None:
        self._documents = documents
        # For each document, the terms of each of its headings.
        self._headings: list[list[frozenset[str]]] = []
        # For each term, the positions of the documents that hold it, and how strongly.
        self._holders: dict[str, dict[int, float]] = defaultdict(dict)
        self._by_heading: dict[str, list[int]] = defaultdict(list)
        spellings = Counter(STOP_WORDS)
        for position, document in enumerate(documents):
            headings = [*document.names, *document.asks]
            heading_words = list(map(split_words, headings))
            self._headings.append([terms for terms in map(to_terms, heading_words) if terms])
            for key in set(map(name_key, headings)) - {""}:
                self._by_heading[key].append(position)
            words = split_words(document.text)
            strengths = dict.fromkeys(to_terms(words), _BODY_STRENGTH)
            strengths |= dict.fromkeys(chain(*self._headings[-1]), _HEADING_STRENGTH)
            for term, strength in strengths.items():
                self._holders[term][position] = strength
            spellings.update(chain(*heading_words, words))
        # Words by first letter, commonest first, so that the commoner of two equally near spellings wins.
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for word, _ in spellings.most_common():
            self._spellings[word[0]].append(word)
        self._heading_keys = list(self._by_heading)
        self._weights = self._weigh_terms()

    def find(self, question: str, limit: int) -> list[int]:
        """Return the positions of the documents that answer the question, best first."""
        if len(question) > MAX_QUESTION_LENGTH:
            raise CrewError(f"That question is too long: keep it to {MAX_QUESTION_LENGTH} characters.")
        asked = to_terms(map(self._correct_spelling, split_words(question)))
        scores = self._score_documents(asked)
        best = max(scores.values(), default=0)
        ranked = [position for position in scores if scores[position] >= best * _MIN_SHARE_OF_BEST]
        ranked.sort(key=lambda position: (-scores[position], position))
        # A document whose heading is the whole question comes first, even with a typo or two.
        key = name_key(question)
        if key not in self._by_heading:
            key = _nearest_spelling(key, self._heading_keys, len(key) // 7)
        exact = self._by_heading.get(key, [])
        return list(dict.fromkeys((*exact, *ranked)))[:limit]

    def _weigh_terms(self) -> dict[str, float]:
        """Return each term's weight, which is higher the rarer the term is.

        Rarity is measured among rules and among cards separately, so that a new set of cards does not
        change the weight of the rules' words much.
        """
        cards = {position for position, document in enumerate(self._documents) if document.is_card}
        card_count = len(cards) or 1
        rule_count = (len(self._documents) - card_count) or 1
        weights = {}
        for term, holders in self._holders.items():
            on_cards = len(cards.intersection(holders))
            share = (on_cards / card_count + (len(holders) - on_cards) / rule_count) / 2
            rarity = math.log(1 + 1 / (share + 0.01))
            if _HEADING_STRENGTH not in holders.values():
                rarity *= _BODY_ONLY_FACTOR
            weights[term] = _NUMBER_WEIGHT if term.isdigit() else rarity
        return weights

    def _total_weight(self, terms: Iterable[str]) -> float:
        return math.fsum(
            self._weights.get(term, _NUMBER_WEIGHT if term.isdigit() else _UNKNOWN_TERM_WEIGHT)
            for term in terms
        )

    def _correct_spelling(self, word: str) -> str:
        """Return the word if it is known, or else the nearest known word if one is near enough."""
        if word in STOP_WORDS or word.isdigit() or to_term(word) in self._holders:
            return word
        # A typo seldom hits the first letter.
        return _nearest_spelling(word, self._spellings.get(word[0], []), min(len(word) // 4, 2)) or word

    def _score_documents(self, asked: frozenset[str]) -> dict[int, float]:
        """Score documents by how much of the question they hold, and how like it their best heading is."""
        question_weight = self._total_weight(asked)
        coverage: dict[int, float] = defaultdict(float)
        for term in sorted(asked):
            share = self._total_weight([term]) / question_weight
            for position, strength in self._holders.get(term, {}).items():
                coverage[position] += share * strength
        scores = {}
        by_coverage = sorted(coverage, key=lambda position: (-coverage[position], position))
        for position in by_coverage[:_SHORTLIST_SIZE]:
            similarity = max(
                (self._similarity(asked, heading) for heading in self._headings[position]), default=0
            )
            if self._names_card(asked, position):
                scores[position] = coverage[position] + similarity + 1
            elif coverage[position] >= _MIN_COVERAGE:
                factor = _UNNAMED_CARD_FACTOR if self._documents[position].is_card else 1
                scores[position] = (coverage[position] + similarity) * factor
        return scores

    def _similarity(self, asked: frozenset[str], heading: frozenset[str]) -> float:
        """Return the share of their weight that the question and the heading have in common, from 0 to 1."""
        shared = asked & heading
        if not shared:
            return 0
        return 2 * self._total_weight(shared) / (self._total_weight(asked) + self._total_weight(heading))

    def _names_card(self, asked: frozenset[str], position: int) -> bool:
        """Return whether the question holds a whole name of the card, with a word that no rule uses."""
        return self._documents[position].is_card and any(
            name <= asked and not all(map(self._in_rules, name)) for name in self._headings[position]
        )

    def _in_rules(self, term: str) -> bool:
        return any(not self._documents[position].is_card for position in self._holders[term])


def _nearest_spelling(spelling: str, known: list[str], max_typos: int) -> str:
    """Return the known spelling that is fewest typos away, or "" if none is within `max_typos`."""
    if len(spelling) <= 4:  # with one letter replaced, a short word is usually another word
        known = [word for word in known if len(word) != len(spelling) or set(word) == set(spelling)]
    match = process.extractOne(spelling, known, scorer=OSA.distance, score_cutoff=max_typos)
    return match[0] if match else ""
