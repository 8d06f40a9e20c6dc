"""The sizes of a face's parts, and how its height is shared between them.

From top to bottom a face has: the picture, with badges over it; a "NOT LEGAL" band, if the card needs
one; the title (name and subtitle); the rules text; and the footer (type, tags and power).
"""

from functools import lru_cache
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.render.text_layout import FittedText, RulesLayout, fit_rules, fit_text

_DESIGN_WIDTH = 185  # the numbers in `sizes_for` are pixels on a face this wide
_SMALL_BELOW_WIDTH = 140
_TINY_BELOW_WIDTH = 80
_SMALLEST_FONT = 8


class FaceSizes(NamedTuple):
    """The sizes, in pixels, that all faces of one width share."""

    is_small: bool  # too narrow for rules text and tags
    corner_radius: float
    border: int
    text_margin: int  # from the card's edge to its text
    badge_margin: int  # from the card's edge to its badges
    cost_badge: int  # the side of the square
    badge_height: int  # of the RAM badge and the Sell Tag
    name_font: int
    rules_font: int
    footer_font: int
    power_font: int
    band_height: int  # of a warning across the face, such as "NOT LEGAL"
    footer_height: int
    max_picture_share: float  # the most that the picture takes of the height, from 0 to 1


class FaceLayout(NamedTuple):
    """How one card's face is divided at one size, and its text broken into lines."""

    picture_bottom: int
    band_height: int  # 0 for a legal card
    name: FittedText
    subtitle: FittedText
    title_height: int  # name and subtitle, with their padding
    rules: RulesLayout | None  # None if not even the keywords fit


@lru_cache(maxsize=32)
def sizes_for(width: float) -> FaceSizes:
    """Return the sizes for a face of this width."""
    scale = width / _DESIGN_WIDTH
    content_scale = _content_scale(width)
    is_small = width < _SMALL_BELOW_WIDTH
    cost_badge = max(4, round(28 * content_scale))
    footer_font = max(_SMALLEST_FONT, round(9.4 * content_scale))
    return FaceSizes(
        is_small=is_small,
        corner_radius=9 * scale,
        border=max(1, round(1.3 * scale)),
        text_margin=round(10 * scale),
        badge_margin=round(7 * scale),
        cost_badge=cost_badge,
        badge_height=round(cost_badge * 0.66),
        name_font=max(_SMALLEST_FONT, round(15 * content_scale)),
        rules_font=max(_SMALLEST_FONT, round(12 * content_scale)),
        footer_font=footer_font,
        power_font=max(4, round((26 if is_small else 22) * content_scale)),
        band_height=round(footer_font * 1.7),
        footer_height=round((31 if is_small else 34) * content_scale),
        max_picture_share=0.48 if is_small else 0.38,
    )


def _content_scale(width: float) -> float:
    """Return the scale of badges and fonts, which change more slowly than the face does.

    So small faces keep their numbers readable, and large ones have more room for text.
    """
    scale = width / _DESIGN_WIDTH
    if width < _TINY_BELOW_WIDTH:
        return scale * 1.55
    return float(scale**0.45 if scale < 1 else scale**0.8)


def lay_out_face(card: Card, width: float, height: float, sizes: FaceSizes) -> FaceLayout:
    """Fit the card's text, and give the picture what is left.

    Long rules shrink the picture first, and then the font.
    """
    text_width = width - 2 * sizes.text_margin
    name_lines, subtitle_lines = (3, 2) if sizes.is_small else (2, 1)
    name = fit_text(card.name, sizes.name_font, _SMALLEST_FONT, text_width, name_lines, bold=True)
    subtitle = fit_text(card.subtitle, sizes.rules_font - 1, _SMALLEST_FONT, text_width, subtitle_lines)
    band_height = 0 if card.legal else sizes.band_height
    title_padding = round(sizes.text_margin * (1.4 if card.is_legend else 1))
    shortest_picture = sizes.cost_badge + 2 * sizes.badge_margin

    spare_height = height - shortest_picture - band_height - name.height - title_padding - sizes.footer_height
    if subtitle.height > spare_height:
        subtitle = FittedText(subtitle.size, [])
    spare_height -= subtitle.height
    rules = _fit_rules_or_keywords(card, sizes, text_width, spare_height)
    if rules:
        spare_height -= rules.height

    tallest_picture = round(height * sizes.max_picture_share)
    picture_bottom = max(shortest_picture, min(tallest_picture, int(shortest_picture + spare_height)))
    title_height = name.height + subtitle.height + title_padding
    return FaceLayout(picture_bottom, band_height, name, subtitle, title_height, rules)


def _fit_rules_or_keywords(card: Card, sizes: FaceSizes, width: float, height: float) -> RulesLayout | None:
    """Lay out the rules text, or only the keywords if the face is small or the text cannot fit."""
    font = sizes.rules_font
    if not sizes.is_small:
        # The full font size is used only if the picture still shows something below its badges.
        rules = fit_rules(card.text, font, font, width, height - sizes.cost_badge * 0.7)
        rules = rules or fit_rules(card.text, font - 1, _SMALLEST_FONT, width, height)
        if rules:
            return rules
    keywords = " ".join("{" + keyword + "}" for keyword in card.keywords)
    if not sizes.is_small:
        keywords += " …"
    return fit_rules(keywords, font, _SMALLEST_FONT, width, height)
