"""Takes the manual's screenshots from the real window: `python -m tests.pictures`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

from crew_builder.ui import pages
from crew_builder.ui.launch import make_app
from tests.player import Player
from tests.ui.table.test_page import let_pilot_play

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SMALLEST = 0  # a PNG loses nothing, so its quality only sets how hard it is packed


def enter_seed(player, box):
    player.click(box)
    player.press("Ctrl+A")
    player.type("2077")
    player.press("Return")


def build(player):
    player.click(player.pool.filters.fits)
    player.add("gorilla arms")
    player.click(player.pool.filters.fits)
    player.search("cost<=3")


def hands(player):
    player.press("Ctrl+Z")
    player.press("Ctrl+2")
    enter_seed(player, player.window.page(pages.hands).seed)


def odds(player):
    player.press("Ctrl+3")


def table(player):
    player.press("Ctrl+4")
    page = player.window.page(pages.table)
    page.controls.seed.setText("2077")
    page.controls.rivals.setFocus()
    player.press("End")
    while page.practice.view.you.turns < 5:
        let_pilot_play(player, page)
    player.press("1")


def batch(player):
    player.press("Ctrl+5")
    page = player.window.page(pages.batch)
    player.click(page.form.rival.chip)
    rivals = page.form.rival.chooser.decks
    player.click(rivals.lineEdit())
    player.press("Down")
    enter_seed(player, page.form.seed)
    while page.progress.isVisible():
        QTest.qWait(50)
    assert page.report, page.warning.text()


def rules(player):
    player.press("Ctrl+6")


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["CREW_BUILDER_HOME"] = home
        make_app()
        player = Player()
        for scene in (build, hands, odds, table, batch, rules):
            scene(player)
            QTest.qWait(300)
            player.window.grab().save(str(FOLDER / f"{scene.__name__}.png"), quality=SMALLEST)
        player.quit()


if __name__ == "__main__":
    main()
