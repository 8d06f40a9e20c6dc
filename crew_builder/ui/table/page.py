"""A game of the open deck: it joins the board, the prompt and the log to a practice game."""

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
from crew_builder.game.choices import CALL, PASS, Ask, Choice
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Setup
from crew_builder.library.settings import Settings
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.practice import Practice
from crew_builder.pilots.simple import passive_pilot
from crew_builder.render import theme
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.live_panel import notice_label, show_notices
from crew_builder.ui.table.board import Board
from crew_builder.ui.table.controls import Controls, Options
from crew_builder.ui.table.game_log import Story
from crew_builder.ui.table.prompt import Answer, Prompt
from crew_builder.ui.table.questions import about, ending, question, wording
from crew_builder.ui.table.spots import Spot
from crew_builder.ui.widgets import STRETCH, button, column, key_button, row, tooltip

_ACTING = (Ask.MAIN, Ask.REACT)
_UNDO_STEPS = 2000  # several whole games


class _Match(NamedTuple):
    """A game with all that it was set up from, so that Undo can bring it back."""

    deck: Deck
    options: Options
    borrowed: bool = False  # a starter deck, played when the open deck cannot be
    opening: tuple[Card, ...] = ()
    practice: Practice | None = None
    refusal: str = ""  # why there is no game


