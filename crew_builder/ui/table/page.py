"""A game of the open deck: it joins the board, the prompt and the log to a practice game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QSizePolicy, QWidget

from crew_builder.cards.card import Card
from crew_builder.decks.dealing import Deal, new_seed
from crew_builder.decks.deck import Deck
from crew_builder.decks.starters import starter_decks
from crew_builder.errors import CrewError
from crew_builder.game.choices import CALL, PASS, Ask, Choice
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Setup
from crew_builder.game.pilots.greedy import greedy_pilot
from crew_builder.game.pilots.simple import passive_pilot
from crew_builder.game.practice import Practice
from crew_builder.library.settings import Settings
from crew_builder.render import theme
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.table.board import Board
from crew_builder.ui.table.controls import Controls
from crew_builder.ui.table.prompt import Answer, Prompt
from crew_builder.ui.table.questions import about, ending, question, wording
from crew_builder.ui.table.spots import Spot
from crew_builder.ui.table.story import Story
from crew_builder.ui.widgets import STRETCH, button, column, key_button, label, row, tooltip

_ACTING = (Ask.MAIN, Ask.REACT)


class _Move(QUndoCommand):
    """One step, as the game's history before and after it."""

    def __init__(self, page: "TablePage", text: str, before: list[int], after: list[int]) -> None:
        super().__init__(text)
        self._page, self._before, self._after = page, before, after

    def redo(self) -> None:
        self._page.go_to(self._after)

    def undo(self) -> None:
        self._page.go_to(self._before)


class TablePage(QWidget):
    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__()
        self._editor, self._settings = editor, settings
        self.practice: Practice | None = None
        self._opening: tuple[Card, ...] = ()
        self._refusal = ""
        self._borrowed: Deck | None = None  # a starter deck, played when the open deck cannot be
        self.steps = QUndoStack(editor.undo)
        self.controls = Controls(editor, settings.going_second)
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
        self.notice = label(size=12, color=theme.WARNING, wrap=True)
        top = row(
            self.controls, self.payment, STRETCH, self.concede, self.pilot, self.restart, self.again, gap=6
        )
        self.setLayout(column(top, self.notice, self.board, gap=4, margins=(8, 6, 8, 4), grow=self.board))
        self.setFocusProxy(self.board)
        # It is shown without the shelf, so its width must not be added to the shelf's on other pages.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.controls.changed.connect(self.start)
        self.payment.clicked.connect(self._toggle_payment)
        self.board.picked.connect(self._pick)
        self.board.browsed.connect(self._select)
        editor.changed.connect(self._hand_back)
        editor.opened.connect(self._follow_deck)
        editor.changed.connect(self._follow_deck)

    @property
    def _deck(self) -> Deck:
        return self._borrowed or self._editor.deck

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_deck()

    def hideEvent(self, event: QHideEvent) -> None:
        self._editor.lend_undo(None)

    def carry_over(self, dealt: Deal) -> None:
        """Plays on from a hand that was kept elsewhere, with the same draws."""
        self._opening = tuple(card for card in dealt.hand + dealt.rest if isinstance(card, Card))
        self.controls.seed.setText(str(dealt.seed))
        self.controls.seat.setCurrentIndex(self._settings.going_second)
        self.start()

    def deal_again(self) -> None:
        self._opening = ()
        self.controls.seed.setText(str(new_seed()))
        self.start()

    def start(self) -> None:
        self.steps.clear()
        self.practice = None
        try:
            mine = crew_of(self._deck)
            rival_id = self.controls.rival_id
            theirs = crew_of(self._editor.library.load(rival_id).deck) if rival_id else mine
        except CrewError as error:
            self._refusal = str(error)
            self.notice.hide()
        else:
            seed = int(self.controls.seed.text() or 0)
            setup = Setup((mine, theirs), seed, self.controls.first, opening=self._opening)
            self.practice = Practice(setup, greedy_pilot if rival_id else passive_pilot)
            self.practice.chooses_payment = self.payment.isChecked()
            if self._opening and (decision := self.practice.game.decision) and decision.ask is Ask.MULLIGAN:
                self.practice.choose(decision.choices[0])
            lent = (f"You are playing the starter deck “{mine.name}”.",) * bool(self._borrowed)
            self.notice.setText(" ".join(dict.fromkeys(lent + mine.notices + theirs.notices))[:400])
            self.notice.setVisible(bool(self.notice.text()))
        self._show()

    def go_to(self, history: list[int]) -> None:
        if self.practice and history != self.practice.game.history:
            self.practice.go_to(history)
        self._show()

    def _borrow(self, starter: Deck) -> None:
        self._borrowed, self._opening = starter, ()
        self.start()

    def _hand_back(self) -> None:
        self._borrowed = None

    def _ways_out(self) -> list[Answer]:
        try:
            crew_of(self._deck)
        except CrewError:
            starters = starter_decks(self._editor.pool)
            answers = [
                Answer(f"Play the starter deck {each.name}", partial(self._borrow, each)) for each in starters
            ]
            return [*answers, Answer("Go to Build", partial(self._editor.page_wanted.emit, "Build"))]
        return [Answer("Play the passive rival", self.controls.choose_passive)]

    def _follow_deck(self) -> None:
        """A game goes on until the cards change."""
        if not self.isVisible():
            return
        self._editor.lend_undo(self.steps)
        try:
            self.controls.list_rivals()
            same = self.practice and self.practice.setup.crews[0][1:3] == crew_of(self._deck)[1:3]
        except CrewError:
            same = False
        if not same:
            self._opening = ()
            self.start()

    def _step(self, text: str, make: Callable[[Practice], None]) -> None:
        if self.practice and self.practice.game.decision:
            before = list(self.practice.game.history)
            make(self.practice)
            self.steps.push(_Move(self, text, before, list(self.practice.game.history)))

    def _choose(self, choice: Choice, spot: Spot | None = None) -> None:
        def make(practice: Practice) -> None:
            practice.choose(choice)
            # The Legend that was clicked is the one to Call.
            decision = practice.view.decision
            if choice.verb is CALL and spot and decision and decision.ask is Ask.CALL and spot.piece:
                practice.choose(next(each for each in decision.choices if each.label == spot.piece.label))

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
            self.prompt.ask("This game cannot start", self._refusal, self._ways_out())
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
