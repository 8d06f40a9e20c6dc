from tests.ui.hands.helpers import GOAL, NO_GEAR, open_hands, type_cards


def test_a_keep_rule_is_compared_and_judges_the_hand(player):
    page = open_hands(player, GOAL, keep_rule=("1+ t:gear",))
    player.press("E")
    type_cards(player, NO_GEAR)
    # It keeps the 6 hands in 10 that have the Gear: 0.6 + 0.4 * 0.7.
    assert page.rule.bars.accessibleName() == "No mulligan: 70.0%. Your rule: 88.0%. Best mulligan: 88.0%"
    words = player.words(page.rule)
    assert "keeps 60.0% of hands" in words
    assert "18.0 points above no mulligan and as good as the best mulligan" in words
    assert "This hand does not meet your rule" in words


def test_a_typed_rule_is_stored_with_the_deck_and_undone_in_one_step(player, qtbot):
    page = open_hands(player, GOAL)
    player.click_button("+ Add a need", page)
    player.type("t:unit name:cab")
    assert player.deck.keep_rule == ("1+ t:unit name:cab",)
    player.press("Ctrl+Z")
    assert player.deck.keep_rule == ()
    player.press("Ctrl+Shift+Z")
    qtbot.waitUntil(lambda: any(each.isVisible() for each in page.rule.needs.rows))
    player.click(page.rule.needs.rows[0].search)
    player.press("Esc")
    player.press("M")
    assert page.title.text() == "After the mulligan"
    player.restart()
    # Of the 210 hands, 7 have none of the three copies.
    assert "keeps 96.7% of hands" in player.words(open_hands(player).rule)
