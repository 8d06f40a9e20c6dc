"""The deck's goals: their needs, and their chances by turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from crew_builder.decks.deck import Goal, Zone
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.decks.prepare import prepare_deck
from crew_builder.decks.records import MOST_GOALS
from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings
from crew_builder.odds.goals import GOAL_TURNS, GoalChances, chances_for
from crew_builder.odds.needs import parse_need
from crew_builder.odds.phrases import describe_deadline
from crew_builder.odds.suggested_goals import goals_of, is_suggested, with_own_name
from crew_builder.render import theme
from crew_builder.ui.charts import SERIES_COLORS, Chart, ChartView, FigureBox, Series
from crew_builder.ui.chips import SeatChips
from crew_builder.ui.editor import Editor
from crew_builder.ui.live_panel import LivePanel, notice_label, show_notices
from crew_builder.ui.odds.goal_tiles import NO_FIGURE, Figure, GoalTile
from crew_builder.ui.odds.needs_editor import Choice, DeckText, NeedsEditor
from crew_builder.ui.widgets import STRETCH, button, column, frame, label, named, row
from crew_builder.words import percent

_SLICE = 0.008  # seconds of counting between events
_NEW = Goal(("2+ sell:yes",), 1, "New goal")
_UNNAMED = "Unnamed goal"
_BEST, _NONE = "Best mulligan", "No mulligan"
_SEEN = (
    f"Counts the cards seen: {HAND_SIZE} in the opening hand (turn 0) and one more each turn, "
    "with no card effects. Each turn has its own best mulligan."
)


class GoalsPanel(LivePanel):
    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(editor)
        self._settings = settings
        self.chosen = 0
        self._deck = editor.deck  # as prepared by the last refresh
        self.notices = notice_label()
        self._shown: tuple[Goal, ...] = ()
        self._answers: list[GoalChances | str] = []  # for each goal: its chances, or why it has none
        self._counting = QTimer(self, singleShot=True, interval=0)
        self.seats = SeatChips(self._settings)
        self.seats.changed.connect(self.refresh)
        self.source = label(size=12, color=theme.MUTED, wrap=True)
        self.reset = button("Reset to suggested", self._reset, "small")
        self.tiles: list[GoalTile] = []
        self._tiles = column()
        self.add = button("+ New goal", self._add)
        self.name = named(DeckText(placeholderText=_UNNAMED), "Name of the goal", "title")
        self.name.setFont(theme.font(15, True))
        self.turn = named(Choice(), "Turn of the goal")
        self.turn.addItems([_when(turn) for turn in GOAL_TURNS])
        self.delete = button("Delete", self._delete, "quiet", "Delete this goal")
        self.needs = NeedsEditor(editor)
        self.note = label(color=theme.WARNING, wrap=True)
        self.best = Figure(
            _BEST, "You keep the hands that make this goal at least as likely.", SERIES_COLORS[0]
        )
        self.plain = Figure(
            _NONE, "You keep every hand. This is also the chance of a fresh six.", SERIES_COLORS[1]
        )
        self.kept = Figure("Hands kept", "How often the best mulligan keeps, for this goal.", theme.TEXT)
        self.chart = ChartView(170)
        self._by_turn = FigureBox("Chance by turn", _SEEN, self.chart)
        self._lay_out()

        self.name.textEdited.connect(self._rename)
        self.turn.activated.connect(self._take_turn)
        self.needs.edited.connect(self._take_needs)
        self._counting.timeout.connect(self._count)
        editor.deck_opened.connect(self._start_over)

    def _lay_out(self) -> None:
        side = QWidget()
        side.setFixedWidth(220)
        side.setLayout(column(self._tiles, self.add, STRETCH))
        head = row(self.name, self.turn, self.delete, grow=self.name)
        rule = label("Every need must hold. One card may serve several.", 12, theme.MUTED, wrap=True)
        box = frame("box", column(head, rule, self.needs, gap=6, margins=(14, 11, 14, 12)))
        figures = row(gap=10)
        for figure in (self.best, self.plain, self.kept):
            figures.addWidget(figure, 1)
        self.detail = QWidget()
        self.detail.setLayout(column(box, self.note, figures, self._by_turn, gap=10, grow=self._by_turn))
        body = row(side, self.detail, gap=10, grow=self.detail)
        body.addStretch()
        top = row(self.seats, row(self.source, margins=(8, 0, 0, 0)), self.reset, gap=5)
        top.setStretch(2, 1)
        self.setLayout(column(top, self.notices, body, gap=10, margins=(18, 10, 18, 12), grow=body))

    @property
    def goals(self) -> tuple[Goal, ...]:
        return goals_of(self.editor.deck, self._settings.going_second)

    def refresh(self) -> None:
        deck, notices = prepare_deck(self.editor.deck)
        self._deck, goals = deck, self.goals
        show_notices(self.notices, notices)
        self.chosen = max(min(self.chosen, len(goals) - 1), 0)
        self.source.setText(
            _source(goals[self.chosen]) if goals else "This deck has no goals. Add one to see its chances."
        )
        self.reset.setVisible(deck.goals is not None)
        self.add.setEnabled(len(goals) < MOST_GOALS)
        self.detail.setVisible(bool(goals))
        while len(self.tiles) < len(goals):
            self._add_tile()
        for number, tile in enumerate(self.tiles):
            tile.setVisible(number < len(goals))
            tile.setChecked(number == self.chosen)
        if goals:
            goal = goals[self.chosen]
            self.name.show_text(goal.name)
            self.turn.show_text(_when(goal.turn))
            self.needs.show_needs(goal.needs, deck)
        self._shown, self._answers = goals, [self._answer(goal) for goal in goals]
        self._count()

    def _add_tile(self) -> None:
        tile = GoalTile()
        tile.clicked.connect(partial(self._choose, number=len(self.tiles)))
        self._tiles.addWidget(tile)
        QWidget.setTabOrder(self.tiles[-1] if self.tiles else self.reset, tile)
        self.tiles.append(tile)

    def _answer(self, goal: Goal) -> GoalChances | str:
        if goal.turn not in GOAL_TURNS:
            return f"Choose a turn up to {GOAL_TURNS[-1]} for this goal."
        try:
            return chances_for(self._deck, goal.needs, self.editor.pool)
        except CrewError as error:
            return str(error)

    def _count(self) -> None:
        """A hard goal is counted a slice at a time, the chosen one first."""
        waiting = False
        for number in sorted(range(len(self._shown)), key=lambda number: number != self.chosen):
            goal, answer = self._shown[number], self._answers[number]
            ready = None
            if isinstance(answer, GoalChances):
                ready = answer if answer.work(_SLICE / 4 if waiting else _SLICE) else None
                waiting |= not ready
            odds = ready.at(goal.turn) if ready else None
            needs = [self._words(need) for need in goal.needs]
            self.tiles[number].show_goal(goal.name or _UNNAMED, needs, describe_deadline(goal.turn), odds)
            if number == self.chosen:
                self._show_figures(goal, ready)
                self._show_note(answer, ready)
        if waiting and self.isVisible():
            self._counting.start()

    def _words(self, need: str) -> str:
        try:
            return parse_need(need, self.editor.pool).words
        except CrewError:
            return need

    def _show_note(self, answer: GoalChances | str, ready: GoalChances | None) -> None:
        notes = [answer] if isinstance(answer, str) else [*answer.remarks, *(() if ready else ["Counting…"])]
        said = {each.problem.text() for each in self.needs.rows}
        self.note.setText(" ".join(note for note in notes if note not in said))
        self.note.setVisible(bool(self.note.text()))

    def _show_figures(self, goal: Goal, chances: GoalChances | None) -> None:
        values = [*map(percent, chances.at(goal.turn))] if chances else [NO_FIGURE] * 3
        for figure, value in zip((self.plain, self.best, self.kept), values, strict=True):
            figure.value.setText(value)
        if not chances:
            self.chart.show_chart(None)
            return
        turns = GOAL_TURNS[: self._deck.size(Zone.MAIN) - HAND_SIZE + 1]
        lines = [
            Series(_BEST, [chances.at(turn).best_mulligan for turn in turns]),
            Series(_NONE, [chances.at(turn).no_mulligan for turn in turns]),
        ]
        marked = goal.turn if goal.turn in turns else None
        self.chart.show_chart(
            Chart("Turn", "Chance", [*map(str, turns)], lines, percent, in_percent=True, marked=marked)
        )

    def _store(self, step: str, goals: Sequence[Goal], *, typing: bool = False) -> None:
        if tuple(goals) != self.goals:
            self.editor.edit(step, replace(self.editor.deck, goals=tuple(goals)), typing=typing)

    def _put(self, step: str, *instead: Goal, typing: bool = False) -> None:
        """In place of the chosen goal."""
        goals = self.goals
        self._store(step, [*goals[: self.chosen], *instead, *goals[self.chosen + 1 :]], typing=typing)

    def _rename(self, name: str) -> None:
        self._put(f"Rename goal {self.chosen + 1}", self.goals[self.chosen]._replace(name=name), typing=True)

    def _take_turn(self, turn: int) -> None:
        self._redefine("Change a goal's turn", self.goals[self.chosen]._replace(turn=turn))

    def _take_needs(self) -> None:
        goal = self.goals[self.chosen]._replace(needs=self.needs.needs)
        self._redefine(f"Edit goal {self.chosen + 1}", goal, typing=self.needs.typing)

    def _redefine(self, step: str, goal: Goal, *, typing: bool = False) -> None:
        if goal != self.goals[self.chosen]:
            self._put(step, with_own_name(goal), typing=typing)

    def _delete(self) -> None:
        self._put("Delete a goal")

    def _add(self) -> None:
        self.chosen = len(self.goals)
        self._store("Add a goal", [*self.goals, _NEW])
        self.refresh()
        self.name.setFocus()
        self.name.selectAll()

    def _reset(self) -> None:
        self.chosen = 0
        self.editor.edit("Reset the goals", replace(self.editor.deck, goals=None))

    def _choose(self, *_: object, number: int) -> None:
        self.chosen = number
        self.refresh()

    def _start_over(self) -> None:
        self.chosen = 0


def _source(goal: Goal) -> str:
    if is_suggested(goal):
        return "A suggested goal. Edit it to make it your own."
    return "Your own goal. Both seats see the same number of cards."


def _when(turn: int) -> str:
    return describe_deadline(turn).capitalize()
