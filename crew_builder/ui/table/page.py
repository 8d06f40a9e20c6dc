"""A game of the open deck: it joins the playmat, the prompt and the log to a practice game."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QHideEvent, QShowEvent, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QSizePolicy, QWidget

from crew_builder.cards.card import Card
from crew_builder.decks.deck import Deck
from crew_builder.decks.hands import Deal, new_seed
from crew_builder.decks.pool_change import card_in_pool, deck_in_pool
from crew_builder.decks.starters import starter_decks
from crew_builder.errors import CrewError
from crew_builder.game.choices import CALL, PASS, Ask, Choice, Decision
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Setup
from crew_builder.game.view import View
from crew_builder.library.settings import Settings
from crew_builder.pilots.practice import Bookmark, Practice
from crew_builder.render import theme
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.live_panel import notice_label, show_notices
from crew_builder.ui.table.controls import GameControls, GameOptions
from crew_builder.ui.table.game_log import GameLog
from crew_builder.ui.table.playmat import Playmat
from crew_builder.ui.table.prompt import Prompt, PromptAnswer
from crew_builder.ui.table.questions import (
    button_text,
    describe_decision,
    describe_result,
    describe_selection,
)
from crew_builder.ui.table.spots import Spot
from crew_builder.ui.table.thinker import Thinker
from crew_builder.ui.widgets import STRETCH, button, column, key_button, row, tooltip

_ACTION_DECISIONS = (Ask.MAIN, Ask.REACT)
_UNDO_LIMIT = 2000  # several whole games


class _TableGame(NamedTuple):
    """A game with all that it was set up from, so that Undo can bring it back."""

    deck: Deck
    options: GameOptions
    is_starter: bool = False  # a starter deck, played when the open deck cannot be
    opening: tuple[Card, ...] = ()
    practice: Practice | None = None
    refusal: str = ""  # why there is no game


class _UndoStep(QUndoCommand):
    """A move, or one game taking the place of another."""

    def __init__(self, text: str, undo: Callable[[], None], redo: Callable[[], None]) -> None:
        super().__init__(text)
        self._undo, self._redo = undo, redo

    def redo(self) -> None:
        self._redo()

    def undo(self) -> None:
        self._undo()


def _same_cards(one: Deck, other: Deck) -> bool:
    return (one.legends, one.main) == (other.legends, other.main)


class TablePage(QWidget):
    """Plays a game of the open deck. Its moves and new games have an undo history of their own."""

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__()
        self._editor, self._settings = editor, settings
        self.undo_stack = QUndoStack(editor.undo_group)
        self.undo_stack.setUndoLimit(_UNDO_LIMIT)
        self.controls = GameControls(editor, settings.going_second)
        self._current = _TableGame(editor.deck, self.controls.options)
        self._last_open_deck: Deck | None = None  # the open deck when the table last looked
        self.prompt, self.game_log = Prompt(), GameLog()
        self.playmat = Playmat(self.prompt, self.game_log)
        self._thinker = Thinker(self)
        self.payment_chip = Chip(
            "Choose how to pay", "tick", tip="Otherwise Eddies and Legends are picked for you"
        )
        self.pilot_button = key_button("Pilot plays", "P", self._let_pilot_play)
        self.pilot_button.setToolTip(tooltip("The planner makes your choices until this turn ends"))
        self.restart_button = key_button("Restart", "R", self.start)
        self.restart_button.setToolTip(tooltip("The same shuffle again"))
        self.new_deal_button = key_button("New deal", "N", self.deal_again)
        self.concede_button = button("Concede", self._concede, "quiet")
        self.notice = notice_label()
        top = row(
            self.controls,
            self.payment_chip,
            STRETCH,
            self.concede_button,
            self.pilot_button,
            self.restart_button,
            self.new_deal_button,
            gap=6,
        )
        self.setLayout(column(top, self.notice, self.playmat, gap=4, margins=(8, 6, 8, 4), grow=self.playmat))
        self.setFocusProxy(self.playmat)
        # It is shown without the library panel, so its width must not be added to that panel's elsewhere.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.controls.changed.connect(self.start)
        self.payment_chip.clicked.connect(self._toggle_payment)
        self.playmat.spot_picked.connect(self._pick)
        self.playmat.spot_focused.connect(self._select)
        self._thinker.answered.connect(self._take_answer)
        self._thinker.failed.connect(lambda: self._select(None))
        editor.messages.window_closing.connect(self._thinker.stop)
        editor.deck_opened.connect(self._follow_open_deck)
        editor.deck_changed.connect(self._follow_open_deck)
        editor.pool_changed.connect(self._on_pool_changed)

    @property
    def practice(self) -> Practice | None:
        return self._current.practice

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_open_deck()

    def hideEvent(self, event: QHideEvent) -> None:
        self._editor.redirect_undo(None)

    def carry_over(self, dealt: Deal) -> None:
        """Start a game from a hand that was kept on the Hands page, with the same draws."""
        opening = tuple(card for card in dealt.hand + dealt.rest if isinstance(card, Card))
        self.controls.seed.setText(str(dealt.seed))
        self.controls.set_going_second(self._settings.going_second)
        self._start_game("Play this hand", self._editor.deck, opening=opening)

    def deal_again(self) -> None:
        """Start a game with a new seed."""
        self.controls.seed.setText(str(new_seed()))
        is_starter = self._current.is_starter
        self._start_game(
            "New deal", self._current.deck if is_starter else self._editor.deck, is_starter=is_starter
        )

    def start(self, undo_text: str = "Restart") -> None:
        """Start the current decks' game from its beginning, as the controls now say."""
        table_game = self._current
        self._start_game(
            undo_text, table_game.deck, is_starter=table_game.is_starter, opening=table_game.opening
        )

    def _start_game(
        self, undo_text: str, deck: Deck, *, is_starter: bool = False, opening: tuple[Card, ...] = ()
    ) -> None:
        """Start a game as the controls say. The game that it replaces is one Undo away."""
        # The last game may have begun before a card update, but the next one uses the new cards.
        pool = self._editor.pool
        deck = deck_in_pool(deck, pool)
        opening = tuple(card for old in opening if isinstance(card := card_in_pool(old, pool), Card))
        if _same_cards(deck, self._editor.deck):
            deck = self._editor.deck  # its name, format or sideboard may be newer
        table_game = _TableGame(deck, self.controls.options, is_starter, opening)
        try:
            table_game = table_game._replace(practice=self._set_up(deck, opening))
        except CrewError as error:
            table_game = table_game._replace(refusal=str(error))
        if self.practice or (table_game.practice and self.undo_stack.count()):
            self.undo_stack.push(
                _UndoStep(
                    undo_text, partial(self._switch_to, self._current), partial(self._switch_to, table_game)
                )
            )
        else:
            self._switch_to(table_game)

    def _set_up(self, deck: Deck, opening: tuple[Card, ...]) -> Practice:
        mine, rival_id = crew_of(deck), self.controls.rival_id
        theirs = crew_of(self._editor.library.load(rival_id).deck) if rival_id else mine
        seed = int(self.controls.seed.text() or 0)
        setup = Setup((mine, theirs), seed, self.controls.first, opening=opening)
        return Practice(setup, self.controls.rival_pilot)

    def _switch_to(self, table_game: _TableGame) -> None:
        """Put this game on the table, with its options and notices."""
        self._current = table_game
        self.controls.show_options(table_game.options)
        notices: list[str] = []
        if practice := table_game.practice:
            practice.chooses_payment = self.payment_chip.isChecked()
            mine, theirs = practice.setup.crews
            if table_game.is_starter:
                notices.append(f"You are playing the starter deck “{mine.name}”.")
            elif not _same_cards(table_game.deck, self._editor.deck):
                notices.append(f"This game began with “{mine.name}” as it was. New deal uses the open deck.")
            notices += mine.notices + theirs.notices
        show_notices(self.notice, dict.fromkeys(notices))
        self._refresh()

    def go_to(self, bookmark: Bookmark) -> None:
        """Show the current game as it was at this point."""
        if self.practice and bookmark != self.practice.bookmark:
            self.practice.go_to(bookmark)
        self._refresh()

    def _play_starter(self, starter: Deck) -> None:
        self._start_game("Play a starter deck", starter, is_starter=True)

    def _answers_when_game_cannot_start(self) -> list[PromptAnswer]:
        try:
            crew_of(self._current.deck)
        except CrewError:
            starters = starter_decks(self._editor.pool)
            answers = [
                PromptAnswer(f"Play the starter deck {each.name}", partial(self._play_starter, each))
                for each in starters
            ]
            return [*answers, PromptAnswer("Go to Build", self._editor.messages.build_page_requested.emit)]
        return [PromptAnswer("Play against the same deck", self.controls.choose_same_deck)]

    def _on_pool_changed(self) -> None:
        """Keep the game going: a card update is no change of deck."""
        if self._last_open_deck:
            updated = deck_in_pool(self._last_open_deck, self._editor.pool)
            self._last_open_deck = self._editor.deck if updated == self._editor.deck else updated

    def _follow_open_deck(self) -> None:
        """Start a new game if the open deck's cards have changed. Otherwise the game goes on."""
        if not self.isVisible():
            return
        self._editor.redirect_undo(self.undo_stack)
        with contextlib.suppress(CrewError):  # the library panel reports a library that cannot be read
            self.controls.list_rivals()
        before, deck = self._last_open_deck, self._editor.deck
        self._last_open_deck = deck
        # A starter deck gives way at any change, such as opening another empty deck.
        leaves_starter = self._current.is_starter and before is not deck
        if not (self.practice and before and _same_cards(before, deck)) or leaves_starter:
            self._start_game("New game with the open deck", deck)

    def _make_move(self, text: str, move: Callable[[Practice], None]) -> None:
        """Call `move` on the game in progress, as one step for Undo that includes the pilots' replies."""
        practice = self.practice
        if not (practice and practice.game.decision):
            return
        before = practice.bookmark
        move(practice)
        after = practice.bookmark

        def undo() -> None:
            nonlocal after
            after = practice.bookmark  # with the pilots' answers since, so that Redo need not wait for them
            self.go_to(before)

        self.undo_stack.push(_UndoStep(text, undo, lambda: self.go_to(after)))

    def _take_answer(self, steps: list[int]) -> None:
        """Make the pilots' choices. The focus stays where it is, since the player may be busy elsewhere."""
        if self.practice:
            self.practice.take_answer(steps)
            self._show_game(same_move=True)

    def _choose(self, choice: Choice, spot: Spot | None = None) -> None:
        def move(practice: Practice) -> None:
            practice.choose(choice)
            # The Legend that was clicked is the one to Call.
            decision = practice.view.decision
            if choice.verb is CALL and spot and decision and decision.ask is Ask.CALL and spot.piece:
                clicked = practice.view.label(spot.piece)
                practice.choose(next(each for each in decision.choices if each.label == clicked))

        self._make_move(choice.label, move)

    def _let_pilot_play(self) -> None:
        self._make_move("the pilot's turn", Practice.let_pilot_play)

    def _concede(self) -> None:
        self._make_move("Concede", lambda practice: practice.game.concede(0))

    def _toggle_payment(self) -> None:
        self.payment_chip.setChecked(not self.payment_chip.isChecked())
        if self.practice:
            self.practice.chooses_payment = self.payment_chip.isChecked()

    def _pick(self, spot: Spot | None) -> None:
        """Handle a click. A target is taken at once; a card shows its actions, or takes its only one.

        A card's only action is taken when the card is picked a second time.
        """
        decision = self.practice and not self.practice.question and self.practice.view.decision
        if spot and decision and len(spot.choices) == 1:
            is_target = decision.ask not in _ACTION_DECISIONS
            if is_target or spot is self.playmat.selected:
                self._choose(spot.choices[0], spot)
                return
        self._select(spot)

    def _select(self, spot: Spot | None) -> None:
        """Select a spot, or none, and update the prompt."""
        self.playmat.select(spot)
        practice = self.practice
        if practice is None:
            self.prompt.ask(
                "This game cannot start", self._current.refusal, self._answers_when_game_cannot_start()
            )
        elif result := practice.game.result:
            # Not numbered: one key too many on the last turn must not sweep the game away.
            again = [PromptAnswer("New deal", self.deal_again, "N"), PromptAnswer("Restart", self.start, "R")]
            color = theme.GOOD if result.winner == practice.view.you.number else theme.RIVAL
            self.prompt.ask(
                describe_result(result, practice.view), "Undo goes back into the game.", again, color
            )
        elif self._thinker.failure:
            again = [PromptAnswer("Try again", self._refresh)]
            self.prompt.ask("The game cannot go on", self._thinker.failure, again, theme.WARNING)
        elif practice.awaits_reaction:
            self.prompt.ask("The rival may react to your attack…", "", [], theme.RIVAL)
        elif practice.pilot_plays_for_player:
            self.prompt.ask("The planner is playing for you…", "Undo gives you the turn back.", [])
        elif practice.question:
            self.prompt.ask("The rival is thinking…", "", [], theme.RIVAL)
        elif decision := practice.view.decision:
            self._ask(practice.view, decision, spot)

    def _ask(self, view: View, decision: Decision, selected: Spot | None) -> None:
        """Prompt with a button for each choice of the selected spot, and each that belongs to no spot."""
        if decision.ask is Ask.DIE:  # the dice are small, so each has a button too
            choices = list(decision.choices)
        else:
            on_table = [choice for spot in self.playmat.spots for choice in spot.choices]
            choices = list(selected.choices) if selected else []
            choices += [choice for choice in decision.choices if choice not in on_table]
        answers = []
        for choice in choices:
            key = "E" if choice.verb is PASS else ""
            answers.append(
                PromptAnswer(button_text(view, choice), partial(self._choose, choice, selected), key)
            )
        if selected and decision.ask in _ACTION_DECISIONS:
            title, hint = describe_selection(view, selected)
        else:
            title, hint = describe_decision(view, decision)
        self.prompt.ask(title, hint, answers)

    def _refresh(self) -> None:
        self._show_game()
        self.playmat.setFocus()

    def _show_game(self, *, same_move: bool = False) -> None:
        """Show the game as it stands, and set a pilot thinking if it waits for one."""
        self._thinker.think_about(self.practice)
        playing = bool(self.practice and self.practice.game.decision)
        self.pilot_button.setEnabled(playing and not (self.practice and self.practice.question))
        self.concede_button.setEnabled(playing)
        self.playmat.show_view(self.practice.view if self.practice else None)
        self.game_log.show_game(self.practice, same_move=same_move)
        self._select(None)
