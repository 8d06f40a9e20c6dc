import gc
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.cards.pool import art_folder
from crew_builder.render import art
from crew_builder.render.documents.picture import deck_image
from crew_builder.render.documents.proxies import proxies_pdf
from crew_builder.render.faces import face_pixmap, reload_art
from tests.decks_for_tests import heist

pytestmark = pytest.mark.usefixtures("qapp")

WITHOUT_ART = Card(id="plain", name="Plain", type=CardType.UNIT, color=Color.RED, ram=3, cost=5, power=7)
ILLUSTRATION, BORDER, HAIR = "#ff00ff", "#00ff00", "#0000ff"


def card_with_picture(name="a.webp", size=(733, 1024)):
    """Save a picture like a printed card's, with an illustration near the top, and return a card for it."""
    image = QImage(*size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(BORDER))
        painter.drawRoundedRect(QRectF(image.rect()), 36, 36)
        painter.fillRect(50, 50, 633, 570, QColor(ILLUSTRATION))
        painter.fillRect(300, 102, 133, 30, QColor(HAIR))  # a head starts a tenth of the way down
    art_folder().mkdir(parents=True, exist_ok=True)
    assert image.save(str(art_folder() / name), quality=100)
    return replace(WITHOUT_ART, art=name)


def loaded_face(qtbot, card, *size):
    """Return the card's face once its picture has been read."""
    face_pixmap(card, *size)
    qtbot.waitUntil(lambda: art.art_loader().faces.get((card, *size)) is not None)
    return face_pixmap(card, *size).toImage()


def test_the_painted_face_stands_in_until_the_whole_card_is_read(qtbot):
    card = card_with_picture()
    assert face_pixmap(card, 252, 352, 2).toImage() == face_pixmap(WITHOUT_ART, 252, 352, 2).toImage()
    face = loaded_face(qtbot, card, 252, 352, 2)
    assert face.size() == QSize(504, 704)
    assert (face.pixelColor(252, 200).name(), face.pixelColor(252, 600).name()) == (ILLUSTRATION, BORDER)
    assert face.pixelColor(0, 0).alpha() == 0


