"""Every colour of a card face, as one value, so that another medium needs no second painter."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from PySide6.QtGui import QColor

from crew_builder.cards.card import Color
from crew_builder.render import theme


@dataclass(frozen=True, eq=False, repr=False)
class Palette:
    paper: str  # behind the rules text
    shade: str  # badges, silhouettes, and writing on a card's own colour
    text: str
    soft: str
    muted: str
    warning: str
    back: str
    colors: Mapping[Color, str]
    dusks: Mapping[Color, str]  # a richer neighbour of each colour: dimmed yellow alone turns to mud
    glows: Mapping[Color, str]  # the bright parts of a picture
    shine: str  # what its highlights tend towards


SCREEN = Palette(
    paper="#171a25",
    shade="#0b0d13",
    text=theme.TEXT,
    soft="#d0d5e3",
    muted=theme.MUTED,
    warning=theme.WARNING,
    back=theme.ACCENT,
    colors=theme.COLORS,
    dusks={Color.RED: "#e8286e", Color.YELLOW: "#f5a014", Color.GREEN: "#10b888", Color.BLUE: "#2f74ff"},
    glows=theme.COLORS,
    shine=theme.TEXT,
)
# White wherever the screen is dark, with pictures in pale tints, to spare ink.
PRINT = Palette(
    paper="#ffffff",
    shade="#ffffff",
    text="#000000",
    soft="#000000",
    muted="#555555",
    warning="#b45300",
    back="#555555",
    colors={Color.RED: "#cf2140", Color.YELLOW: "#a37c00", Color.GREEN: "#12854a", Color.BLUE: "#1769cf"},
    dusks={Color.RED: "#ffe4e8", Color.YELLOW: "#fff4c2", Color.GREEN: "#dcf6e6", Color.BLUE: "#deedff"},
    glows={Color.RED: "#ffb8c3", Color.YELLOW: "#fbe06a", Color.GREEN: "#a2e5be", Color.BLUE: "#aad2ff"},
    shine="#a8a8a8",
)


@cache
def mix(ground: str, ink: str, share: float) -> str:
    """`ground` with a share of `ink` in it. Solid colours paint faster and print better than translucent."""
    pairs = zip(bytes.fromhex(ground[1:]), bytes.fromhex(ink[1:]), strict=True)
    return "#" + bytes(round(under + (over - under) * share) for under, over in pairs).hex()


@cache
def qcolor(ink: str) -> QColor:
    return QColor(ink)
