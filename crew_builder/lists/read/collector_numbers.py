"""Collector numbers and set codes, and the other marks that lists put around a card's name."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.cards.names import number_key
from crew_builder.cards.pool import Pool

# `005a`, `MS01-144`, `WNC 25`, `β001`, `A019`. Without its zeros, only a set shows that it is no count.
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
_MOST_MARKS = 5

# The alpha printings in the order of their numbers, which the retail sets do not share.
_ALPHA = (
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
_ALPHA_NAMES = {f"{number:03}": name for number, name in enumerate(_ALPHA, 1)}


class Code(NamedTuple):
    """What a list says of a printing, in lower case. Any part may be missing."""

    set: str = ""
    edition: str = ""
    number: str = ""

    @property
    def alpha(self) -> bool:
        return self.edition in ("α", "a", "alpha")

    @property
    def alpha_name(self) -> str | None:
        return _ALPHA_NAMES.get(self.number) if self.alpha else None

    def among(self, cards: Iterable[Card], pool: Pool) -> list[Card]:
        """Numbers restart in every set, so there may be several."""
        if self.alpha:
            return [card for card in cards if card.full_name == self.alpha_name]
        sets = {each.code for each in pool.sets if self.set.upper() in each.short_codes}
        return [
            card
            for card in cards
            if any(
                (not self.set or each.set in sets)
                and number_key(each.number).startswith(number_key(self.number))
                for each in card.printings
            )
        ]


def read_code(text: str, pool: Pool) -> Code | None:
    """A code that stands alone."""
    parts = _patterns(pool)[0].fullmatch(text)
    return _merged(Code(), parts) if parts else None


def peeled(name: str, pool: Pool) -> Iterator[tuple[str, Code]]:
    """The name with one more mark taken off each time, and what the marks so far have said."""
    code = Code()
    for _ in range(_MOST_MARKS):
        parts = next(filter(None, (pattern.fullmatch(name) for pattern in _patterns(pool)[1:])), None)
        if not parts:
            return
        name, code = parts["name"].strip(" -–—|"), _merged(code, parts)
        yield name, code


def card_before_printing(name: str, pool: Pool) -> Card | None:
    """The card whose whole name is followed by only a printing, even one from a set that is not yet known."""
    for _ in range(_MOST_MARKS):
        if not (parts := re.fullmatch(rf"(.+?) (?:{_ANY_PRINTING})", name)):
            break
        name = parts[1]
        if card := pool.get(name):
            return card
    return None


def _merged(code: Code, parts: re.Match[str]) -> Code:
    said = parts.groupdict()
    return Code(*((said.get(part) or old).lower() for part, old in zip(Code._fields, code, strict=True)))


@lru_cache(maxsize=1)
def _patterns(pool: Pool) -> list[re.Pattern[str]]:
    """Only known words are marks: other brackets may hold the subtitle of a card not yet known."""
    sets = "|".join(re.escape(code) for each in pool.sets for code in each.short_codes)
    rarities = {re.escape(each.rarity) for card in pool for each in card.printings}
    code = rf"(?:[(\[]?(?P<set>{sets})[)\]]?[- ]?)?{_NUMBER}"
    patterns = (
        code,
        rf"(?P<name>.+?) [(\[]?{code}[)\]]?",
        rf"[(\[]?{code}[)\]]? (?P<name>.+)",
        rf"(?P<name>.+) [(\[](?:(?P<set>{sets})|(?P<edition>alpha)|{'|'.join((*rarities, *_FINISHES))})[)\]]",
        rf"[(\[](?P<set>{sets})[)\]] (?P<name>.+)",
        r"(?P<name>.+) \(\d\d?\)",  # a cost
        r"cb-(?P<name>.+)",
    )
    return [re.compile(pattern, re.IGNORECASE) for pattern in patterns]
