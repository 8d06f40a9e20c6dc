"""The colours of a card face: one palette for the screen, and one for paper."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from PySide6.QtGui import QColor

from crew_builder.cards.card import Color
from crew_builder.render import theme


@dataclass(frozen=True, eq=False, repr=False)
class Palette:
    """Every colour that a face is painted with, each as "#rrggbb"."""

    paper: str  # behind the rules text
    shade: str  # badges, silhouettes, and writing on a card's own colour
    text: str
    rules_text: str
    muted_text: str
    warning: str  # on an unknown card
    card_back: str
    colors: Mapping[Color, str]  # the game's four colours
    # For the sky and the dim parts of a motif. They are richer than `colors`, as plain yellow dims to mud.
    sky_colors: Mapping[Color, str]
    motif_colors: Mapping[Color, str]  # the bright parts of a motif
    highlight: str  # mixed into the brightest parts of a motif


SCREEN = Palette(
    paper="#171a25",
    shade="#0b0d13",
    text=theme.TEXT,
    rules_text="#d0d5e3",
    muted_text=theme.MUTED,
    warning=theme.WARNING,
    card_back=theme.ACCENT,
    colors=theme.COLORS,
    sky_colors={Color.RED: "#e8286e", Color.YELLOW: "#f5a014", Color.GREEN: "#10b888", Color.BLUE: "#2f74ff"},
    motif_colors=theme.COLORS,
    highlight=theme.TEXT,
)
# To save printer ink, this is white wherever the screen is dark, and its motifs are pale.
PRINT = Palette(
    paper="#ffffff",
    shade="#ffffff",
    text="#000000",
    rules_text="#000000",
    muted_text="#555555",
    warning="#b45300",
    card_back="#555555",
    colors={Color.RED: "#cf2140", Color.YELLOW: "#a37c00", Color.GREEN: "#12854a", Color.BLUE: "#1769cf"},
    sky_colors={Color.RED: "#ffe4e8", Color.YELLOW: "#fff4c2", Color.GREEN: "#dcf6e6", Color.BLUE: "#deedff"},
    motif_colors={
        Color.RED: "#ffb8c3",
        Color.YELLOW: "#fbe06a",
        Color.GREEN: "#a2e5be",
        Color.BLUE: "#aad2ff",
    },
    highlight="#a8a8a8",
)


@cache
def mix(base: str, added: str, share: float) -> str:
    """Return a colour between two others: `base` at a share of 0, and `added` at a share of 1.

    A solid mixed colour paints faster and prints better than a translucent one.
    """
    channels = zip(bytes.fromhex(base[1:]), bytes.fromhex(added[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()


@cache
def qcolor(ink: str) -> QColor:
    """Return `ink` as a QColor. Callers share it, so copy it before changing it."""
    return QColor(ink)
