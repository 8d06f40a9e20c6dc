import json
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from crew_builder.cards.card import TEXT_TOKEN, Card, CardType, Color, UnknownCard
from crew_builder.render import fonts, text_layout, theme
from crew_builder.render.faces import CARD_ASPECT, FACE_CACHE_BYTES, face_pixmap, paint_back, paint_face

PLAIN = Card(id="plain", name="Plain", type=CardType.UNIT, color=Color.RED, ram=3, cost=5, power=7)
WORDY = replace(
    PLAIN,
    name="A Remarkably Long Made-Up Name",
    subtitle="With a Subtitle as Well",
    type=CardType.LEGEND,
    tags=("Ganger", "Netrunner", "Voodoo Boys"),
    text="{Go Solo} {Blocker} Whenever something happens somewhere, pick one of these:\n"
    "• Count the words on this card, then count them all again.\n"
    "• Measure every line against the margin.\n"
    "2 €$, {Spend}: nothing follows, but it takes a good many words to say so.",
)


class RecordingPainter(QPainter):
    """Records each text that is drawn, with the box that it covers."""

    def __init__(self, device):
        super().__init__(device)
        self.texts_with_boxes = []

    def drawText(self, point, text):
        metrics = QFontMetricsF(self.font())
        box = metrics.tightBoundingRect(text.strip()).translated(point)
        if text.startswith(" "):
            box.translate(metrics.horizontalAdvance(" "), 0)
        self.texts_with_boxes.append((text.strip(), self.transform().mapRect(box)))


def texts_with_boxes(card, width):
    """Return each text on the card's face with its box, in the order of painting."""
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with RecordingPainter(image) as painter:
        paint_face(painter, QRectF(0, 0, width, round(width * CARD_ASPECT)), card)
    return painter.texts_with_boxes


def texts(card, width=185):
    return [text for text, _ in texts_with_boxes(card, width)]


def clear_font_caches():
    for cached in (
        theme.font,
        fonts.face_font,
        fonts._metrics,
        fonts.width_in_ems,
        text_layout._measure_word,
    ):
        cached.cache_clear()


@pytest.fixture(params=["Inter", "DejaVu Sans"])
def family(request, monkeypatch):
    """Where one is not installed Qt takes another, and the faces must hold in that too."""
    monkeypatch.setattr(theme, "font_family", lambda: request.param)
    clear_font_caches()
    yield
    clear_font_caches()


pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.usefixtures("family")
@pytest.mark.parametrize("width", [170, 185, 320])
def test_every_word_is_on_the_face_and_none_overlap(pool, width):
    face = QRectF(3, 3, width - 6, width * CARD_ASPECT - 6)
    for card in [*pool, WORDY]:
        written = texts_with_boxes(card, width)
        in_reading_order = "".join(text for text, _ in written).replace(" ", "")
        assert (card.name + card.subtitle).replace(" ", "") in in_reading_order, card
        assert "".join(TEXT_TOKEN.sub("", card.text).split()) in in_reading_order, card
        assert "".join(TEXT_TOKEN.findall(card.text)).upper().replace(" ", "") in in_reading_order, card
        assert all(face.contains(box) for _, box in written), card
        # The initials are painted first. They are part of the picture, so badges may cover them.
        has_initials = card.type in (CardType.LEGEND, CardType.GEAR)
        words = written[1:] if has_initials else written
        for (one, box), (other, other_box) in combinations(words, 2):
            assert not box.adjusted(1, 1, -1, -1).intersects(other_box), (card, one, other)


@pytest.mark.usefixtures("family")
def test_official_texts_fit(pool, shared):
    for slug, text in json.loads((shared / "cards" / "card-text.json").read_bytes()).items():
        written = "".join(texts(replace(pool.by_id[slug], text=text or ""), 170)).replace(" ", "")
        assert "".join(TEXT_TOKEN.sub("", text or "").split()) in written, slug


