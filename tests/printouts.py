"""Helpers for testing documents. PDFs are read back with Poppler, which shares no code with Qt."""

import os
import re
import shutil
import subprocess

import pytest
from PySide6.QtGui import QImage

from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}  # in millimetres
AWKWARD_TEXTS = [
    "<b>Tom & Jerry</b> &amp;",
    "two\nlines\x00\x1b",
    "😀 夜の街 محمد \u202e",
    "half \udcff",
    pytest.param("e" + "\u0301" * 300, id="accents"),
    pytest.param("W" * 5000, id="long-word"),
    pytest.param("word " * 1000, id="many-words"),
]


def deck_of_longest_names(main=50, sideboard=7, **deck_fields):
    """Return a deck with one copy each of the cards that have the longest names."""
    cards = sorted(bundled_pool().cards, key=lambda card: -len(card.full_name))
    legends = [card for card in cards if card.is_legend][:3]
    rest = [card for card in cards if not card.is_legend]
    piles = {"legends": legends, "main": rest[:main], "sideboard": rest[main : main + sideboard]}
    return Deck(**{zone: dict.fromkeys(pile, 1) for zone, pile in piles.items()}, **deck_fields)


def run_poppler(pdf, *command):
    """Run a Poppler tool on the PDF and return its output. Outside CI, a missing tool skips the test."""
    if not shutil.which(command[0]) and not os.environ.get("CI"):
        pytest.skip(f"{command[0]} is not installed")
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def text_of(pdf):
    """Return the PDF's text on one line, in the order that it was painted."""
    return " ".join(run_poppler(pdf, "pdftotext", "-raw", "-enc", "UTF-8", "-", "-").decode().split())


def page_sizes(pdf):
    """Return each page's width and height in millimetres."""
    found = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [tuple(float(points) * 25.4 / 72 for points in size) for size in found]


def grey_rows(pdf, pixels_per_mm, page=1):
    """Return a page as rows of bytes, from 0 for black to 255 for white."""
    options = ["-gray", "-r", str(pixels_per_mm * 25.4), "-f", str(page), "-l", str(page)]
    image = QImage.fromData(run_poppler(pdf, "pdftoppm", *options, "-"))
    data, step = bytes(image.constBits()), image.bytesPerLine()
    return [data[y * step : y * step + image.width()] for y in range(image.height())]


def ink_share(rows):
    """Return how dark the rows are, from 0 for all white to 1 for all black."""
    return 1 - sum(map(sum, rows)) / (255 * len(rows) * len(rows[0]))
