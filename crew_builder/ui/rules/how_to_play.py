"""The "How to play" guide, which leads from set-up to a first game in six illustrated steps."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QWidget

from crew_builder.reference.entries import ReferenceEntry
from crew_builder.render import theme
from crew_builder.ui.rules import scenes
from crew_builder.ui.widgets import STRETCH, button, column, frame, label, row

HOW_TO_PLAY = ReferenceEntry(
    id="how-to-play",
    title="How to play",
    text="Race for Gigs, which are dice. Start a turn with seven to win.",
    source="",
    group="Start here",
)

# Each step has a title, the rules that it sums up, a picture and an explanation.
_STEPS = (
    (
        "Set up",
        "CR 7.4-7.9",
        scenes.paint_set_up,
        "Shuffle your Legends face-down, set out your dice and draw six. You may redraw the hand once. "
        "Whoever goes first has two Legends spent until their second turn.",
    ),
    (
        "Start your turn",
        "CR 8.6",
        scenes.paint_start_turn,
        "Ready your spent cards by turning them upright, and draw. Roll one fixer die, leaving the d20 for "
        "last: it is now your Gig. Then sell, play and attack in any order.",
    ),
    (
        "Make money",
        "CR 8.11, 11.11",
        scenes.paint_make_money,
        "Once a turn, sell a card with the €$ tag from your hand: it becomes an Eddie. Turn an Eddie "
        "sideways to pay 1 €$. Legends pay too, if they are face-down or have the tag.",
    ),
    (
        "Play cards",
        "CR 4, 11.14",
        scenes.paint_play_cards,
        "Pay the cost at the top left. A Unit has Lag, so it attacks from your next turn. Gear adds to its "
        "host, and a Program acts once. Once a turn, 1 €$ Calls a Legend face-up.",
    ),
    (
        "Attack",
        "CR 9, 11.4, 11.5",
        scenes.paint_attack,
        "Spend a Unit to steal a Gig, plus one for each full 10 power; power 0 steals none. Or fight a spent "
        "Unit: higher power wins; tied, both lose. Your rival may block.",
    ),
    (
        "Win",
        "CR 1.10, 1.11, 1.14",
        scenes.paint_win,
        "Start your turn with seven Gigs, whatever they show. After seven turns each comes overtime, when "
        "seven Gigs win at once. If you must draw from an empty deck, you lose.",
    ),
)


def make_how_to_play(start_game: Callable[[], object]) -> QWidget:
    """Return a widget that shows the guide. Its "Play a first game" button calls `start_game`."""
    grid = QGridLayout()
    grid.setSpacing(8)
    for position, (title, source, paint_picture, text) in enumerate(_STEPS):
        header = row(
            label(str(position + 1), 15, theme.ACCENT, bold=True),
            label(title, 15, bold=True),
            STRETCH,
            label(source, 11, theme.MUTED),
        )
        explanation = label(text, 13, theme.SOFT, wrap=True)
        step = column(
            header, scenes.StepPicture(paint_picture), explanation, STRETCH, gap=5, margins=(14, 9, 14, 9)
        )
        grid.addWidget(frame("box", step), *divmod(position, 2))
        grid.setColumnStretch(position % 2, 1)
    aim = label(HOW_TO_PLAY.text, 13, theme.SOFT, wrap=True)
    first_game = button(
        "Play a first game", start_game, "primary", "The table rings what can act, and lets you undo"
    )
    page = QWidget()
    page.setMaximumWidth(1040)
    page.setLayout(
        column(
            row(label(HOW_TO_PLAY.title, 20, bold=True), aim, first_game, gap=14, grow=aim),
            grid,
            STRETCH,
            margins=(0, 0, 6, 0),
        )
    )
    return page
