"""What a player may do on each page, and how often."""

from PySide6.QtCore import QMimeData
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from crew_builder.decks.deck import Deck, Zone
from crew_builder.lists.write.formats import WRITERS
from crew_builder.ui.build.drag import DraggedCard
from crew_builder.ui.pages import PAGES
from crew_builder.ui.table.playmat import Playmat
from tests.decks_for_tests import embracing_power, heist
from tests.player import LEFT
from tests.stress.random_player import WORDS

SEARCHES = ("", "", "cost<=2", "t:unit", "t:legend", "c:red or c:blue", "-sell", "(", "power>", "blocker")
QUESTIONS = ("mulligan", "can I attack", "sell", "blocker", "ram", "gig", "1.2", "zzz", "go solo")
NEVER = ("Update cards…", "Quit")


def page(player):
    return player.window.page(player.window.current_page)


def any_card(player):
    return player.rng.choice(player.pool.model.ordered)


def wait_while(is_busy):
    """A player gives up after ten seconds."""
    for _ in range(500):
        if is_busy():
            QTest.qWait(20)


def use_page(player):
    player.use_any_control(page(player))


def use_library_panel(player):
    player.use_any_control(player.window.library_panel)


def use_window(player):
    player.use_any_control(player.window)


def press_key(player):
    player.any_key()


def press_letter(player):
    player.type(player.rng.choice("abcdefghijklmnopqrstuvwxyz"))


def undo_or_redo(player):
    keys = player.rng.choice(("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"))
    for _ in range(player.rng.randint(1, 3)):
        player.press(keys)


def use_menu_bar(player):
    """The entry is picked from the open menu by the next action."""
    bar = player.window.menuBar()
    player.click(bar, bar.actionGeometry(player.rng.choice(bar.actions())).center())


def resize(player):
    size = player.rng.randint(900, 1920), player.rng.randint(560, 1080)
    player.note(f"resize to {size}")
    player.window.resize(*size)


def open_legal_deck(player):
    """Random edits soon spoil a deck, and games need one that can be played."""
    player.paste(WRITERS["official"].write(player.rng.choice((heist, embracing_power))()))


def import_list(player):
    deck = player.rng.choice((player.deck, heist(), embracing_power(), Deck()))
    lines = player.rng.choice(list(WRITERS.values())).write(deck).splitlines()
    for _ in range(player.rng.randrange(3)):
        slip = player.rng.choice((f"2 {any_card(player).full_name[:-2]}", "3 No Such Card", *WORDS))
        lines.insert(player.rng.randint(0, len(lines)), slip)
    text = "\n".join(lines)
    player.note(f"bring {text[:60]!r}")
    if player.rng.random() < 0.7:
        player.paste(text)
    else:
        data = QMimeData()
        data.setText(text)
        player.drop(player.window, data)


def search(player):
    player.search(
        player.rng.choice((*SEARCHES, any_card(player).name[:4].encode("ascii", "ignore").decode()))
    )


def add(player):
    search(player)
    for _ in range(player.rng.randint(1, 3)):
        player.press(player.rng.choice(("Return", "Return", "Shift+Return", "Down")))


def drag(player):
    """Offscreen, Qt ends a drag at once, so the drop is sent apart."""
    view = player.rng.choice((player.pool.grid, player.panel.list)).viewport()
    if view.isVisible():
        start = player.random_point(view)
        player.click(view, start, how=QTest.mousePress)
        for _ in range(2):
            QTest.mouseMove(
                player.window.windowHandle(), view.mapTo(player.window, player.random_point(view))
            )
        player.click(view, start, LEFT, QTest.mouseRelease)
    held = [(card, zone) for zone in Zone for card in player.deck.pile(zone)]
    card, source = player.rng.choice(held) if held and player.rng.random() < 0.5 else (any_card(player), None)
    target = player.pool if source and player.rng.random() < 0.3 else player.panel
    if target.isVisible():
        player.note(f"drop {card.full_name} from {source} on {type(target).__name__}")
        player.drop(target, DraggedCard(card, source), player.random_point(target))


def use_deck(player):
    player.use_any_control(player.panel)


def take_fix(player):
    player.use_any_control(player.panel.verdict)


def choose_legends(player):
    player.press(player.rng.choice(("Ctrl+L", "Ctrl+L", "Ctrl+Shift+G")))


def press_button(player):
    buttons = page(player).findChildren(QAbstractButton)
    if buttons := [each for each in buttons if each.isVisible() and each.isEnabled()]:
        player.use(player.rng.choice(buttons))


def play(player):
    table = page(player)
    board = table.findChild(Playmat)
    for _ in range(4):
        if player.rng.random() < 0.8:  # otherwise the next action comes while a pilot is thinking
            wait_while(lambda: table.practice and table.practice.question)
        spots = [spot for spot in board.spots if spot.choices]
        if board.isVisible() and spots and player.rng.random() < 0.6:
            player.click(board, player.rng.choice(spots).rect.center().toPoint())
        elif buttons := [each for each in board.findChildren(QAbstractButton) if each.isVisible()]:
            player.click(player.rng.choice(buttons))


def run_batch(player):
    batch = page(player)
    player.click(batch.form.games)
    player.press("Ctrl+A")
    player.type(str(player.rng.randint(1, 12)))
    player.press("Return")
    if player.rng.random() < 0.8:
        wait_while(batch.progress.isVisible)


def ask_rules(player):
    player.search(player.rng.choice(QUESTIONS))
    player.press(player.rng.choice(("Return", "Down")))


def turn_page(player):
    number = player.rng.choice([0, *range(len(PAGES))])
    if player.rng.random() < 0.5:
        player.click_tab(player.window.top.pages, number)
    else:
        player.press(f"Ctrl+{number + 1}")


_ANYWHERE = {
    turn_page: 5,
    use_page: 25,
    use_library_panel: 4,
    use_window: 3,
    press_key: 5,
    undo_or_redo: 4,
    use_menu_bar: 4,
    resize: 1,
    import_list: 1,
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


def next_action(player):
    weights = _ANYWHERE | _ON_PAGE[player.window.current_page.title]
    return player.rng.choices(list(weights), list(weights.values()))[0]
