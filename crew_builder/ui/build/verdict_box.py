"""The box that says whether the deck is legal, and lists each problem with its rule and its fixes."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from crew_builder.decks.deck import Zone
from crew_builder.decks.problems import Fix, Problem
from crew_builder.render import theme
from crew_builder.render.icons import paint_icon
from crew_builder.ui.editor import Editor
from crew_builder.ui.paint import paint_box, smooth_painter
from crew_builder.ui.rules.links import RuleLink
from crew_builder.ui.widgets import STRETCH, button, column, escape_menu_text, label, row


class ProblemRow(QWidget):
    """One problem and its fixes. Rows are reused, since making widgets would take more than a frame."""

    fix_chosen = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.message = label(size=12, color=theme.SOFT, wrap=True)
        self.rule = RuleLink()
        self.buttons: list[QPushButton] = []
        self._fixes = row(STRETCH, gap=4)
        # The fixes can fill their line, so the link stands beside the message.
        words = row(self.message, self.rule, gap=2, grow=self.message)
        words.setAlignment(self.rule, Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(words, self._fixes, gap=4))

    def show_problem(self, problem: Problem) -> None:
        self.problem = problem
        self.message.setText(problem.message)
        self.rule.set_subject(problem.rule or "Why?", problem.code)
        while len(self.buttons) < len(problem.fixes):
            self.buttons.append(button("", partial(self._choose, len(self.buttons)), "small"))
            self._fixes.insertWidget(len(self.buttons) - 1, self.buttons[-1])
        for number, each in enumerate(self.buttons):
            each.setVisible(number < len(problem.fixes))
            if number < len(problem.fixes):
                each.setText(escape_menu_text(problem.fixes[number].label))

    def subject_at(self, point: QPoint) -> object:
        """Return the problem, since the next one may take this row with a fix of the same name."""
        return self.problem.code, self.problem.cards

    def _choose(self, number: int) -> None:
        self.fix_chosen.emit(self.problem, self.problem.fixes[number])


class VerdictBox(QWidget):
    fix_chosen = Signal(Problem, Fix)

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.rows: list[ProblemRow] = []
        self.summary = label(bold=True, wrap=True)
        self.summary.setIndent(20)
        self._list = column(gap=9)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        inner = QWidget()
        inner.setLayout(self._list)
        inner.setMinimumWidth(1)  # messages wrap to the box, however wide the buttons are
        self._scroll.setWidget(inner)
        inner.setAutoFillBackground(False)
        self.setLayout(column(self.summary, self._scroll, gap=5, margins=(10, 8, 6, 9)))
        self.setAccessibleName("Verdict")
        editor.pool_changed.connect(self._drop_rows)

    def refresh(self) -> None:
        verdict, rules = self._editor.verdict, self._editor.deck.format
        self.summary.setText(f"Legal for {rules.name}" if verdict.legal else verdict.summary)
        # While the deck is only unfinished, the summary says it all unless there is something to click.
        problems = [each for each in verdict.problems if verdict.faults or each.fixes]
        while len(self.rows) < len(problems):
            self.rows.append(ProblemRow())
            self.rows[-1].fix_chosen.connect(self.fix_chosen)
            self.rows[-1].rule.followed.connect(self._editor.messages.rules_requested)
            self._list.addWidget(self.rows[-1])
        for number, each in enumerate(self.rows):
            each.setVisible(number < len(problems))
            if number < len(problems):
                each.show_problem(problems[number])
        self._scroll.setVisible(bool(problems))
        self.fit()
        self.update()

    def _drop_rows(self) -> None:
        """Let go of the old cards that hidden rows still hold. The next refresh makes new rows."""
        while self.rows:
            old_row = self.rows.pop()
            old_row.hide()
            old_row.deleteLater()

    def fit(self) -> None:
        """Grow to the height of the problems, up to a quarter of the window."""
        wanted = self._list.totalHeightForWidth(self.width() - 16)
        room, policy = self.window().height() // 4, Qt.ScrollBarPolicy
        # A scroll bar narrows the words, and can so make itself needed.
        self._scroll.setVerticalScrollBarPolicy(
            policy.ScrollBarAsNeeded if wanted > room else policy.ScrollBarAlwaysOff
        )
        self._scroll.setFixedHeight(max(0, min(wanted, room)))

    def showEvent(self, event: QShowEvent) -> None:
        self.fit()  # rows have no height until they are shown

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        verdict, deck, rect = self._editor.verdict, self._editor.deck, QRectF(self.rect())
        icon_rect = QRectF(11, 10, 12, 12)
        with smooth_painter(self) as painter:
            if verdict.faults:
                paint_box(painter, rect, theme.DANGER_BACKGROUND, theme.DANGER)
                paint_icon(painter, icon_rect, "alert", theme.DANGER)
            elif verdict.legal:
                paint_box(painter, rect, theme.GOOD_BACKGROUND, "#22543c")
                paint_icon(painter, icon_rect, "tick", theme.GOOD)
            else:
                paint_box(painter, rect, theme.SURFACE, theme.LINE)
                paint_icon(painter, icon_rect, "plus", theme.ACCENT)
                if progress := min(deck.size(Zone.MAIN) / deck.format.min_cards, 1):
                    bar = QRectF(3, rect.bottom() - 4, (rect.width() - 6) * progress, 4)
                    paint_box(painter, bar, theme.ACCENT, radius=1)