@pytest.mark.usefixtures("family")
def test_small_faces_keep_whole_names_and_drop_the_rules(pool):
    for card in pool:
        assert card.name.replace(" ", "") in "".join(texts(card, 90)).replace(" ", ""), card
    shown = texts(replace(PLAIN, text="{Blocker} Some rules.", keywords=("Blocker",)), 100)
    assert sorted(shown) == ["3", "5", "7", "BLOCKER", "Plain", "UNIT"]


def test_stats_show():
    card = replace(PLAIN, sell_tag=True, tags=("Merc", "Doll"))
    assert sorted(texts(card)) == ["3 RAM", "5", "7", "Merc · Doll", "Plain", "UNIT", "€$"]
    assert "+7" in texts(replace(PLAIN, type=CardType.GEAR))
    assert "+3 RAM" in texts(replace(PLAIN, type=CardType.LEGEND))


def test_no_number_is_not_zero():
    assert texts(replace(PLAIN, cost=0, power=0)).count("0") == 2
    assert sorted(texts(replace(PLAIN, cost=None, power=None))) == ["3 RAM", "Plain", "UNIT"]


def test_cards_that_cannot_be_played_say_so():
    assert "NOT LEGAL" in texts(replace(PLAIN, barred=True))
    assert {"NOT LEGAL", "? RAM"} <= set(texts(replace(PLAIN, ram=None)))
    assert texts(UnknownCard("<b>Who</b>")) == ["?", "UNKNOWN CARD", "<b>Who</b>"]
    assert "WHICH CARD?" in texts(UnknownCard("V", choices=(PLAIN, WORDY)))


@pytest.mark.parametrize("text", ["word " * 500, "w" * 100])
def test_rules_that_cannot_fit_are_marked_as_left_out(text):
    assert "…" in texts(replace(PLAIN, text=text))


def test_markup_is_only_text():
    assert "<i>a</i> &amp; {b" in texts(replace(PLAIN, text="<i>a</i> &amp; {b"))


@pytest.mark.parametrize("name", ["x" * 5000, "word " * 1000, "", " " * 500])
def test_any_unknown_name_stays_on_its_face(name):
    assert all(
        box.right() < 185 and box.bottom() < 258 for _, box in texts_with_boxes(UnknownCard(name), 185)
    )


def test_any_size_paints():
    for width in range(0, 100, 3):
        for card in (*(replace(WORDY, type=kind) for kind in CardType), UnknownCard("Who")):
            assert face_pixmap(card, width, round(width * CARD_ASPECT), 1).width() == max(1, width)


def test_the_picture_follows_the_id():
    for kind in CardType:
        one, same, other = (
            face_pixmap(replace(PLAIN, type=kind, id=name), 185, 258, 1).toImage() for name in "aab"
        )
        assert one == same != other


def test_a_face_is_reused_until_the_card_is_replaced():
    first = face_pixmap(PLAIN, 185, 258, 2)
    assert (first.width(), first.height(), first.devicePixelRatio()) == (370, 516, 2)
    assert face_pixmap(PLAIN, 185, 258, 2).cacheKey() == first.cacheKey()
    assert face_pixmap(replace(PLAIN, cost=1), 185, 258, 2).toImage() != first.toImage()


def test_the_cache_drops_old_faces_and_keeps_those_in_use():
    def key(card):
        return face_pixmap(card, 500, 700, 1).cacheKey()

    old, used = key(PLAIN), key(WORDY)
    for _ in range(FACE_CACHE_BYTES // (500 * 700 * 4)):
        key(replace(PLAIN))
        assert key(WORDY) == used
    assert key(PLAIN) != old


@pytest.mark.parametrize("paint", [paint_back, lambda painter, rect: paint_face(painter, rect, WORDY)])
def test_painting_stays_in_its_rectangle_and_leaves_the_painter_alone(paint):
    image = QImage(140, 180, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(20, 20, 100, 140))
        assert painter.transform().isIdentity()
        assert not painter.hasClipping()
    inked = [(x, y) for x in range(140) for y in range(180) if image.pixel(x, y)]
    assert [(min(axis), max(axis)) for axis in zip(*inked, strict=True)] == [(20, 119), (20, 159)]
