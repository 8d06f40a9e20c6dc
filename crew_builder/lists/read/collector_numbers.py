"""Collector numbers and set codes, and the other marks that lists put around a card's name."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.cards.names import number_key
from crew_builder.cards.pool import Pool

# The number in `005a`, `MS01-144`, `WNC 25`, `β001` or `A019`.
# With fewer than three digits it needs a set's code before it, or it could be a count.
_NUMBER = r"#?(?P<edition>[αaβb])?(?P<number>(?(set)\d{1,3}|\d{3})[a-z]?)"
# The shape of any set, number or finish: `(NEW) 25`, `[NEW #25]`, `NEW-025`, `#25`, `025/150`, `*F*`.
_ANY_SET = r"(?![xX]\d)[A-Z][A-Z\d]{1,5}"
_ANY_NUMBER = r"[αβAB]?\d{1,4}[a-z]?(?:/\d+)?"
_ANY_PRINTING = (
    rf"(?:[(\[]{_ANY_SET}(?:[- :]#?{_ANY_NUMBER})?[)\]]|[(\[][a-z]{{3}}\d*[)\]](?= #?\d))"
    rf"(?: #?{_ANY_NUMBER})?"
    rf"|{_ANY_SET}[- ]#?{_ANY_NUMBER}|#{_ANY_NUMBER}|\d{{3}}[a-z]?(?:/\d+)?|\*[A-Za-z]+\*?|(?i:foil)"
)
_FINISHES = ("alpha", "beta", "retail", "foil", "promo", "alt art", "[a-z]")
_MAX_MARKS = 5

# The alpha printings in the order of their numbers, which the retail sets do not share.
_ALPHA_CARDS = (
    "Yorinobu Arasaka: Embracing Destruction",
    "Jackie Welles: Pour One Out For Me",
    "V: Corporate Exile",
    "Goro Takemura: Hands Unclean",
    "Saburo Arasaka: Stubborn Patriarch",
    "Viktor Vektor: Sit Down and Relax",
    "Armored Minotaur",
    "Ruthless Lowlife",
    "Swordwise Huscle",
    "Delamain Cab",
    "Evelyn Parker: Scheming Siren",
    "MT0D12 Flathead",
    "Jackie Welles: Ride or Die Choom",
    "Secondhand Bombus",
    "T-Bug: Amateur Philosopher",
    "Corpo Security",
    "Emergency Atlus",
    "Goro Takemura: Losing His Way",
    "Mantis Blades",
    "Satori: Sword of Saburo",
    "Industrial Assembly",
    "Dying Night: V's Pistol",
    "Floor It",
    "Sandevistan",
    "Corporate Surveillance",
    "Kiroshi Optics",
    "Mandibular Upgrade",
    "Reboot Optics",
    "Saburo Arasaka: Stubborn Patriarch",
    "Goro Takemura: Hands Unclean",
    "Yorinobu Arasaka: Embracing Destruction",
)
_ALPHA_NAMES = {f"{number:03}": name for number, name in enumerate(_ALPHA_CARDS, 1)}


class PrintingCode(NamedTuple):
    """What a list says about a card's printing, in lower case. Any part may be missing."""

    set: str = ""
    edition: str = ""
    number: str = ""

    @property
    def is_alpha(self) -> bool:
        return self.edition in ("α", "a", "alpha")

    @property
    def alpha_name(self) -> str | None:
        """The name of the card with this alpha number, if it is one."""
        return _ALPHA_NAMES.get(self.number) if self.is_alpha else None

    def matching_cards(self, cards: Iterable[Card], pool: Pool) -> list[Card]:
        """Return the cards that have this printing. Numbers restart in every set, so several may."""
        if self.is_alpha:
            return [card for card in cards if card.full_name == self.alpha_name]
        sets = {card_set.code for card_set in pool.sets if self.set.upper() in card_set.short_codes}
        return [
            card
            for card in cards
            if any(
                (not self.set or printing.set in sets)
                and number_key(printing.number).startswith(number_key(self.number))
                for printing in card.printings
            )
        ]


def read_printing_code(text: str, pool: Pool) -> PrintingCode | None:
    """Read text that is only a collector number, with or without its set. Return None otherwise."""
    parts = _patterns(pool).code_alone.fullmatch(text)
    return _update_code(PrintingCode(), parts) if parts else None


def strip_marks(name: str, pool: Pool) -> Iterator[tuple[str, PrintingCode]]:
    """Take marks such as `(WNC)` or `025` off a name, one at a time.

    Each step yields the shorter name, and what the marks so far say about the printing.
    """
    code = PrintingCode()
    for _ in range(_MAX_MARKS):
        matches = (pattern.fullmatch(name) for pattern in _patterns(pool).marked_names)
        parts = next(filter(None, matches), None)
        if not parts:
            return
        name = parts["name"].strip(" -–—|")
        code = _update_code(code, parts)
        yield name, code


def card_before_printing(name: str, pool: Pool) -> Card | None:
    """Return the card whose full name is followed only by a printing, even one from an unknown set."""
    for _ in range(_MAX_MARKS):
        if not (parts := re.fullmatch(rf"(.+?) (?:{_ANY_PRINTING})", name)):
            break
        name = parts[1]
        if card := pool.get(name):
            return card
    return None


def _update_code(code: PrintingCode, parts: re.Match[str]) -> PrintingCode:
    """Return the code, updated with whatever the match says about the printing."""
    groups = parts.groupdict()
    return PrintingCode(
        set=(groups.get("set") or code.set).lower(),
        edition=(groups.get("edition") or code.edition).lower(),
        number=(groups.get("number") or code.number).lower(),
    )


class _PrintingPatterns(NamedTuple):
    code_alone: re.Pattern[str]
    marked_names: list[re.Pattern[str]]  # each matches a name with one mark before or after it


@lru_cache(maxsize=1)
def _patterns(pool: Pool) -> _PrintingPatterns:
    """Compile the patterns for the pool's sets and rarities.

    Only known words count as marks, since other brackets may hold the subtitle of an unknown card.
    """
    sets = "|".join(re.escape(code) for card_set in pool.sets for code in card_set.short_codes)
    rarities = {re.escape(printing.rarity) for card in pool for printing in card.printings}
    code = rf"(?:[(\[]?(?P<set>{sets})[)\]]?[- ]?)?{_NUMBER}"
    marked_names = (
        rf"(?P<name>.+?) [(\[]?{code}[)\]]?",
        rf"[(\[]?{code}[)\]]? (?P<name>.+)",
        rf"(?P<name>.+) [(\[](?:(?P<set>{sets})|(?P<edition>alpha)|{'|'.join((*rarities, *_FINISHES))})[)\]]",
        rf"[(\[](?P<set>{sets})[)\]] (?P<name>.+)",
        r"(?P<name>.+) \(\d\d?\)",  # a cost
        r"cb-(?P<name>.+)",
    )
    return _PrintingPatterns(
        re.compile(code, re.IGNORECASE), [re.compile(pattern, re.IGNORECASE) for pattern in marked_names]
    )
