import random
import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crew_builder.decks.deck import Deck
from crew_builder.game.choices import PICK, Ask, Choice
from crew_builder.game.result import Ending
from crew_builder.ui import pages
from crew_builder.ui.table.questions import button_text
from crew_builder.ui.table.spots import SpotKind
from tests.decks_for_tests import card, embracing_power, heist
from tests.scenario import side, table


@pytest.fixture
def page(player):
    player.press("Ctrl+4")
    page = player.window.page(pages.table)
    choose_pilot(player, page, "Passive")
    page.undo_stack.clear()
    return page


def choose_pilot(player, page, name):
    box = page.controls.pilots
    while steps := box.findText(name, Qt.MatchStartsWith) - box.currentIndex():
        box.setFocus()
        player.press("Down" if steps > 0 else "Up")


def wait_for_pilots(page):
    deadline = time.monotonic() + 120
    while page.practice.question:
        assert time.monotonic() < deadline
        QTest.qWait(5)


def let_pilot_play(player, page):
    player.press("P")
    wait_for_pilots(page)


def set_position(page, you, rival=None, **more):
    """Put a position on the table, and return its game."""
    game = table(you, rival, **more).game
    page.practice.game, page.practice.view = game, game.view(0)
    page.go_to(page.practice.bookmark)
    return game


def set_seed(player, page, seed):
    player.click(page.controls.seed)
    player.press("Ctrl+A")
    player.type(str(seed))
    player.press("Return")


def choose_rival(player, page):
    page.controls.rivals.setFocus()
    player.press("End")


def point_of(page, spot):
    """Return a point of the spot that nothing lies over."""
    rect = spot.rect
    points = (
        QPointF(rect.x() + rect.width() * x, rect.y() + rect.height() * y)
        for y in (0.6, 0.9, 0.1)
        for x in (0.5, 0.1)
    )
    return (next(point for point in points if page.playmat.spot_at(point) is spot) + QPointF(2, 2)).toPoint()


def click_spot(player, page, spot):
    player.click(page.playmat, point_of(page, spot))


def spot_of(page, name):
    return next(spot for spot in page.playmat.spots if spot.card is card(name))


def answer(player, page, choice):
    """Give this answer with the mouse alone."""
    before = len(page.practice.game.history)
    if spot := next((spot for spot in page.playmat.spots if choice in spot.choices), None):
        click_spot(player, page, spot)
    if len(page.practice.game.history) == before:
        player.click_button(choice.label.replace("&", "&&"), page.prompt)
    assert len(page.practice.game.history) > before


def play_through(player, page, rng):
    asked = set()
    while decision := page.practice.game.decision:
        assert decision.seat == 0
        asked.add(decision.ask)
        answer(player, page, rng.choice(decision.choices))
    return asked


def test_a_whole_game_against_the_passive_rival(player, page):
    set_seed(player, page, 1)
    assert {Ask.MULLIGAN, Ask.DIE, Ask.MAIN} <= play_through(player, page, random.Random(1))
    result = page.practice.game.result
    assert page.prompt.question.text() == f"You won {result.ending}, on your turn {result.turn}."
    assert "Rival played" not in page.game_log.toPlainText()


def test_a_whole_game_against_the_greedy_pilot(player, page):
    choose_rival(player, page)
    choose_pilot(player, page, "Greedy")
    asked = set()
    for seed in (2, 3, 4):
        set_seed(player, page, seed)
        asked |= play_through(player, page, random.Random(seed))
    assert Ask.REACT in asked
    assert page.prompt.question.text().startswith("The rival won")
    game_log = page.game_log.toPlainText()
    assert game_log.splitlines() == page.practice.view.log()
    assert "Rival drew a card." in game_log


