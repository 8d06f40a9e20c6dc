"""The entries of the rules reference, and the ways to look one up."""

from dataclasses import dataclass
from functools import cached_property

from crew_builder.cards.card import TEXT_TOKEN, Card
from crew_builder.cards.names import slug
from crew_builder.cards.pool import Pool
from crew_builder.decks.problems import ProblemCode
from crew_builder.reference.search import AnswerIndex, SearchDocument
from crew_builder.reference.sources import Rulings, read_rules, read_rulings

# Groups of entries that the code refers to.
CARDS_GROUP = "Cards"
KEYWORDS_GROUP = "Keywords and triggers"
OWN_CHOICES_GROUP = "Crew Builder's own choices"
_OWN_CHOICE_LABEL = "Crew Builder's choice, where the rules are silent: "


@dataclass(frozen=True)
class ReferenceEntry:
    """One answer: a rule, a keyword, or a card with its rulings."""

    id: str
    title: str
    text: str  # plain text, with one line for each paragraph
    source: str
    group: str
    see: tuple[str, ...] = ()  # ids of related entries
    card: Card | None = None
    # For a card, `text` is made of these two, with the card's own text between them.
    stats: str = ""
    rulings: tuple[str, ...] = ()


class Reference:
    """All the entries for one pool of cards. `groups` holds those that are not cards, in reading order."""

    def __init__(self, pool: Pool) -> None:
        self.groups: dict[str, list[ReferenceEntry]] = {}
        self._asks: dict[str, tuple[str, ...]] = {}
        for key, rule in read_rules().items():
            entry = ReferenceEntry(key, rule.title, rule.text.strip(), rule.source, rule.group, rule.see)
            self.groups.setdefault(rule.group, []).append(entry)
            self._asks[key] = rule.asks
        self._by_id = {entry.id: entry for group in self.groups.values() for entry in group}
        self._own_choice_lines = [
            line for entry in self.groups[OWN_CHOICES_GROUP] for line in entry.text.splitlines()
        ]
        self._rulings = read_rulings()
        if general := self._rulings.get("general"):
            entry = ReferenceEntry(
                "rulings", "General rulings", "\n".join(general.lines), general.source, "Rulings"
            )
            self.groups[entry.group] = [entry]
            self._by_id[entry.id] = entry
        self._by_id |= {entry.id: entry for entry in map(self.for_card, pool)}
        self.entries = list(self._by_id.values())

    def get(self, entry_id: str) -> ReferenceEntry | None:
        return self._by_id.get(entry_id)

    def for_card(self, card: Card) -> ReferenceEntry:
        """Return a card's entry: its stats, text and rulings, and Crew Builder's own choices about it."""
        rulings = self._rulings.get(card.id, Rulings())
        prefix = f"{card.full_name}: "
        choices = (
            line.replace(prefix, _OWN_CHOICE_LABEL)
            for line in self._own_choice_lines
            if line.startswith(prefix)
        )
        stats = _stats_line(card)
        ruling_lines = (*rulings.lines, *choices)
        keywords = map(self.for_keyword, (*card.keywords, *TEXT_TOKEN.findall(card.text)))
        return ReferenceEntry(
            id=f"card:{card.id}",
            title=card.full_name,
            text="\n".join(filter(None, (stats, card.plain_text, *ruling_lines))),
            source="; ".join(filter(None, ("Card list", rulings.source))),
            group=CARDS_GROUP,
            see=tuple(dict.fromkeys(entry.id for entry in keywords if entry)),
            card=card,
            stats=stats,
            rulings=ruling_lines,
        )

    def for_keyword(self, token: str) -> ReferenceEntry | None:
        """Return a keyword's entry, or None for a keyword that is newer than these rules."""
        entry = self.get(slug(token))
        return entry if entry and entry.group == KEYWORDS_GROUP else None

    def for_problem(self, code: ProblemCode) -> ReferenceEntry:
        """Return the deck rule that explains this kind of problem."""
        return self._by_id[code]

    def ask(self, words: str, limit: int = 8) -> list[ReferenceEntry]:
        """Return the best answers first, or none. Raise CrewError if the question is too long."""
        return [self.entries[position] for position in self._index.find(words, limit)]

    @cached_property
    def _index(self) -> AnswerIndex:
        return AnswerIndex([self._to_document(entry) for entry in self.entries])

    def _to_document(self, entry: ReferenceEntry) -> SearchDocument:
        if card := entry.card:
            names = (card.full_name, card.name, card.subtitle, *card.misspellings)
            return SearchDocument(names, (), entry.text, is_card=True)
        return SearchDocument((entry.title,), self._asks.get(entry.id, ()), entry.text)


def _stats_line(card: Card) -> str:
    numbers = {"Cost": card.cost, "Power": card.power, "RAM": card.ram}
    facts = (
        f"{card.color} {card.type}",
        *(f"{name} {value}" for name, value in numbers.items() if value is not None),
        "Sell Tag" if card.sell_tag else "",
        ", ".join(card.tags),
        "" if card.legal else "Not legal",
    )
    return " · ".join(filter(None, facts))
