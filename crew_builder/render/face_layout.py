"""Where everything on a face goes. Long rules shrink the picture first, and then the type."""

from functools import lru_cache
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.render.typeset import Lines, Rules, fit_lines, fit_rules

_GRID_WIDTH = 185
_SMALL_BELOW = 140
_SMALLEST_TYPE = 8


class Scale(NamedTuple):
    """The measures that all faces of one size share."""

    small: bool  # too narrow for rules text and tags
    radius: float
    edge: int
    margin: int
    inset: int  # from the card's edge to its badges
    badge: int
    name: int
    rules: int
    note: int
    power: int
    footer: int
    picture: float  # the most that it takes of the height


class Layout(NamedTuple):
    picture: int  # where the picture ends
    band: int  # the height of the "not legal" band, under the picture
    name: Lines
    subtitle: Lines
    title: int  # the height of name and subtitle, with their padding
    rules: Rules | None


@lru_cache(maxsize=32)
def scale_for(width: float) -> Scale:
    unit = width / _GRID_WIDTH
    small = width < _SMALL_BELOW
    # Small faces keep their stats large; large ones give the room to the text.
    stat = unit**0.45 if unit < 1 else unit**0.8
    if width < 80:
        stat = unit * 1.55
    return Scale(
        small=small,
        radius=9 * unit,
        edge=max(1, round(1.3 * unit)),
        margin=round(10 * unit),
        inset=round(7 * unit),
        badge=max(4, round(28 * stat)),
        name=max(_SMALLEST_TYPE, round(15 * stat)),
        rules=max(_SMALLEST_TYPE, round(12 * stat)),
        note=max(_SMALLEST_TYPE, round(9.4 * stat)),
        power=max(4, round((26 if small else 22) * stat)),
        footer=round((31 if small else 34) * stat),
        picture=0.48 if small else 0.38,
    )


def lay_out(card: Card, width: float, height: float, scale: Scale) -> Layout:
    measure = width - 2 * scale.margin
    name = fit_lines(card.name, scale.name, _SMALLEST_TYPE, measure, 3 if scale.small else 2, bold=True)
    subtitle = fit_lines(card.subtitle, scale.rules - 1, _SMALLEST_TYPE, measure, 2 if scale.small else 1)
    band = 0 if card.legal else round(scale.note * 1.7)
    padding = round(scale.margin * (1.4 if card.is_legend else 1))
    shortest = scale.badge + 2 * scale.inset
    spare = height - shortest - band - name.height - padding - scale.footer
    if subtitle.height > spare:
        subtitle = Lines(subtitle.size, [])
    spare -= subtitle.height
    rules = None
    if not scale.small:
        # The largest type is not worth a picture that is all badges.
        rules = fit_rules(card.text, scale.rules, scale.rules, measure, spare - scale.badge * 0.7)
        rules = rules or fit_rules(card.text, scale.rules - 1, _SMALLEST_TYPE, measure, spare)
    if rules is None:
        keywords = " ".join(f"{{{keyword}}}" for keyword in card.keywords)
        more = "" if scale.small else " …"
        rules = fit_rules(keywords + more, scale.rules, _SMALLEST_TYPE, measure, spare)
    spare -= rules.height if rules else 0
    picture = max(shortest, min(round(height * scale.picture), int(shortest + spare)))
    return Layout(picture, band, name, subtitle, name.height + subtitle.height + padding, rules)
