from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from crew_builder.decks.deck import Deck, Zone
from crew_builder.errors import CrewError
from crew_builder.render import theme
from crew_builder.render.documents.picture import deck_image, deck_png
from tests.decks_for_tests import card, deck, heist, pile
from tests.printouts import AWKWARD_TEXTS, deck_of_longest_names

pytestmark = pytest.mark.usefixtures("qapp")


def has_pixel_of(image, ink):
    return bytes.fromhex(ink[1:])[::-1] + b"\xff" in bytes(image.constBits())


def test_the_png_is_the_picture():
    listed = deck_of_longest_names()
    assert QImage.fromData(deck_png(listed), "PNG") == deck_image(listed)


def test_the_verdict_and_unknown_cards_show():
    legal, broken = deck_image(heist()), deck_image(heist().with_pile(Zone.SIDEBOARD, pile(["Nothing"])))
    assert has_pixel_of(legal, theme.GOOD_BACKGROUND) and not has_pixel_of(legal, theme.WARNING)
    assert has_pixel_of(broken, theme.DANGER_BACKGROUND) and has_pixel_of(broken, theme.WARNING)


def test_sideboard_counts_and_extra_legends_show_but_the_maybe_pile_does_not():
    plain, extra = deck_image(heist()), card("Floor It")
    assert deck_image(heist().add(extra, Zone.MAYBE)) == plain
    assert deck_image(heist().add(card("V: Streetkid"), Zone.LEGENDS)).height() > plain.height()
    one, two = (deck_image(deck(sideboard={"Floor It": copies})) for copies in (1, 2))
    faces = one.rect().adjusted(0, 600, 0, 0)
    assert one.copy(faces) != two.copy(faces)


@pytest.mark.parametrize("text", AWKWARD_TEXTS)
def test_an_awkward_name_changes_only_the_title(text):
    plain, named = deck_image(Deck()), deck_image(replace(Deck(), name=text))
    assert named != plain
    for rest in (plain.rect().adjusted(0, 125, 0, 0), plain.rect().adjusted(1600, 0, 0, 0)):
        assert named.copy(rest) == plain.copy(rest)


def test_too_many_faces_are_refused():
    with pytest.raises(CrewError, match="limited to 250"):
        deck_image(deck(main={f"Card {n}": 1 for n in range(251)}))