V, SQUAD = "V: Corporate Exile", "Psycho Squad"
POSITIONS = {
    Ask.PAY: (side(hand=["Floor It"], legends=[V]), None, "Play Floor"),
    Ask.TARGET: (side(field=[SQUAD]), side(field=["Octant @spent"], gigs="d6:1"), "Attack"),
    Ask.STEAL: (side(field=[SQUAD]), side(gigs="d6:1 d8:2"), "Attack"),
    Ask.ORDER: (side(field=["Swordwise Huscle +NetWatch Netdriver"]), side(gigs="d6:1"), "Attack"),
    Ask.CALL: (
        side(hand=["Tyger's Whisper"], legends=[f"{V} @down", "Padre @down @spent"]),
        None,
        "Play Tyger",
        "Yes",
    ),
    Ask.HOST: (side(hand=["Mantis Blades"], field=[SQUAD], legends=[f"{V} @spent"]), None, "Play Mantis"),
    Ask.PIECE: (side(hand=["Detonate"]), side(field=[f"{SQUAD} +Satori +Mantis Blades"]), "Play Det"),
    Ask.CARD: (
        side(hand=["Lizzy Wizzy", "Floor It"], trash=["Floor It", "Trust No One"]),
        None,
        "Play Lizzy",
    ),
    Ask.GIG: (side(hand=["MaxTac AV"], gigs="d4:1 d6:2"), side(gigs="d8:3"), "Play MaxTac"),
    Ask.ADJUST: (side(hand=["Trust No One"], gigs="d6:3"), side(gigs="d6:3"), "Play Trust"),
    Ask.MODE: (side(hand=["Nocturne OP55 N1"]), None, "Play Noct"),
    Ask.CONFIRM: (side(hand=["Shattered Memories"]), None, "Play Shattered"),
}


def test_the_tests_cover_every_kind_of_decision():
    assert set(POSITIONS) | {Ask.FIRST, Ask.MULLIGAN, Ask.DIE, Ask.MAIN, Ask.REACT} == set(Ask)


@pytest.mark.parametrize("ask", POSITIONS)
def test_each_answer_to_each_kind_of_decision_can_be_clicked(player, page, ask):
    you, rival, *steps = POSITIONS[ask]
    player.click(page.payment_chip)
    number, count = 0, 1
    while number < count:
        game = set_position(page, you, rival, ask_payment=ask is Ask.PAY)
        for step in steps:
            answer(player, page, next(each for each in game.decision.choices if each.label.startswith(step)))
        assert game.decision.ask is ask
        count, at = len(game.decision.choices), len(game.history)
        answer(player, page, game.decision.choices[number])
        assert game.history[at] == number
        number += 1


def test_the_toss(player, page):
    page.controls.seat.setFocus()
    player.press("End")
    for seed in range(10):
        set_seed(player, page, seed)
        if page.practice.game.decision.ask is Ask.FIRST:
            player.click_button("Go second", page.prompt)
            break
    assert "Rival went first." in page.game_log.toPlainText()
    assert page.undo_stack.undoText() == "Go second"


def test_a_turn_by_keyboard_alone(player, page):
    game = set_position(page, side(hand=["Mantis Blades"], field=[SQUAD], eddies=1), side(gigs="d6:4"))
    for key in ("Space", "Space", "2", "Space", "Return"):
        player.press(key)
    assert (game.seats[0].field[0].power, game.seats[0].values) == (8, [4])
    player.press("Up")
    assert page.playmat.selected is not None
    player.press("E")
    assert game.seats[0].turns == 4


def test_a_card_that_cannot_act_says_why_and_enlarges(player, page):
    set_position(page, side(hand=["Octant"], field=[f"{SQUAD} @lag"], eddies=2), side(gigs="d6:4"))
    click_spot(player, page, spot_of(page, "Octant"))
    assert page.prompt.hint.text() == "It costs 7 €$ and you have 2. It has no Sell Tag."
    click_spot(player, page, spot_of(page, SQUAD))
    assert "Lag" in page.prompt.hint.text()
    at = QPointF(point_of(page, spot_of(page, "Octant")))
    QApplication.sendEvent(
        page.playmat, QMouseEvent(QEvent.MouseMove, at, at, Qt.NoButton, Qt.NoButton, Qt.NoModifier)
    )
    assert (page.playmat.enlarged_card.isVisible(), page.playmat.enlarged_card.cards) == (
        True,
        [card("Octant")],
    )


