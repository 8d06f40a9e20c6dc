"""The Goals tab of the Odds page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from crew_builder.decks.deck import Goal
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
from crew_builder.ui.odds.goal_tiles import NO_FIGURE, ChanceTile, GoalTile
from crew_builder.ui.odds.needs_editor import DeckTextEdit, DeckValueBox, NeedsEditor
from crew_builder.ui.widgets import STRETCH, button, column, frame, label, named, row
from crew_builder.words import percent

_COUNTING_SECONDS = 0.008  # how long to count before the window handles its events again
_NEW_GOAL = Goal(("2+ sell:yes",), 1, "New goal")
_UNNAMED = "Unnamed goal"
_BEST_MULLIGAN, _NO_MULLIGAN = "Best mulligan", "No mulligan"
_CHART_NOTE = (
    f"Counts the cards seen: {HAND_SIZE} in the opening hand (turn 0) and one more each turn, "
    "with no card effects. Each turn has its own best mulligan."
)


class GoalsPanel(LivePanel):
    """Lists the deck's goals, and shows the selected one's editor and its chances by turn."""

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(editor)
        self._settings = settings
        self.selected = 0
        self._deck = editor.deck  # as prepared by the last refresh
        self.notices = notice_label()
        self._shown_goals: tuple[Goal, ...] = ()
        self._chances_or_errors: list[GoalChances | str] = []  # one for each shown goal
        self._count_timer = QTimer(self, singleShot=True, interval=0)
        self.seats = SeatChips(self._settings)
        self.seats.changed.connect(self.refresh)
        self.source = label(size=12, color=theme.MUTED, wrap=True)
        self.reset = button("Reset to suggested", self._reset, "small")
        self.tiles: list[GoalTile] = []
        self._tile_column = column()
        self.add = button("+ New goal", self._add)
        self.name = named(DeckTextEdit(placeholderText=_UNNAMED), "Name of the goal", "title")
        self.name.setFont(theme.font(15, True))
        self.turn = named(DeckValueBox(), "Turn of the goal")
        self.turn.addItems([_turn_text(turn) for turn in GOAL_TURNS])
        self.delete = button("Delete", self._delete, "quiet", "Delete this goal")
        self.needs = NeedsEditor(editor)
        self.note = label(color=theme.WARNING, wrap=True)
        self.best_mulligan = ChanceTile(
            _BEST_MULLIGAN, "You keep the hands that make this goal at least as likely.", SERIES_COLORS[0]
        )
        self.no_mulligan = ChanceTile(
            _NO_MULLIGAN, "You keep every hand. This is also the chance of a fresh six.", SERIES_COLORS[1]
        )
        self.keep_rate = ChanceTile(
            "Hands kept", "How often the best mulligan keeps, for this goal.", theme.TEXT
        )
        self.chart = ChartView(170)
        self._chart_box = FigureBox("Chance by turn", _CHART_NOTE, self.chart)
        self._lay_out()

        self.name.textEdited.connect(self._rename)
        self.turn.activated.connect(self._change_turn)
        self.needs.edited.connect(self._change_needs)
        self._count_timer.timeout.connect(self._count_and_show)
        editor.deck_opened.connect(self._select_first)

    def _lay_out(self) -> None:
        side = QWidget()
        side.setFixedWidth(220)
        side.setLayout(column(self._tile_column, self.add, STRETCH))
        header = row(self.name, self.turn, self.delete, grow=self.name)
        hint = label("Every need must hold. One card may serve several.", 12, theme.MUTED, wrap=True)
        box = frame("box", column(header, hint, self.needs, gap=6, margins=(14, 11, 14, 12)))
        figures = row(gap=10)
        for figure in (self.best_mulligan, self.no_mulligan, self.keep_rate):
            figures.addWidget(figure, 1)
        self.detail = QWidget()
        self.detail.setLayout(column(box, self.note, figures, self._chart_box, gap=10, grow=self._chart_box))
        body = row(side, self.detail, gap=10, grow=self.detail)
        body.addStretch()
        top = row(self.seats, row(self.source, margins=(8, 0, 0, 0)), self.reset, gap=5)
        top.setStretch(2, 1)
        self.setLayout(column(top, self.notices, body, gap=10, margins=(18, 10, 18, 12), grow=body))

    @property
    def goals(self) -> tuple[Goal, ...]:
        """The deck's own goals or, if it has none yet, the suggested ones for the chosen seat."""
        return goals_of(self.editor.deck, self._settings.going_second)

    def refresh(self) -> None:
        deck, notices = prepare_deck(self.editor.deck)
        self._deck, goals = deck, self.goals
        show_notices(self.notices, notices)
        self.selected = max(min(self.selected, len(goals) - 1), 0)
        if goals:
            self.source.setText(_describe_source(goals[self.selected]))
        else:
            self.source.setText("This deck has no goals. Add one to see its chances.")
        self.reset.setVisible(deck.goals is not None)
        self.add.setEnabled(len(goals) < MOST_GOALS)
        self.detail.setVisible(bool(goals))
        while len(self.tiles) < len(goals):
            self._add_tile()
        for position, tile in enumerate(self.tiles):
            tile.setVisible(position < len(goals))
            tile.setChecked(position == self.selected)
        if goals:
            goal = goals[self.selected]
            self.name.show_text(goal.name)
            self.turn.show_text(_turn_text(goal.turn))
            self.needs.show_needs(goal.needs, deck)
        self._shown_goals = goals
        self._chances_or_errors = [self._chances_or_error(goal) for goal in goals]
        self._count_and_show()

    def _add_tile(self) -> None:
        tile = GoalTile()
        tile.clicked.connect(partial(self._select, position=len(self.tiles)))
        self._tile_column.addWidget(tile)
        QWidget.setTabOrder(self.tiles[-1] if self.tiles else self.reset, tile)
        self.tiles.append(tile)

    def _chances_or_error(self, goal: Goal) -> GoalChances | str:
        """Return the goal's chances, or a sentence that says why they cannot be worked out."""
        if goal.turn not in GOAL_TURNS:
            return f"Choose a turn up to {GOAL_TURNS[-1]} for this goal."
        try:
            return chances_for(self._deck, goal.needs, self.editor.pool)
        except CrewError as error:
            return str(error)

    def _count_and_show(self) -> None:
        """Count each goal for a moment, the selected one first, and show the results that are ready.

        If any goal is unfinished this runs again soon, so that a hard goal never freezes the window.
        """
        still_counting = False
        positions = list(range(len(self._shown_goals)))
        if self.selected in positions:
            positions.remove(self.selected)
            positions.insert(0, self.selected)
        for position in positions:
            goal, chances_or_error = self._shown_goals[position], self._chances_or_errors[position]
            ready = None
            if isinstance(chances_or_error, GoalChances):
                seconds = _COUNTING_SECONDS / 4 if still_counting else _COUNTING_SECONDS
                if chances_or_error.count_for(seconds):
                    ready = chances_or_error
                else:
                    still_counting = True
            odds = ready.odds_by_turn(goal.turn) if ready else None
            needs = [self._describe_need(need) for need in goal.needs]
            self.tiles[position].show_goal(goal.name or _UNNAMED, needs, describe_deadline(goal.turn), odds)
            if position == self.selected:
                self._show_figures(goal, ready)
                self._show_note(chances_or_error, ready)
        if still_counting and self.isVisible():
            self._count_timer.start()

    def _describe_need(self, need: str) -> str:
        try:
            return parse_need(need, self.editor.pool).words
        except CrewError:
            return need

    def _show_note(self, chances_or_error: GoalChances | str, ready: GoalChances | None) -> None:
        """Show the selected goal's warnings, except those that a need's own row already shows."""
        if isinstance(chances_or_error, str):
            notes = [chances_or_error]
        elif ready:
            notes = ready.remarks
        else:
            notes = [*chances_or_error.remarks, "Counting…"]
        shown_in_rows = {each.problem.text() for each in self.needs.rows}
        self.note.setText(" ".join(note for note in notes if note not in shown_in_rows))
        self.note.setVisible(bool(self.note.text()))

    def _show_figures(self, goal: Goal, chances: GoalChances | None) -> None:
        values = [*map(percent, chances.odds_by_turn(goal.turn))] if chances else [NO_FIGURE] * 3
        for figure, value in zip((self.no_mulligan, self.best_mulligan, self.keep_rate), values, strict=True):
            figure.value.setText(value)
        if not chances:
            self.chart.show_chart(None)
            return
        turns = chances.turns_before_deck_runs_out
        lines = [
            Series(_BEST_MULLIGAN, [chances.odds_by_turn(turn).best_mulligan for turn in turns]),
            Series(_NO_MULLIGAN, [chances.odds_by_turn(turn).no_mulligan for turn in turns]),
        ]
        marked = goal.turn if goal.turn in turns else None
        self.chart.show_chart(
            Chart("Turn", "Chance", [*map(str, turns)], lines, percent, in_percent=True, marked=marked)
        )

    def _save_goals(self, undo_label: str, goals: Sequence[Goal], *, typing: bool = False) -> None:
        if tuple(goals) != self.goals:
            self.editor.edit(undo_label, replace(self.editor.deck, goals=tuple(goals)), typing=typing)

    def _replace_selected(self, undo_label: str, *replacements: Goal, typing: bool = False) -> None:
        """Put these goals in place of the selected one. With none, delete it."""
        goals = self.goals
        self._save_goals(
            undo_label, [*goals[: self.selected], *replacements, *goals[self.selected + 1 :]], typing=typing
        )

    def _rename(self, name: str) -> None:
        self._replace_selected(
            f"Rename goal {self.selected + 1}", self.goals[self.selected]._replace(name=name), typing=True
        )

    def _change_turn(self, turn: int) -> None:
        self._redefine("Change a goal's turn", self.goals[self.selected]._replace(turn=turn))

    def _change_needs(self) -> None:
        goal = self.goals[self.selected]._replace(needs=self.needs.needs)
        self._redefine(f"Edit goal {self.selected + 1}", goal, typing=self.needs.last_edit_was_typed)

    def _redefine(self, undo_label: str, goal: Goal, *, typing: bool = False) -> None:
        """Save a change to what the selected goal means. A suggested goal then becomes the player's own."""
        if goal != self.goals[self.selected]:
            self._replace_selected(undo_label, with_own_name(goal), typing=typing)

    def _delete(self) -> None:
        self._replace_selected("Delete a goal")

    def _add(self) -> None:
        self.selected = len(self.goals)
        self._save_goals("Add a goal", [*self.goals, _NEW_GOAL])
        self.refresh()
        self.name.setFocus()
        self.name.selectAll()

    def _reset(self) -> None:
        self.selected = 0
        self.editor.edit("Reset the goals", replace(self.editor.deck, goals=None))

    def _select(self, *_: object, position: int) -> None:
        self.selected = position
        self.refresh()

    def _select_first(self) -> None:
        self.selected = 0


def _describe_source(goal: Goal) -> str:
    if is_suggested(goal):
        return "A suggested goal. Edit it to make it your own."
    return "Your own goal. Both seats see the same number of cards."


def _turn_text(turn: int) -> str:
    return describe_deadline(turn).capitalize()
