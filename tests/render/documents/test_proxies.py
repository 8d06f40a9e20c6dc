import re

import pytest

from crew_builder.cards.card import TEXT_TOKEN
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.render.documents.proxies import proxies_pdf
from tests.decks_for_tests import deck
from tests.printouts import (
    AWKWARD_TEXTS,
    PAPERS,
    deck_of_longest_names,
    grey_rows,
    ink_share,
    page_sizes,
    text_of,
)

pytestmark = pytest.mark.usefixtures("qapp")


def mark_positions(line):
    """Return the middle of each dark run, in millimetres at ten pixels each."""
    return [sum(run.span()) / 20 for run in re.finditer(rb"[\x00-\xc0]+", line)]


@pytest.mark.parametrize("paper", PAPERS)
def test_cards_and_cut_marks_are_true_size(paper):
    pdf = proxies_pdf(deck(legends={"V: Streetkid": 10}), paper)
    assert page_sizes(pdf) == [pytest.approx(PAPERS[paper], abs=0.2)] * 2
    left, top = (PAPERS[paper][0] - 3 * 63) / 2, (PAPERS[paper][1] - 3 * 88) / 2
    rows = grey_rows(pdf, 10, page=2)
    above, beside = round(top * 10) - 20, round((left + 3 * 63) * 10) + 20
    assert mark_positions(rows[above]) == pytest.approx([left + 63 * n for n in range(4)], abs=0.2)
    assert mark_positions(bytes(row[beside] for row in rows)) == pytest.approx(
        [top + 88 * n for n in range(4)], abs=0.2
    )
    # The tenth card stands alone, so its border can be measured.
    across = rows[round((top + 44) * 10)]
    down = bytes(row[round((left + 31) * 10)] for row in rows)
    for line, length in ((across, 63), (down, 88)):
        assert len(line[: (length + 30) * 10].strip(b"\xff")) / 10 == pytest.approx(length, abs=0.25)


def test_each_registered_copy_is_printed_and_marked():
    listed = deck(["V: Streetkid"], {"Floor It": 3, "Armored Minotaur": 2}, {"Floor It": 4}, ["Gorilla Arms"])
    text = text_of(proxies_pdf(listed, "a4"))
    counts = {"Streetkid": 1, "Floor It": 7, "UNKNOWN CARD Armored Minotaur": 2, "Gorilla": 0}
    assert {words: text.count(words) for words in counts} == counts
    assert text.count("PLAYTEST PROXY") == 10


def test_every_card_keeps_its_whole_name_and_rules(pool):
    text = text_of(proxies_pdf(Deck(main=dict.fromkeys(pool.cards, 1)), "a4")).replace(" ", "")
    for card in pool.cards:
        assert (card.name + card.subtitle).replace(" ", "") in text
        assert "".join(TEXT_TOKEN.sub("", card.text).split()) in text


def test_pages_are_light_on_ink():
    pdf = proxies_pdf(deck_of_longest_names(), "a4")
    assert len(page_sizes(pdf)) == 7
    assert all(0.02 < ink_share(grey_rows(pdf, 2, page)) < 0.12 for page in range(1, 8))


@pytest.mark.parametrize("text", AWKWARD_TEXTS)
def test_an_awkward_name_stays_on_its_card(text):
    rows = grey_rows(proxies_pdf(deck(main=[text], name=text), "a4"), 2)
    assert ink_share([row[150:380] for row in rows[34:550]]) == 0
    assert ink_share([row[20:380] for row in rows[212:550]]) == 0


@pytest.mark.parametrize(("copies", "cause"), [(0, "no cards"), (271, "limited to 270")])
def test_no_cards_and_too_many_are_refused(copies, cause):
    with pytest.raises(CrewError, match=cause):
        proxies_pdf(deck(main=["Floor It"] * copies), "a4")
