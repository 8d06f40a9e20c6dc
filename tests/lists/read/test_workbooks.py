import json
import subprocess
import sys

import pytest

from crew_builder.decks.deck import Zone
from crew_builder.lists.read.folder import read_paths
from crew_builder.lists.read.reader import ListError, read_bytes
from tests.lists.read.test_typed_by_hand import copies_by_name
from tests.lists.workbooks import ods, ods_row, xls, xls_cell, xlsx, xlsx_cell, zipped

ROWS = [["Qty", "Card"], [3, "Les Élémens"], [2, "Three Mouths, One Desire"]]
CARDS = {"Les Élémens": 3, "Three Mouths, One Desire": 2}
SHEET = {"Sheet1": ROWS}


def test_a_folder_of_workbooks_is_read_with_the_files_names(pool, tmp_path):
    for write in (ods, xls, xlsx):
        (tmp_path / f"My {write.__name__}.{write.__name__}").write_bytes(write(SHEET))
    readings, refusals = read_paths([tmp_path], pool)
    assert refusals == []
    assert [(it.deck.name, copies_by_name(it, Zone.MAIN), it.problems) for it in readings] == [
        (name, CARDS, ()) for name in ("My ods", "My xls", "My xlsx")
    ]


def test_a_workbook_comes_through_standard_input():
    command = [sys.executable, "-m", "crew_builder", "check", "--json", "-"]
    done = subprocess.run(command, input=xlsx(SHEET), capture_output=True)
    assert (json.loads(done.stdout)["main"], done.stderr) == (CARDS, b"")


def test_sheets_are_decks_or_parts_of_one_and_the_rest_are_named(pool):
    sheets = {
        "Red": ROWS,
        "Sideboard": [ROWS[0], [1, "Detonate"]],
        "Deck 2": [["3 Floor It"], [], ["1 Towerfall"]],
        "Results": [["3 wins"]],
        "Empty": [],
        "Lookup": ROWS,
    }
    red, second = read_bytes(xlsx(sheets, hidden=["Lookup"]), pool)
    assert (red.deck.name, copies_by_name(red, Zone.MAIN), copies_by_name(red, Zone.SIDEBOARD)) == (
        "Red",
        CARDS,
        {"Detonate": 1},
    )
    assert (second.deck.name, copies_by_name(second, Zone.MAIN)) == (
        "Deck 2",
        {"Floor It": 3, "Towerfall": 1},
    )
    assert ["“Results” was not read" in problem.message for problem in red.problems] == [True]


def test_a_message_gives_the_row_that_the_player_sees(pool):
    (reading,) = read_bytes(xlsx({"Sheet1": [[], [], *ROWS, [1.5, "Floor It"]]}), pool)
    assert [problem.message[:6] for problem in reading.problems] == ["Line 6"]


def test_the_empty_rows_that_libreoffice_writes_are_no_size(pool):
    (reading,) = read_bytes(ods(SHEET, ods_row([""], 1_048_000, 1024)), pool)
    assert copies_by_name(reading, Zone.MAIN) == CARDS


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(xlsx(SHEET, f"<row>{xlsx_cell('XFD1048576', 1)}</row>"), id="last cell"),
        pytest.param(xlsx(SHEET, f"<row>{xlsx_cell('J1048576', 1)}</row>"), id="far cell"),
        pytest.param(xls(SHEET, xls_cell(65_535, 255, 1)), id="last cell of an old workbook"),
        pytest.param(ods(SHEET, ods_row([1], 100_000, 30)), id="repeated cells"),
        pytest.param(
            xlsx(SHEET, '<row><c t="s"><v>0</v></c></row>' * 10_000, shared_text="a" * 30_000),
            id="shared text",
        ),
    ],
)
def test_a_small_file_that_unpacks_to_a_huge_sheet_is_refused(pool, data, capfd):
    assert len(data) < 10_000
    with pytest.raises(ListError, match="too big"):
        read_bytes(data, pool)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(xlsx(SHEET)[:500], "damaged", id="cut short"),
        pytest.param(zipped({"word/document.xml": "<a/>"}), "another kind of file", id="a letter"),
        pytest.param(xlsx({"Sheet1": []}), "No cards", id="empty"),
    ],
)
def test_a_file_with_no_sheet_of_cards_has_its_cause_named(pool, data, cause):
    with pytest.raises(ListError, match=cause):
        read_bytes(data, pool)
