import gc
import subprocess
import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.cards.pool import art_folder
from crew_builder.render import art
from crew_builder.render.background import in_background
from crew_builder.render.documents.picture import deck_image
from crew_builder.render.documents.proxies import proxies_pdf
from crew_builder.render.faces import face_pixmap
from tests.decks_for_tests import heist

pytestmark = pytest.mark.usefixtures("qapp")

BARE = Card(id="plain", name="Plain", type=CardType.UNIT, color=Color.RED, ram=3, cost=5, power=7)
SCENE, BORDER, HAIR = "#ff00ff", "#00ff00", "#0000ff"


def draw(name="a.webp", size=(733, 1024)):
    """A printed card: a scene in the upper part, on a ground with round corners."""
    image = QImage(*size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(BORDER))
        painter.drawRoundedRect(QRectF(image.rect()), 36, 36)
        painter.fillRect(50, 50, 633, 570, QColor(SCENE))
        painter.fillRect(300, 102, 133, 30, QColor(HAIR))  # a head starts a tenth of the way down
    art_folder().mkdir(parents=True, exist_ok=True)
    assert image.save(str(art_folder() / name), quality=100)
    return replace(BARE, art=name)


def settled(qtbot, card, *size):
    face_pixmap(card, *size)
    qtbot.waitUntil(lambda: art.gallery().faces.find((card, *size)) is not None)
    return face_pixmap(card, *size).toImage()


def test_the_painted_face_stands_in_until_the_whole_card_is_read(qtbot):
    card = draw()
    assert face_pixmap(card, 252, 352, 2).toImage() == face_pixmap(BARE, 252, 352, 2).toImage()
    face = settled(qtbot, card, 252, 352, 2)
    assert face.size() == QSize(504, 704)
    assert (face.pixelColor(252, 200).name(), face.pixelColor(252, 600).name()) == (SCENE, BORDER)
    assert face.pixelColor(0, 0).alpha() == 0


@pytest.mark.parametrize(("width", "height", "ratio"), [(100, 140, 1), (170, 237, 2), (260, 170, 1)])
def test_a_small_or_squat_face_takes_only_the_scene(qtbot, width, height, ratio):
    face = settled(qtbot, draw(), width, height, ratio)
    bare = face_pixmap(BARE, width, height, ratio).toImage()
    middle = [face.pixelColor(face.width() // 2, y).name() for y in range(face.height())]
    assert middle[36 * ratio] == SCENE
    assert BORDER not in middle
    words = (0, face.height() // 2, face.width(), face.height() // 2)
    assert face.copy(*words) == bare.copy(*words)


@pytest.mark.parametrize("text", ["", "Long rules leave little room for the picture. " * 6])
@pytest.mark.parametrize(("width", "height"), [(64, 89), (100, 140), (170, 237), (199, 278), (260, 170)])
def test_the_crop_keeps_the_top_of_a_head(qtbot, width, height, text):
    face = settled(qtbot, replace(draw("a.png"), text=text), width, height, 2)
    middle = [face.pixelColor(face.width() // 2, y).name() for y in range(face.height())]
    assert SCENE in middle[: middle.index(HAIR)]


@pytest.mark.parametrize(("width", "height"), [(64, 89), (100, 140), (130, 182), (170, 237)])
def test_the_badges_keep_clear_of_a_head(qtbot, width, height):
    card = draw("a.png")
    plain, tagged = (settled(qtbot, replace(card, sell_tag=tag), width, height, 2) for tag in (False, True))
    middle_third = (plain.width() // 3, 0, plain.width() // 3, plain.height())
    assert tagged != plain
    assert tagged.copy(*middle_third) == plain.copy(*middle_third)
    rows = ([tagged.pixelColor(x, y).name() for x in range(tagged.width())] for y in range(tagged.height()))
    head = next(row for row in rows if row.count(HAIR) > width // 4)
    past_head = len(head) - head[::-1].index(HAIR)
    assert SCENE in head[past_head : past_head + 4]


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_the_other_formats_that_an_update_keeps_are_read(qtbot, name):
    color = settled(qtbot, draw(name), 252, 352, 1).pixelColor(126, 100)
    assert color.green() < 5 < 250 < color.red()


def test_a_printed_card_that_is_not_legal_says_so(qtbot):
    face = settled(qtbot, replace(draw(), barred=True), 252, 352, 1)
    assert face.pixelColor(40, 142).name() != SCENE == face.pixelColor(40, 100).name()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:150]),
        lambda path: path.write_bytes(path.read_bytes() + bytes(art.MOST_BYTES)),
        lambda path: QImage(str(path)).save(str(path), "png"),
        lambda path: draw(path.name, (2300, 3200)),
    ],
    ids=["missing", "empty", "cut off", "too long", "another format", "too many pixels"],
)
def test_a_bad_picture_leaves_the_painted_face(qtbot, spoil):
    card = draw()
    spoil(art_folder() / card.art)
    assert settled(qtbot, card, 252, 352, 1) == face_pixmap(BARE, 252, 352, 1).toImage()


def test_a_view_repaints_when_its_art_comes(qtbot):
    card, seen = draw(), []

    class View(QWidget):
        def paintEvent(self, event):
            seen.append(face_pixmap(card, 252, 352, 1).toImage().pixelColor(126, 100).name())

    window = QWidget()
    qtbot.addWidget(window)
    View(window).resize(50, 50)
    window.show()
    qtbot.waitUntil(lambda: SCENE in seen)
    assert seen[0] != SCENE


def test_the_newest_requests_are_read_first_and_the_oldest_dropped(qtbot, monkeypatch):
    monkeypatch.setattr(art, "MOST_WAITING", 3)
    first = draw()
    cards = [replace(first) for _ in range(10)]
    for card in cards:
        face_pixmap(card, 100, 140, 1)
    qtbot.waitUntil(gc.isenabled)
    read = [n for n, card in enumerate(cards) if art.gallery().faces.find((card, 100, 140, 1))]
    assert read == [0, 1, 7, 8, 9]


def test_garbage_is_collected_only_on_the_windows_thread(qtbot):
    freed, results = [], []

    class Loop:
        def __init__(self):
            self.itself = self

        def __del__(self):
            freed.append(threading.current_thread())

    def litter():
        for _ in range(20_000):
            Loop()
        return threading.current_thread()

    in_background(litter, lambda job: results.append(job.result()))
    qtbot.waitUntil(lambda: bool(results) and gc.isenabled())
    gc.collect()
    assert results != [threading.main_thread()]
    assert freed == [threading.main_thread()] * 20_000


def illustrated():
    deck, name = heist(), draw().art
    return replace(deck, main={replace(card, art=name): copies for card, copies in deck.main.items()})


def test_the_deck_image_waits_for_art():
    def shows_art(deck):
        image = deck_image(deck)
        return any(image.pixelColor(140, y).name() == SCENE for y in range(image.height()))

    assert shows_art(illustrated())
    assert not shows_art(heist())


def test_proxies_have_no_art():
    assert len(proxies_pdf(illustrated(), "a4")) == len(proxies_pdf(heist(), "a4"))


def test_starting_without_art_loads_none_of_this():
    start = (
        "import sys; from crew_builder.ui.launch import *; app = make_app(); window = make_window();"
        "window.grab(); print([name for name in sys.modules if name.endswith(('.art', '.background'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", start], text=True).strip() == "[]"
