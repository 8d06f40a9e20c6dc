import pytest
from PySide6.QtGui import QImage

from crew_builder.cards.pool import art_folder
from tests.card_server import picture, unmeasured
from tests.updates.steps import cards_with_art, update_art

# A JPEG comment that holds the marks of a whole small picture, as a camera's thumbnail does.
THUMBNAIL = b"\xff\xfe\x00\x08\xff\xd8\xff\xda\xff\xd9"


@pytest.fixture(params=["webp", "png", "jpg"])
def whole(request, qapp, three, tmp_path):
    path = tmp_path / f"whole.{request.param}"
    assert QImage.fromData(picture()).save(str(path))
    data = path.read_bytes()
    three.picture = data[:2] + THUMBNAIL + data[2:] if request.param == "jpg" else data
    return three.picture


def on_disk():
    return [(art_folder() / card.art).read_bytes() for card in cards_with_art()]


@pytest.mark.parametrize("end", [20, -20, -1])
def test_a_picture_that_arrives_cut_off_is_not_kept(three, whole, end):
    three.faults = [None, unmeasured(whole[:end])]
    assert "cut off" in update_art(three.url)[1]
    assert on_disk() == [whole] * 2
    assert update_art(three.url) == ["Fetched 1 picture.", "Already here: 2 pictures."]


@pytest.mark.parametrize("end", [0, 20, -1])
def test_a_cut_off_picture_on_disk_is_fetched_again(three, whole, end):
    update_art(three.url)
    (art_folder() / cards_with_art()[0].art).write_bytes(whole[:end])
    assert update_art(three.url) == ["Fetched 1 picture.", "Already here: 2 pictures."]
    assert on_disk() == [whole] * 3


def test_bytes_after_a_pictures_end_do_no_harm(three, whole):
    three.picture = whole + b"\r\n"
    assert update_art(three.url) == ["Fetched 3 pictures."]