@pytest.mark.parametrize(("width", "height", "ratio"), [(100, 140, 1), (170, 237, 2), (260, 170, 1)])
def test_a_small_or_squat_face_takes_only_the_illustration(qtbot, width, height, ratio):
    face = loaded_face(qtbot, card_with_picture(), width, height, ratio)
    bare = face_pixmap(WITHOUT_ART, width, height, ratio).toImage()
    middle = [face.pixelColor(face.width() // 2, y).name() for y in range(face.height())]
    assert middle[36 * ratio] == ILLUSTRATION
    assert BORDER not in middle
    words = (0, face.height() // 2, face.width(), face.height() // 2)
    assert face.copy(*words) == bare.copy(*words)


@pytest.mark.parametrize("text", ["", "Long rules leave little room for the picture. " * 6])
@pytest.mark.parametrize(("width", "height"), [(64, 89), (100, 140), (170, 237), (199, 278), (260, 170)])
def test_the_crop_keeps_the_top_of_a_head(qtbot, width, height, text):
    face = loaded_face(qtbot, replace(card_with_picture("a.png"), text=text), width, height, 2)
    middle = [face.pixelColor(face.width() // 2, y).name() for y in range(face.height())]
    assert ILLUSTRATION in middle[: middle.index(HAIR)]


@pytest.mark.parametrize(("width", "height"), [(64, 89), (100, 140), (130, 182), (170, 237)])
def test_the_badges_keep_clear_of_a_head(qtbot, width, height):
    card = card_with_picture("a.png")
    plain, tagged = (
        loaded_face(qtbot, replace(card, sell_tag=tag), width, height, 2) for tag in (False, True)
    )
    middle_third = (plain.width() // 3, 0, plain.width() // 3, plain.height())
    assert tagged != plain
    assert tagged.copy(*middle_third) == plain.copy(*middle_third)
    rows = ([tagged.pixelColor(x, y).name() for x in range(tagged.width())] for y in range(tagged.height()))
    head = next(row for row in rows if row.count(HAIR) > width // 4)
    past_head = len(head) - head[::-1].index(HAIR)
    assert ILLUSTRATION in head[past_head : past_head + 4]


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_the_other_formats_that_an_update_keeps_are_read(qtbot, name):
    color = loaded_face(qtbot, card_with_picture(name), 252, 352, 1).pixelColor(126, 100)
    assert color.green() < 5 < 250 < color.red()


def test_a_printed_card_that_is_not_legal_says_so(qtbot):
    face = loaded_face(qtbot, replace(card_with_picture(), barred=True), 252, 352, 1)
    assert face.pixelColor(40, 142).name() != ILLUSTRATION == face.pixelColor(40, 100).name()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:150]),
        lambda path: path.write_bytes(path.read_bytes() + bytes(art.MAX_FILE_BYTES)),
        lambda path: QImage(str(path)).save(str(path), "png"),
        lambda path: card_with_picture(path.name, (2300, 3200)),
    ],
    ids=["missing", "empty", "cut off", "too long", "another format", "too many pixels"],
)
def test_a_bad_picture_leaves_the_painted_face(qtbot, spoil):
    card = card_with_picture()
    spoil(art_folder() / card.art)
    assert loaded_face(qtbot, card, 252, 352, 1) == face_pixmap(WITHOUT_ART, 252, 352, 1).toImage()


def test_a_picture_that_replaces_a_damaged_one_shows_after_a_reload(qtbot):
    card = card_with_picture()
    (art_folder() / card.art).write_bytes(b"")
    assert loaded_face(qtbot, card, 252, 352, 1).pixelColor(126, 100).name() != ILLUSTRATION
    card_with_picture(card.art)
    reload_art()
    assert loaded_face(qtbot, card, 252, 352, 1).pixelColor(126, 100).name() == ILLUSTRATION


def test_a_read_that_began_before_a_reload_is_not_kept(qtbot):
    card = card_with_picture()
    face_pixmap(card, 252, 352, 1)
    reload_art()
    qtbot.waitUntil(gc.isenabled)  # the collector is off until every read has finished
    assert art.art_loader().faces.get((card, 252, 352, 1)) is None


def test_a_card_with_a_new_picture_needs_no_reload(qtbot):
    card = card_with_picture()
    assert loaded_face(qtbot, card, 252, 352, 1).pixelColor(126, 300).name() == BORDER
    card_with_picture("b.png", size=(366, 512))  # so small that the illustration reaches its foot
    assert (
        loaded_face(qtbot, replace(card, art="b.png"), 252, 352, 1).pixelColor(126, 300).name()
        == ILLUSTRATION
    )


def test_a_view_repaints_when_its_art_comes(qtbot):
    card, seen = card_with_picture(), []

    class View(QWidget):
        def paintEvent(self, event):
            seen.append(face_pixmap(card, 252, 352, 1).toImage().pixelColor(126, 100).name())

    window = QWidget()
    qtbot.addWidget(window)
    View(window).resize(50, 50)
    window.show()
    qtbot.waitUntil(lambda: ILLUSTRATION in seen)
    assert seen[0] != ILLUSTRATION


def test_the_newest_requests_are_read_first_and_the_oldest_dropped(qtbot, monkeypatch):
    monkeypatch.setattr(art, "MAX_WAITING", 3)
    first = card_with_picture()
    cards = [replace(first) for _ in range(10)]
    for card in cards:
        face_pixmap(card, 100, 140, 1)
    qtbot.waitUntil(gc.isenabled)
    read = [n for n, card in enumerate(cards) if art.art_loader().faces.get((card, 100, 140, 1))]
    assert read == [0, 1, 7, 8, 9]


def deck_with_art():
    deck, name = heist(), card_with_picture().art
    return replace(deck, main={replace(card, art=name): copies for card, copies in deck.main.items()})


def test_the_deck_image_waits_for_art():
    def shows_art(deck):
        image = deck_image(deck)
        return any(image.pixelColor(140, y).name() == ILLUSTRATION for y in range(image.height()))

    assert shows_art(deck_with_art())
    assert not shows_art(heist())


def test_proxies_have_no_art():
    assert len(proxies_pdf(deck_with_art(), "a4")) == len(proxies_pdf(heist(), "a4"))


def test_starting_without_art_loads_none_of_this():
    start = (
        "import sys; from crew_builder.ui.launch import *; app = make_app(); window = make_window();"
        "window.grab(); print([name for name in sys.modules if name.endswith(('.art', '.background'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", start], text=True).strip() == "[]"
