import re

import pytest

from crew_builder.decks.deck import Deck
from crew_builder.decks.formats import SEALED
from crew_builder.errors import CrewError
from crew_builder.render.documents.sheet import sheet_pdf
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


def assert_clear_margins(pdf):
    rows = grey_rows(pdf, 2)
    assert ink_share(rows[:20] + rows[-20:]) == 0
    assert ink_share([row[:20] + row[-20:] for row in rows]) == 0
    assert 0.005 < ink_share(rows) < 0.12


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("main", "sideboard"), [(50, 7), (30, 60), (40, 85)])
def test_every_card_is_whole_in_its_own_section_on_one_page(paper, main, sideboard):
    listed = deck_of_longest_names(main, sideboard, format=SEALED)
    pdf = sheet_pdf(listed, "", "", paper)
    assert page_sizes(pdf) == [pytest.approx(PAPERS[paper], abs=0.2)]
    _, *parts = re.split(r"(Legends|Main deck|Sideboard) Total: (\d+)", text_of(pdf))
    assert parts[0::3] == ["Legends", "Main deck", "Sideboard"]
    assert parts[1::3] == ["3", str(main), str(sideboard)]
    for text, pile in zip(parts[2::3], (listed.legends, listed.main, listed.sideboard), strict=True):
        assert {name.strip() for name in text.split(" 1 ")[1:]} == {card.full_name for card in pile}
    assert_clear_margins(pdf)


def test_the_fields_and_counts_are_text():
    listed = deck(
        main={"Floor It": 3, "Armored Minotaur": 12}, maybe=["Gorilla Arms"], name="<b>A</b> &amp;\nB"
    )
    text = text_of(sheet_pdf(listed, "Zoë Ødegård", "player-17", "a4", "Store & Co"))
    for part in (
        "First and last name Zoë Ødegård",
        "Melee.gg account / CyberpunkTCG ID player-17",
        "Deck <b>A</b> &amp; B",
        "Event Store & Co",
        "Main deck Total: 15 12 [unknown card] Armored Minotaur 3 Floor It",
        "Sideboard Total: 0 None",
    ):
        assert part in text
    assert "Gorilla" not in text


@pytest.mark.parametrize("text", AWKWARD_TEXTS)
def test_awkward_text_stays_on_the_page(text):
    pdf = sheet_pdf(deck(main=[text, "Floor It"], name=text), text, text, "letter", text)
    assert len(page_sizes(pdf)) == 1 and "1 Floor It" in text_of(pdf)
    assert_clear_margins(pdf)


def test_an_empty_deck_gives_a_blank_form():
    assert "First and last name Melee.gg account" in text_of(sheet_pdf(Deck(), "", "", "a4"))


def test_too_many_lines_are_refused():
    with pytest.raises(CrewError, match="300 lines of cards"):
        sheet_pdf(deck(main={f"Card {n}": 1 for n in range(300)}), "", "", "a4")
