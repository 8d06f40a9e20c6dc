import os
import subprocess
import sys

import pytest

from crew_builder.library.settings import Settings, load_settings
from crew_builder.lists.write.formats import WRITERS
from crew_builder.lists.write.text_lists import write_official
from tests.decks_for_tests import deck, heist
from tests.printouts import PAPERS, page_sizes, text_of

BROKEN = deck(main=["Floor It", "Armored Minotaur"])


def export(*arguments, listed=None, stdout=subprocess.PIPE, **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return subprocess.run(
        [sys.executable, "-m", "crew_builder", "export", "-", *arguments],
        input=write_official(listed or heist()).encode(),
        stdout=stdout,
        stderr=subprocess.PIPE,
        env={name: value for name, value in os.environ.items() if name not in hidden} | variables,
    )


@pytest.mark.parametrize(("target", "start"), [("proxies", b"%PDF"), ("image", b"\x89PNG")])
@pytest.mark.parametrize("dead_display", [False, True])
def test_documents_need_no_display(target, start, dead_display, tmp_path):
    variables = {"DISPLAY": str(tmp_path / "gone"), "QT_QPA_PLATFORMTHEME": "gtk3"} if dead_display else {}
    done = export("--to", target, "-o", tmp_path / "out", **variables)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert (tmp_path / "out").read_bytes().startswith(start)


def test_player_and_paper_are_remembered_and_the_event_is_not():
    export("--to", "sheet", "--player", "Zoë V", "--player-id", "id-7", "--paper", "Letter", "--event", "Cup")
    again = export("--to", "sheet")
    assert again.stderr == b"" and page_sizes(again.stdout) == [pytest.approx(PAPERS["letter"], abs=0.2)]
    text = text_of(again.stdout)
    assert "Zoë V" in text and "id-7" in text and "Cup" not in text
    export("--to", "sheet", "--player", "")
    assert load_settings() == (Settings(player_id="id-7", paper="letter"), "")


@pytest.mark.parametrize(
    "target", ["sheet", *(key for key, writer in WRITERS.items() if writer.is_for_registration)]
)
def test_an_illegal_deck_for_a_tournament_is_announced_and_exported(target):
    done = export("--to", target, listed=BROKEN)
    assert done.returncode == 0 and done.stdout
    first, *problems = done.stderr.decode().splitlines()
    assert "is not legal" in first and any("Armored Minotaur" in line for line in problems)


def test_an_illegal_deck_for_playtesting_is_not_announced():
    assert export("--to", "proxies", listed=BROKEN).stderr == b""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_no_document():
    ours, theirs = os.openpty()
    refusals = export("--to", "sheet", stdout=theirs), export("--to", "image", "-o", os.ttyname(theirs))
    os.close(ours)
    os.close(theirs)
    assert all(done.returncode == 2 and b"-o deck." in done.stderr for done in refusals)


def test_a_refusal_leaves_the_old_file(tmp_path):
    (old := tmp_path / "old.pdf").write_bytes(b"old")
    done = export("--to", "proxies", "-o", old, listed=deck(main={"Floor It": 999}))
    assert (done.returncode, old.read_bytes()) == (2, b"old") and b"limited to 270" in done.stderr
