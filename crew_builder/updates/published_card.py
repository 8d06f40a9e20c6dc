"""One card as the publisher lists it, in any of the shapes served since June 2026."""

from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from crew_builder.cards.card import CardType, Color, Printing
from crew_builder.cards.names import name_key
from crew_builder.cards.official_text import keywords_in, rules_only

# The publisher has since corrected these; saved replies still hold them.
_CORRECTED_TAGS = {"Aldecado": "Aldecaldo"}


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _title(value: object) -> object:
    return value.strip().title() if isinstance(value, str) else value


def _refuse_booleans(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("true and false are not numbers")
    return value


_ShortText = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
_RulesText = Annotated[str, Field(max_length=4000)]
_Stat = Annotated[int, Field(ge=0, le=99), BeforeValidator(_refuse_booleans)]


class _LenientModel(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class _PublishedSet(_LenientModel):
    code: _ShortText
    name: _ShortText | None = None


class _PublishedPrinting(_LenientModel):
    set: _PublishedSet | None = None
    collector_number: _ShortText | None = None
    rarity: _ShortText | None = None
    language: str | None = None
    image_url: str | None = None

    @property
    def english(self) -> bool:
        return (self.language or "en").lower().startswith("en")


class PublishedCard(_PublishedPrinting):
    """One record of the publisher's list. It repeats its featured printing, which may not be English."""

    id: _ShortText | None = None
    external_id: str | None = None
    name: _ShortText
    subname: _ShortText | None = None
    canonical_name: _ShortText | None = None
    card_type: Annotated[CardType, BeforeValidator(_title)]
    color: Annotated[Color, BeforeValidator(_title)]
    ram: _Stat | None = None
    cost: _Stat | None = None
    power: _Stat | None = None
    is_eddiable: bool | None = None
    classifications: Annotated[list[_ShortText], Field(max_length=20)] | None = None
    official_rules_text_en: _RulesText | None = None
    rules_text: _RulesText | None = None
    legality: str | None = None
    legalities: dict[str, object] | None = None
    collector_number: _ShortText | None = Field(None, alias="print_number")
    printings: Annotated[list[_PublishedPrinting], Field(max_length=500)] | None = None

    @model_validator(mode="after")
    def _check_usable(self) -> Self:
        if (self.external_id or "").startswith("cyberpunk:"):
            raise ValueError("it is a preview card from before the game's release")
        if not (self.english or self.canonical_name) or not name_key(self.names[0]):
            raise ValueError("it has no English name")
        return self

    @property
    def names(self) -> tuple[str, str]:
        """The card's English name and its subtitle."""
        name, _, subtitle = (self.canonical_name or self.name).partition(" — ")
        return name, subtitle or (self.english and self.subname) or ""

    @property
    def full_name(self) -> str:
        return ": ".join(filter(None, self.names))

    @property
    def english_printings(self) -> list[_PublishedPrinting]:
        return [each for each in self.printings or [self] if each.english]

    @property
    def numbered_printings(self) -> dict[tuple[str, str], Printing]:
        """The English printings, by set code and collector number."""
        return {
            (each.set.code, number): Printing(each.set.code, number, each.rarity or "")
            for each in self.english_printings
            if each.set and (number := each.collector_number)
        }

    @property
    def picture(self) -> str:
        """The link to an English picture, or empty text."""
        links = (each.image_url for each in (self, *self.english_printings) if each.english)
        return next(filter(None, links), "")

    def facts(self) -> dict[str, Any]:
        """Return the Card fields that this record gives. A null stat means none; a missing one, unknown."""
        facts = self.model_dump(include={"color", "ram", "cost", "power"}, exclude_unset=True)
        facts |= {"name": self.names[0], "subtitle": self.names[1], "type": self.card_type}
        if self.id:
            facts["uuid"] = self.id
        if self.is_eddiable is not None:
            facts["sell_tag"] = self.is_eddiable
        if self.classifications is not None:
            facts["tags"] = tuple(
                sorted({_CORRECTED_TAGS.get(tag, tag) for tag in self.classifications if tag})
            )
        if legality := (self.legalities or {}).get("standard") or self.legality:
            facts["barred"] = str(legality).lower() != "legal"
        if written := self.official_rules_text_en or (self.english and self.rules_text):
            text = rules_only("\n".join(map(_one_line, written.splitlines())))
            facts |= {"text": text, "keywords": keywords_in(text), "official": True}
        return facts


def why_unusable(error: ValidationError) -> str:
    """Return why a record was skipped, as words to follow a colon."""
    first = error.errors()[0]
    if not first["loc"]:
        return str(first.get("ctx", {}).get("error", "it is not a card"))
    if first["type"] == "missing" or first["input"] is None:
        return f"it has no “{first['loc'][0]}”"
    return f"its “{first['loc'][0]}” is not understood ({first['input']!r:.40})"