class _Step(QUndoCommand):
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
    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__()
        self._editor, self._settings = editor, settings
        self.steps = QUndoStack(editor.undo_group)
        self.steps.setUndoLimit(_UNDO_STEPS)
        self.controls = Controls(editor, settings.going_second)
        self._match = _Match(editor.deck, self.controls.options)
        self._followed: Deck | None = None  # the open deck when the table last looked
        self.prompt, self.story = Prompt(), Story()
        self.board = Board(self.prompt, self.story)
        self.payment = Chip(
            "Choose how to pay", "tick", tip="Otherwise Eddies and Legends are picked for you"
        )
        self.pilot = key_button("Pilot plays", "P", self._let_pilot_play)
        self.pilot.setToolTip(tooltip("The greedy pilot makes your choices until this turn ends"))
        self.restart = key_button("Restart", "R", self.start)
        self.restart.setToolTip(tooltip("The same shuffle again"))
        self.again = key_button("New deal", "N", self.deal_again)
        self.concede = button("Concede", self._concede, "quiet")
        self.notice = notice_label()
        top = row(
            self.controls, self.payment, STRETCH, self.concede, self.pilot, self.restart, self.again, gap=6
        )
        self.setLayout(column(top, self.notice, self.board, gap=4, margins=(8, 6, 8, 4), grow=self.board))
        self.setFocusProxy(self.board)
        # It is shown without the library panel, so its width must not be added to that panel's elsewhere.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.controls.changed.connect(self.start)
        self.payment.clicked.connect(self._toggle_payment)
        self.board.picked.connect(self._pick)
        self.board.browsed.connect(self._select)
        editor.deck_opened.connect(self._follow_deck)
        editor.deck_changed.connect(self._follow_deck)
        editor.pool_changed.connect(self._follow_pool)

    @property
    def practice(self) -> Practice | None:
        return self._match.practice

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_deck()

    def hideEvent(self, event: QHideEvent) -> None:
        self._editor.redirect_undo(None)

    def carry_over(self, dealt: Deal) -> None:
        """Plays on from a hand that was kept elsewhere, with the same draws."""
        opening = tuple(card for card in dealt.hand + dealt.rest if isinstance(card, Card))
        self.controls.seed.setText(str(dealt.seed))
        self.controls.seat.setCurrentIndex(self._settings.going_second)
        self._begin("Play this hand", self._editor.deck, opening=opening)

    def deal_again(self) -> None:
        self.controls.seed.setText(str(new_seed()))
        borrowed = self._match.borrowed
        self._begin("New deal", self._match.deck if borrowed else self._editor.deck, borrowed=borrowed)

    def start(self, step: str = "Restart") -> None:
        match = self._match
        self._begin(step, match.deck, borrowed=match.borrowed, opening=match.opening)

    def _begin(
        self, step: str, deck: Deck, *, borrowed: bool = False, opening: tuple[Card, ...] = ()
    ) -> None:
        """Starts a game as the controls say. The game that it replaces is one Undo away."""
        # The last game may have begun before a card update, but the next one uses the new cards.
        pool = self._editor.pool
        deck = deck_in_pool(deck, pool)
        opening = tuple(card for old in opening if isinstance(card := card_in_pool(old, pool), Card))
        if _same_cards(deck, self._editor.deck):
            deck = self._editor.deck  # its name, format or sideboard may be newer
        match = _Match(deck, self.controls.options, borrowed, opening)
        try:
            match = match._replace(practice=self._set_up(deck, opening))
        except CrewError as error:
            match = match._replace(refusal=str(error))
        if self.practice or (match.practice and self.steps.count()):
            self.steps.push(_Step(step, partial(self._put_on, self._match), partial(self._put_on, match)))
        else:
            self._put_on(match)

    def _set_up(self, deck: Deck, opening: tuple[Card, ...]) -> Practice:
        mine, rival_id = crew_of(deck), self.controls.rival_id
        theirs = crew_of(self._editor.library.load(rival_id).deck) if rival_id else mine
        seed = int(self.controls.seed.text() or 0)
        setup = Setup((mine, theirs), seed, self.controls.first, opening=opening)
        practice = Practice(setup, greedy_pilot if rival_id else passive_pilot)
        if opening and (decision := practice.game.decision) and decision.ask is Ask.MULLIGAN:
            practice.choose(decision.choices[0])
        return practice

    def _put_on(self, match: _Match) -> None:
        self._match = match
        self.controls.show_options(match.options)
        notices: list[str] = []
        if practice := match.practice:
            practice.chooses_payment = self.payment.isChecked()
            mine, theirs = practice.setup.crews
            if match.borrowed:
                notices.append(f"You are playing the starter deck “{mine.name}”.")
            elif not _same_cards(match.deck, self._editor.deck):
                notices.append(f"This game began with “{mine.name}” as it was. New deal uses the open deck.")
            notices += mine.notices + theirs.notices
        show_notices(self.notice, dict.fromkeys(notices))
        self._show()

    def go_to(self, history: list[int]) -> None:
        if self.practice and history != self.practice.game.history:
            self.practice.go_to(history)
        self._show()

    def _borrow(self, starter: Deck) -> None:
        self._begin("Play a starter deck", starter, borrowed=True)

    def _ways_out(self) -> list[Answer]:
        try:
            crew_of(self._match.deck)
        except CrewError:
            starters = starter_decks(self._editor.pool)
            answers = [
                Answer(f"Play the starter deck {each.name}", partial(self._borrow, each)) for each in starters
            ]
            return [*answers, Answer("Go to Build", self._editor.messages.build_page_requested.emit)]
        return [Answer("Play the passive rival", self.controls.choose_passive)]

    def _follow_pool(self) -> None:
        """Keep the game going: a card update is no change of deck."""
        if self._followed:
            followed = deck_in_pool(self._followed, self._editor.pool)
            self._followed = self._editor.deck if followed == self._editor.deck else followed

    def _follow_deck(self) -> None:
        """A game goes on until the cards change."""
        if not self.isVisible():
            return
        self._editor.redirect_undo(self.steps)
        with contextlib.suppress(CrewError):  # the library panel reports a library that cannot be read
            self.controls.list_rivals()
        before, deck = self._followed, self._editor.deck
        self._followed = deck
        # A borrowed deck is handed back at any change, such as opening another empty deck.
        hand_back = self._match.borrowed and before is not deck
        if not (self.practice and before and _same_cards(before, deck)) or hand_back:
            self._begin("New game with the open deck", deck)

    def _step(self, text: str, make: Callable[[Practice], None]) -> None:
        if self.practice and self.practice.game.decision:
            before = list(self.practice.game.history)
            make(self.practice)
            after = list(self.practice.game.history)
            self.steps.push(_Step(text, partial(self.go_to, before), partial(self.go_to, after)))

    def _choose(self, choice: Choice, spot: Spot | None = None) -> None:
        def make(practice: Practice) -> None:
            practice.choose(choice)
            # The Legend that was clicked is the one to Call.
            decision = practice.view.decision
            if choice.verb is CALL and spot and decision and decision.ask is Ask.CALL and spot.piece:
                clicked = practice.view.label(spot.piece)
                practice.choose(next(each for each in decision.choices if each.label == clicked))

        self._step(choice.label, make)

    def _let_pilot_play(self) -> None:
        self._step("the pilot's turn", Practice.let_pilot_play)

    def _concede(self) -> None:
        self._step("Concede", lambda practice: practice.game.concede(0))

    def _toggle_payment(self) -> None:
        self.payment.setChecked(not self.payment.isChecked())
        if self.practice:
            self.practice.chooses_payment = self.payment.isChecked()

    def _pick(self, spot: Spot | None) -> None:
        """A target is taken at once. A card shows its actions, and picking it again takes the only one."""
        decision = self.practice and self.practice.view.decision
        if (
            spot
            and decision
            and len(spot.choices) == 1
            and (decision.ask not in _ACTING or spot is self.board.selected)
        ):
            self._choose(spot.choices[0], spot)
        else:
            self._select(spot)

    def _select(self, spot: Spot | None) -> None:
        self.board.select(spot)
        practice = self.practice
        if practice is None:
            self.prompt.ask("This game cannot start", self._match.refusal, self._ways_out())
        elif result := practice.game.result:
            # Not numbered: one key too many on the last turn must not sweep the game away.
            again = [Answer("New deal", self.deal_again, "N"), Answer("Restart", self.start, "R")]
            ink = theme.GOOD if result.winner == practice.view.you.number else theme.RIVAL
            self.prompt.ask(ending(result, practice.view), "Undo goes back into the game.", again, ink)
        elif decision := practice.view.decision:
            view, placed = practice.view, [each for spot in self.board.spots for each in spot.choices]
            loose = [each for each in decision.choices if each not in placed or decision.ask is Ask.DIE]
            own = spot.choices if spot and decision.ask is not Ask.DIE else []
            answers = [
                Answer(wording(view, each), partial(self._choose, each, spot), "E" * (each.verb is PASS))
                for each in own + loose
            ]
            title, hint = question(view, decision)
            if spot and decision.ask in _ACTING:
                title, hint = about(view, spot)
            self.prompt.ask(title, hint, answers)

    def _show(self) -> None:
        playing = bool(self.practice and self.practice.game.decision)
        self.pilot.setEnabled(playing)
        self.concede.setEnabled(playing)
        self.board.show_view(self.practice.view if self.practice else None)
        self.story.follow(self.practice)
        self._select(None)
        self.board.setFocus()
