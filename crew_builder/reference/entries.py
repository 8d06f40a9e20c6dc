"""Every answer there is, and the ways to reach one."""

from dataclasses import dataclass
from functools import cached_property

from crew_builder.cards.card import TOKEN, Card
from crew_builder.cards.names import slug
from crew_builder.cards.pool import Pool
from crew_builder.decks.problems import Code
from crew_builder.reference.search import Index, Subject
from crew_builder.reference.sources import Rulings, read_rules, read_rulings

CARDS = "Cards"
KEYWORDS = "Keywords and triggers"
OWN_CHOICES = "Crew Builder's own choices"
_OUR_CHOICE = "Crew Builder's choice, where the rules are silent: "


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    text: str  # plain text, a line to a paragraph
    source: str
    group: str
    see: tuple[str, ...] = ()  # ids of related entries
    card: Card | None = None
    # A card's text is these two, with the card's own text between them.
    stats: str = ""
    rulings: tuple[str, ...] = ()


class Reference:
    def __init__(self, pool: Pool) -> None:
        self.groups: dict[str, list[Entry]] = {}
        self._asks: dict[str, tuple[str, ...]] = {}
        for key, rule in read_rules().items():
            entry = Entry(key, rule.title, rule.text.strip(), rule.source, rule.group, rule.see)
            self.groups.setdefault(rule.group, []).append(entry)
            self._asks[key] = rule.asks
        self._by_id = {entry.id: entry for group in self.groups.values() for entry in group}
        self._choices = [line for entry in self.groups[OWN_CHOICES] for line in entry.text.splitlines()]
        self._rulings = read_rulings()
        if general := self._rulings.get("general"):
            entry = Entry("rulings", "General rulings", "\n".join(general.lines), general.source, "Rulings")
            self.groups[entry.group] = [entry]
            self._by_id[entry.id] = entry
        self._by_id |= {entry.id: entry for entry in map(self.for_card, pool)}
        self.entries = list(self._by_id.values())

    def get(self, entry_id: str) -> Entry | None:
        return self._by_id.get(entry_id)

    def for_card(self, card: Card) -> Entry:
        """The card's stats, text and rulings, and any choice of ours that starts with its name."""
        rulings = self._rulings.get(card.id, Rulings())
        named = f"{card.full_name}: "
        choices = (line.replace(named, _OUR_CHOICE) for line in self._choices if line.startswith(named))
        stats, ruled = _stats(card), (*rulings.lines, *choices)
        keywords = map(self.for_keyword, (*card.keywords, *TOKEN.findall(card.text)))
        return Entry(
            id=f"card:{card.id}",
            title=card.full_name,
            text="\n".join(filter(None, (stats, card.plain_text, *ruled))),
            source="; ".join(filter(None, ("Card list", rulings.source))),
            group=CARDS,
            see=tuple(dict.fromkeys(entry.id for entry in keywords if entry)),
            card=card,
            stats=stats,
            rulings=ruled,
        )

    def for_keyword(self, token: str) -> Entry | None:
        """None for a keyword that is newer than these rules."""
        entry = self.get(slug(token))
        return entry if entry and entry.group == KEYWORDS else None

    def for_problem(self, code: Code) -> Entry:
        return self._by_id[code]

    def ask(self, words: str, most: int = 8) -> list[Entry]:
        """The best answers first, or none. A question past `search.LONGEST` is a CrewError."""
        return [self.entries[place] for place in self._index.find(words, most)]

    @cached_property
    def _index(self) -> Index:
        return Index([self._subject(entry) for entry in self.entries])

    def _subject(self, entry: Entry) -> Subject:
        if card := entry.card:
            names = (card.full_name, card.name, card.subtitle, *card.misspellings)
            return Subject(names, (), entry.text, is_card=True)
        return Subject((entry.title,), self._asks.get(entry.id, ()), entry.text)


def _stats(card: Card) -> str:
    numbers = {"Cost": card.cost, "Power": card.power, "RAM": card.ram}
    facts = (
        f"{card.color} {card.type}",
        *(f"{name} {value}" for name, value in numbers.items() if value is not None),
        "Sell Tag" if card.sell_tag else "",
        ", ".join(card.tags),
        "" if card.legal else "Not legal",
    )
    return " · ".join(filter(None, facts))