def test_hidden_cards_stay_hidden(player, page):
    game = set_position(page, side(legends=[f"{V} @down"]), side(hand=["Octant"], legends=["Padre @down"]))
    game.seats[1].look_at(game.seats[1].legends[0])
    page.go_to(page.practice.bookmark)
    assert [spot.card for spot in page.playmat.spots if spot.card] == []
    assert "Padre" not in page.game_log.toPlainText()


def test_undo_restart_and_the_pilot(player, page):
    player.press("Ctrl+1")
    player.add("trust")
    player.press("Ctrl+4")
    choose_rival(player, page)
    start = page.game_log.toPlainText()
    hand = list(page.practice.view.hand)
    for _ in range(3):
        let_pilot_play(player, page)
    later = page.game_log.toPlainText()
    assert "Your turn 2" in later
    for _ in range(3):
        player.press("Ctrl+Z")
    assert page.game_log.toPlainText() == start
    for _ in range(3):  # the change of rival, the game with the added card, and one too many
        player.press("Ctrl+Z")
    assert card("Trust No One") in player.deck.main, "undo on the table never edits the deck"
    for _ in range(5):
        player.click(player.window.top.redo)
    assert page.game_log.toPlainText() == later
    player.press("R")
    assert list(page.practice.view.hand) == hand
    player.click(page.concede_button)
    assert page.practice.game.result.ending is Ending.CONCEDED
    player.press("Ctrl+1")
    player.press("Ctrl+Z")
    assert player.deck == heist()


def test_a_hand_is_carried_over_with_its_draws(player):
    player.press("Ctrl+2")
    player.press("M")
    dealt = player.window.page(pages.hands).deal
    player.press("P")
    page = player.window.page(pages.table)
    wait_for_pilots(page)
    assert [spot.card for spot in page.playmat.spots if spot.kind is SpotKind.HAND].count(dealt.rest[0]) >= 1
    assert tuple(page.practice.view.hand) == (*dealt.hand, dealt.rest[0])


def test_an_illegal_deck_gets_a_notice_and_an_empty_one_a_cause(player):
    player.add("trust", keys="Ctrl+Return")
    player.press("Ctrl+4")
    page = player.window.page(pages.table)
    assert "is not legal" in page.notice.text()
    player.press("Ctrl+N")
    player.press("Ctrl+4")
    assert "has 0 cards" in page.prompt.hint.text()


def test_a_notice_names_a_few_cards_and_counts_the_rest(player):
    deck = player.deck
    red = [each for each in player.editor.pool if each.color == "Red" and each.legal and not each.is_legend]
    player.editor.edit("Import", replace(deck, main=dict.fromkeys(red[:20], 2)))
    player.press("Ctrl+4")
    notice = player.window.page(pages.table).notice.text()
    assert "20 cards need more Red RAM" in notice
    assert notice.endswith(" and 17 more.")


def test_an_unplayable_deck_offers_a_starter_and_stays_as_it_is(player):
    player.press("Ctrl+N")
    player.press("Ctrl+6")
    player.click_button("Play a first game")
    page = player.window.page(pages.table)
    player.click_button("Play the starter deck The Heist", page.prompt)
    assert page.practice.game.decision.ask is Ask.MULLIGAN
    assert "starter deck “The Heist”" in page.notice.text()
    assert not player.deck.main
    player.press("Ctrl+N")
    player.press("Ctrl+4")
    assert page.practice is None


def test_a_stray_number_keeps_a_finished_game(player, page):
    player.click(page.concede_button)
    player.press("1")
    assert page.practice.game.result
    player.press("N")
    assert not page.practice.game.result


