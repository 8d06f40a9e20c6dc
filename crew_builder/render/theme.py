"""The colours and font that every page, face and chart shares."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from crew_builder.cards.card import Color

# Backgrounds, from the darkest to the lightest.
BACKGROUND = "#0e1016"
PANEL = "#13161f"
SURFACE = "#1a1e2a"
RAISED = "#232838"
LINE = "#2e3447"  # borders and dividers

# Text, from the brightest to the dimmest.
TEXT = "#eef1f8"
SOFT = "#c3c9d9"
MUTED = "#939bb0"
FAINT = "#5b6378"

# Colours with a meaning, some with a dark background to show them on.
ACCENT = "#35e0e6"
ACCENT_BACKGROUND = "#123a42"
BRAND = "#f8dc38"
DANGER = "#ff7488"
DANGER_BACKGROUND = "#2d161d"
RIVAL = "#ff9a76"
WARNING = "#ffb454"
GOOD = "#4be08c"
GOOD_BACKGROUND = "#12281f"

COLORS = {Color.RED: "#ff5470", Color.YELLOW: "#f8d838", Color.GREEN: "#3ddc84", Color.BLUE: "#45b1ff"}

# In order of preference.
_FAMILIES = ("Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "Roboto", "Liberation Sans", "Nimbus Sans")


@cache
def font_family() -> str:
    """Return the first of the preferred font families that is installed, or else the system's own."""
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()
    return next((name for name in _FAMILIES if QFontDatabase.hasFamily(name)), system)


@cache
def font(pixels: int, bold: bool = False) -> QFont:
    """Return the app's font at a size in pixels. Callers share it, so copy it before changing it."""
    chosen = QFont(font_family())
    chosen.setPixelSize(pixels)
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return chosen
