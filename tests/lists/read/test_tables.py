import csv
import io
from dataclasses import replace

import pytest

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.deck import Deck
from crew_builder.lists.read.reader import ListError, read_bytes, read_text
from crew_builder.lists.write.formats import WRITERS
from tests.decks_for_tests import deck, heist

DECK = deck(["V: Streetkid"], {"Three Mouths, One Desire": 3, "Floor It": 2}, ["Floor It"])
TABLES = [
    "Count|Name|Zone/1|V: Streetkid|Legends/3|Three Mouths, One Desire|Main/"
    "2|Floor It|Main/1|Floor It|Sideboard",
    "||/BOARD|CARD NAME|QTY/legend|v streetkid|1.0/||/main|Three Mouths, One Desire|3.0/"
    "main|Floor It|2x/side|Floor It|1",
    "V|Streetkid|1|Legend/Three Mouths, One Desire||3|Main/Floor It||2|Main/Floor It||1|Sideboard",
    "Name|Subtitle|Cost|Qty/V|Streetkid|5|/Three Mouths, One Desire||2|3/"
    "Floor It||1|2/Sideboard|||/Floor It||1|1/Total|||7",
    "Card|Main|Side/V: Streetkid|1|/Three Mouths, One Desire|3|0/Floor It|2|1",
    "Card|Count|Sideboard/V: Streetkid|1|no/Three Mouths, One Desire|3|/Floor It|2|FALSE/Floor It|1|TRUE",
    "Zone|Count|Name/Legends|1|V: Streetkid/Main|3|Three Mouths, One Desire/|2|Floor It/Sideboard|1|Floor It",
    "Legends|/1|V: Streetkid/Main deck|/3.0|Three Mouths, One Desire/2|Floor It/Sideboard|/1|Floor It",
    "Legends|/1 V: Streetkid|/Main deck|/3 Three Mouths, One Desire|/2 Floor It|/Sideboard|/1 Floor It|",
]


def as_csv(table, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(row.split("|") for row in table.split("/"))
    return text.getvalue()


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("title", ["", "My crew"])
def test_rows_however_they_are_laid_out(pool, table, separator, title):
    (reading,) = read_text(as_csv(f"{title}|/|/{table}", separator), pool)
    assert (reading.deck, reading.problems) == (replace(DECK, name=title or DECK.name), ())


@pytest.mark.parametrize(
    "text",
    [
        "3 Three Mouths, One Desire",
        "3,Three Mouths, One Desire",
        "Three Mouths, One Desire, 3",
        "sep=;\nName;Count\nThree Mouths, One Desire;3,0",
        "Mine:\n```csv\nName,Count\nThree Mouths, One Desire,3\n```",
    ],
)
def test_a_comma_in_a_name(pool, text):
    assert read_text(text, pool)[0].deck == deck(main={"Three Mouths, One Desire": 3})


def test_cost_ram_and_row_numbers_are_not_counts(pool):
    rows = [
        f"{at}\t{it.cost}\t{it.full_name}\t{it.ram}\t{n}" for at, (it, n) in enumerate(heist().main.items())
    ]
    assert read_text("\n".join(rows), pool)[0].deck.main == heist().main


@pytest.mark.parametrize("header", ["Name;Cost\n", ""])
def test_a_sheet_with_no_counts_says_so(pool, header):
    (reading,) = read_text(header + "\n".join(f"{it.full_name};{it.cost}" for it in heist().main), pool)
    assert reading.deck.main == dict.fromkeys(heist().main, 1)
    assert "one copy" in reading.problems[0].message


@pytest.mark.parametrize("row", ["2.5,Detonate", ",Detonate", "-1,Detonate", "two,Detonate", "2,,Detonate"])
def test_a_row_that_is_not_read_is_an_error(pool, row):
    (reading,) = read_text(f"Count,Name\n3,Floor It\n{row}", pool)
    assert reading.deck == deck(main={"Floor It": 3})
    assert [(it.severity, it.message[:6]) for it in reading.problems] == [("error", "Line 3")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Count,Name\nsome,Floor It", "whole number"),
        pytest.param("1,x\n" * 100_001, "100,000 lines", id="long"),
        ("Floor It,3,2\nDetonate,3,3", "Several columns"),
        ("Count,Name,Count,Name\n3,Floor It,2,Detonate", "several columns"),
        ("Count,Name" + ",x" * 200 + "\n3,Floor It", "100 columns"),
    ],
)
def test_an_ambiguous_sheet_is_refused(pool, text, cause):
    with pytest.raises(ListError, match=cause):
        read_text(text, pool)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "'=1", "a;=1+1", 'a;"=1'])
def test_cells_never_become_formulas(pool, name):
    written = Deck(name, main={UnknownCard(f"{name} zzz"): 1})
    data = WRITERS["csv"].encode(written)
    assert data.startswith(b"\xef\xbb\xbf")
    for separator in ",;":
        rows = csv.reader(io.StringIO(data.decode()), delimiter=separator)
        assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    assert read_bytes(data, pool)[0].deck == written
