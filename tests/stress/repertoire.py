"""What a player may do on each page, and how often."""

from PySide6.QtCore import QMimeData
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from crew_builder.decks.deck import Deck, Zone
from crew_builder.lists.write.formats import WRITERS
from crew_builder.ui.build.drag import Carried
from crew_builder.ui.pages import PAGES
from crew_builder.ui.table.board import Board
from tests.decks_for_tests import embracing_power, heist
from tests.player import LEFT
from tests.stress.hand import WORDS

SEARCHES = ("", "", "cost<=2", "t:unit", "t:legend", "c:red or c:blue", "-sell", "(", "power>", "blocker")
QUESTIONS = ("mulligan", "can I attack", "sell", "blocker", "ram", "gig", "1.2", "zzz", "go solo")
NEVER = ("Update cards…", "Quit")


def page(hand):
    return hand.window.page(PAGES[hand.window.top.pages.currentIndex()])


def any_card(hand):
    return hand.chance.choice(hand.pool.model.ordered)


def use_page(hand):
    hand.poke(page(hand))


def use_shelf(hand):
    hand.poke(hand.window.shelf)


def use_window(hand):
    hand.poke(hand.window)


def press_key(hand):
    hand.any_key()


def press_letter(hand):
    hand.type(hand.chance.choice("abcdefghijklmnopqrstuvwxyz"))


def undo_or_redo(hand):
    keys = hand.chance.choice(("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"))
    for _ in range(hand.chance.randint(1, 3)):
        hand.press(keys)


def use_menu_bar(hand):
    """The entry is picked from the open menu by the next action."""
    bar = hand.window.menuBar()
    hand.click(bar, bar.actionGeometry(hand.chance.choice(bar.actions())).center())


def resize(hand):
    size = hand.chance.randint(900, 1920), hand.chance.randint(560, 1080)
    hand.note(f"resize to {size}")
    hand.window.resize(*size)


def open_legal_deck(hand):
    """Random edits soon spoil a deck, and games need one that can be played."""
    hand.paste(WRITERS["official"].write(hand.chance.choice((heist, embracing_power))()))


def bring_list(hand):
    deck = hand.chance.choice((hand.deck, heist(), embracing_power(), Deck()))
    lines = hand.chance.choice(list(WRITERS.values())).write(deck).splitlines()
    for _ in range(hand.chance.randrange(3)):
        slip = hand.chance.choice((f"2 {any_card(hand).full_name[:-2]}", "3 No Such Card", *WORDS))
        lines.insert(hand.chance.randint(0, len(lines)), slip)
    text = "\n".join(lines)
    hand.note(f"bring {text[:60]!r}")
    if hand.chance.random() < 0.7:
        hand.paste(text)
    else:
        data = QMimeData()
        data.setText(text)
        hand.drop(hand.window, data)


def search(hand):
    hand.search(hand.chance.choice((*SEARCHES, any_card(hand).name[:4].encode("ascii", "ignore").decode())))


def add(hand):
    search(hand)
    for _ in range(hand.chance.randint(1, 3)):
        hand.press(hand.chance.choice(("Return", "Return", "Shift+Return", "Down")))


def drag(hand):
    """Offscreen, Qt ends a drag at once, so the drop is sent apart."""
    view = hand.chance.choice((hand.pool.grid, hand.panel.list)).viewport()
    if view.isVisible():
        start = hand.somewhere(view)
        hand.click(view, start, how=QTest.mousePress)
        for _ in range(2):
            QTest.mouseMove(hand.window.windowHandle(), view.mapTo(hand.window, hand.somewhere(view)))
        hand.click(view, start, LEFT, QTest.mouseRelease)
    held = [(card, zone) for zone in Zone for card in hand.deck.pile(zone)]
    card, source = hand.chance.choice(held) if held and hand.chance.random() < 0.5 else (any_card(hand), None)
    target = hand.pool if source and hand.chance.random() < 0.3 else hand.panel
    if target.isVisible():
        hand.note(f"drop {card.full_name} from {source} on {type(target).__name__}")
        hand.drop(target, Carried(card, source), hand.somewhere(target))


def use_deck(hand):
    hand.poke(hand.panel)


def take_fix(hand):
    hand.poke(hand.panel.verdict)


def choose_legends(hand):
    hand.press(hand.chance.choice(("Ctrl+L", "Ctrl+L", "Ctrl+Shift+G")))


def press_button(hand):
    buttons = page(hand).findChildren(QAbstractButton)
    if buttons := [each for each in buttons if each.isVisible() and each.isEnabled()]:
        hand.use(hand.chance.choice(buttons))


def play(hand):
    board = page(hand).findChild(Board)
    for _ in range(4):
        spots = [spot for spot in board.spots if spot.choices]
        if board.isVisible() and spots and hand.chance.random() < 0.6:
            hand.click(board, hand.chance.choice(spots).rect.center().toPoint())
        elif buttons := [each for each in board.findChildren(QAbstractButton) if each.isVisible()]:
            hand.click(hand.chance.choice(buttons))


def run_batch(hand):
    batch = page(hand)
    hand.click(batch.form.games)
    hand.press("Ctrl+A")
    hand.type(str(hand.chance.randint(1, 12)))
    hand.press("Return")
    if hand.chance.random() < 0.8:
        for _ in range(500):
            if batch.progress.isVisible():
                QTest.qWait(20)


def ask_rules(hand):
    hand.search(hand.chance.choice(QUESTIONS))
    hand.press(hand.chance.choice(("Return", "Down")))


def turn_page(hand):
    number = hand.chance.choice([0, *range(len(PAGES))])
    if hand.chance.random() < 0.5:
        hand.click_tab(hand.window.top.pages, number)
    else:
        hand.press(f"Ctrl+{number + 1}")


_ANYWHERE = {
    turn_page: 5,
    use_page: 25,
    use_shelf: 4,
    use_window: 3,
    press_key: 5,
    undo_or_redo: 4,
    use_menu_bar: 4,
    resize: 1,
    bring_list: 1,
    open_legal_deck: 1,
}
_ON_PAGE = {
    "Build": {search: 5, add: 12, drag: 8, use_deck: 12, take_fix: 6, choose_legends: 3},
    "Hands": {press_button: 20, press_letter: 8},
    "Odds": {press_button: 10},
    "Table": {play: 50, press_letter: 4},
    "Batch": {run_batch: 3},
    "Rules": {ask_rules: 8},
}


def next_action(hand):
    weights = _ANYWHERE | _ON_PAGE[PAGES[hand.window.top.pages.currentIndex()]]
    return hand.chance.choices(list(weights), list(weights.values()))[0]