def test_leaving_the_table_keeps_a_small_window_small(player, page):
    player.window.resize(1100, 700)
    player.press("Ctrl+3")
    assert player.window.minimumSizeHint().width() <= 1100


def test_many_answers_are_all_in_sight_in_a_small_window(player, page):
    player.window.resize(1100, 700)
    player.click(page.payment_chip)
    legends = [V, "Padre @down", "Jackie Welles: Pour One Out For Me"]
    game = set_position(page, side(hand=["Octant"], legends=legends), ask_payment=True)
    answer(player, page, next(each for each in game.decision.choices if each.label.startswith("Play")))
    assert len(page.prompt.buttons) == 8, "each of three Legends pays or does not"
    assert all(each.visibleRegion().boundingRect() == each.rect() for each in page.prompt.buttons)


def test_a_button_says_whose_card_it_picks(player, page):
    game = set_position(page, side(field=[SQUAD]), side(field=[SQUAD]))
    words = [button_text(page.practice.view, Choice(PICK, piece=seat.field[0])) for seat in game.seats]
    assert words == ["Psycho Squad (yours)", "Psycho Squad (rival's)"]


def test_a_card_that_an_effect_plays_shows_no_price(player, page):
    game = set_position(page, *POSITIONS[Ask.CARD][:2])
    answer(player, page, next(each for each in game.decision.choices if each.label.startswith("Play Lizzy")))
    assert game.decision.ask is Ask.CARD
    assert not [each for each in game.decision.choices if "€$" in button_text(page.practice.view, each)]


def test_a_starter_deck_is_dealt_afresh_after_a_carried_hand(player):
    player.editor.create(Deck("Short", main=dict(list(heist().main.items())[:4])), "New deck")
    player.press("Ctrl+2")
    player.click_button("Play it")
    player.click_button("Play the starter deck Embracing Power")
    assert set(player.window.page(pages.table).practice.view.hand) <= set(embracing_power().main)


def change_seat(player, page):
    page.controls.seat.setFocus()
    player.press("Down")


def play_from_hands(player, page):
    player.press("Ctrl+2")
    player.press("P")


def change_the_deck(player, page):
    player.press("Ctrl+1")
    player.add("trust")
    player.press("Ctrl+4")


REPLACEMENTS = {
    "restart": lambda player, page: player.press("R"),
    "new deal": lambda player, page: player.press("N"),
    "rival": choose_rival,
    "pilot": lambda player, page: choose_pilot(player, page, "Greedy"),
    "seat": change_seat,
    "seed": lambda player, page: set_seed(player, page, 77),
    "hands": play_from_hands,
    "deck": change_the_deck,
}


@pytest.mark.parametrize("way", REPLACEMENTS)
def test_undo_brings_back_a_game_that_was_replaced(player, page, way):
    def shown():
        return page.game_log.toPlainText(), list(page.practice.view.hand), page.controls.options

    set_seed(player, page, 5)
    let_pilot_play(player, page)
    earlier = shown()
    let_pilot_play(player, page)
    game = shown()
    REPLACEMENTS[way](player, page)
    replacement = shown()
    assert replacement != game
    player.press("Ctrl+Z")
    assert shown() == game
    player.press("Ctrl+1")
    player.press("Ctrl+4")
    assert shown() == game
    player.press("Ctrl+Z")
    assert shown() == earlier
    for _ in range(2):
        player.click(player.window.top.redo)
    assert shown() == replacement


def test_a_game_brought_back_keeps_its_deck_until_a_new_deal(player, page):
    change_the_deck(player, page)
    player.press("Ctrl+Z")
    player.press("R")
    assert len(page.practice.setup.crews[0].main) == 40
    assert "New deal uses the open deck" in page.notice.text()
    player.press("N")
    assert (len(page.practice.setup.crews[0].main), page.notice.isVisible()) == (41, False)
