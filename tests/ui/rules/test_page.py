import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from crew_builder.ui import pages
from crew_builder.ui.pages import PAGES
from crew_builder.ui.rules.article import ArticleCardFace
from tests.decks_for_tests import card


@pytest.fixture
def page(player):
    player.click_tab(player.window.top.pages, PAGES.index(pages.rules))
    page = player.window.page(pages.rules)
    player.click(page.search)
    return page


def listed_titles(page):
    return [page.contents.item(row).text() for row in range(page.contents.count())]


def large_card_links(player, qtbot, *expected):
    links = player.window.library_panel.large_card.links
    qtbot.waitUntil(lambda: tuple(each.text() for each in links if each.isVisible()) == expected)
    player.settle()
    return links


def add_cards_over_the_ram_limit(player):
    deck = player.deck
    extra = {card("Gorilla Arms"): 1, card("Minotaur"): 1, card("Over the Edge"): 1}
    player.editor.edit("Add", replace(deck, main={**deck.main, **extra}))
    player.settle()


def test_a_newcomer_is_led_from_set_up_to_a_first_game(player, page):
    words = player.words(page.pane).splitlines()
    steps = ["Set up", "Start your turn", "Make money", "Play cards", "Attack", "Win"]
    assert [line for line in words if line in steps] == steps
    assert not page.grab().isNull()
    player.click_button("Play a first game")
    assert player.window.page(pages.table).isVisible()
    assert player.window.page(pages.table).practice


def test_answers_come_while_typing_and_keys_move_through_them(player, page):
    player.type("what is go solo")
    assert page.entry.title.lower() == "go solo"
    assert "11.29" in player.words(page.pane)
    player.press("Down")
    assert page.entry.title == listed_titles(page)[1]
    player.press("Up")
    player.press("Up")
    assert page.entry.title == listed_titles(page)[0]
    player.press("Return")
    assert page.pane.hasFocus()


def test_how_to_play_can_be_asked_for(player, page):
    player.type("how to play")
    assert "Make money" in player.words(page.pane)


def test_no_match_says_so_in_plain_text_and_escape_brings_back_the_contents(player, page):
    player.type("<zzqx>")
    assert "Nothing matches “<zzqx>”." in player.words(page.pane)
    assert listed_titles(page) == []
    assert {each.textFormat() for each in page.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    player.press("Escape")
    assert listed_titles(page)[:2] == ["Start here", "How to play"]


def test_the_contents_are_browsed_past_their_headings(player, page):
    player.press("Down")
    assert page.entry.title == listed_titles(page)[3]
    player.click_row(page.contents, listed_titles(page).index("Floor It"))
    assert page.entry.card is card("Floor It")


def test_a_card_shows_its_face_and_links_to_its_keywords(player, page):
    player.type("goro hands unclean")
    assert page.pane.findChild(ArticleCardFace).card is card("Goro Takemura: Hands Unclean")
    player.click_button("Blocker", page.pane)
    assert "11.28" in player.words(page.pane)


def test_a_cards_rulings_stand_apart_from_its_text(player, page):
    player.type("adam smasher ender")
    text, rulings = player.words(page.pane).split("RULINGS")
    assert "[PLAY]" in text
    assert "[PLAY]" not in rulings
    assert "flipping him" in rulings
    player.press("Escape")
    player.type("psycho squad")
    assert "None recorded" in player.words(page.pane)


def test_links_in_an_answer_are_reached_by_keyboard(player, page):
    player.type("floor it")
    for key in ("Return", "Tab", "Space"):
        player.press(key)
    assert page.entry.title.lower() == "quick"
    assert page.pane.hasFocus()


def test_the_large_card_links_to_its_triggers_and_rulings(player, qtbot):
    player.search("dexter one last chance")
    links = large_card_links(player, qtbot, "Play", "Attack", "Defeated", "Rulings")
    player.click(links[2])
    page = player.window.page(pages.rules)
    assert page.isVisible()
    assert "11.23" in player.words(page.pane)
    player.press("Ctrl+Shift+F")
    for _ in range(8):
        if QApplication.focusWidget() is not links[3]:
            player.press("Tab")
    player.press("Return")
    assert page.entry.card is card("Dexter DeShawn: One Last Chance")


def test_a_keyword_newer_than_the_rules_is_searched_for(player, page):
    player.editor.messages.rules_requested.emit("Zzqx")
    player.settle()
    assert "Nothing matches “Zzqx”." in player.words(page.pane)


def test_a_problem_links_to_its_rule_and_clips_no_fix(player):
    player.window.resize(1100, 700)
    player.window.build.setSizes([2000, 340])
    add_cards_over_the_ram_limit(player)
    box = player.panel.verdict
    for row in box.rows:
        for each in (row.rule, *row.buttons):
            assert each.width() >= each.sizeHint().width()
            assert each.mapTo(box, QPoint(each.width(), 0)).x() <= box.width()
    player.click_button("CR 3.20.5", box)
    assert player.window.page(pages.rules).isVisible()
    assert "RAM" in player.window.page(pages.rules).entry.title


def test_edits_reuse_the_links(player):
    add_cards_over_the_ram_limit(player)
    parts = (player.panel.verdict, player.window.library_panel.large_card)
    before = [part.findChildren(QWidget) for part in parts]
    player.press("Ctrl+Z")
    add_cards_over_the_ram_limit(player)
    assert [part.findChildren(QWidget) for part in parts] == before


def test_the_window_starts_without_the_reference():
    code = "import sys, crew_builder.ui.window; sys.exit('crew_builder.reference' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_every_entry_fits_a_small_window(player, page):
    player.window.resize(1100, 700)
    read = set()
    for _ in range(page.contents.count()):
        player.press("Down")
        read.add(page.entry.id)
        assert page.pane.horizontalScrollBar().maximum() == 0, page.entry.title
    assert len(read) > len(player.editor.pool)
