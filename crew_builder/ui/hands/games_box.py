"""The box that plays a hand out, in the pool of workers, and shows the games as they come."""

from PySide6.QtCore import QTimer, Signal

from crew_builder.decks.hands import new_seed
from crew_builder.errors import CrewError
from crew_builder.render import theme
from crew_builder.trials.mulligans.advice import OpeningHand
from crew_builder.trials.mulligans.games import (
    HandGamePlan,
    HandGameResult,
    HandGames,
    PlayedOut,
    play_hand_game,
)
from crew_builder.trials.mulligans.pairing import Pairing
from crew_builder.trials.workers import POLL_MS, Trial
from crew_builder.ui.charts import FigureBox
from crew_builder.ui.hands.bars import FRESH, KEPT, ChanceBar, ChanceBars
from crew_builder.ui.widgets import STRETCH, column, key_button, label
from crew_builder.words import counted

PAIRS_A_RUN = 400
_ASSUMPTIONS = "Each pair of games has the same rival and the same dice."


class GamesBox(FigureBox):
    """Plays games with the hand that it is given. They are remembered until the pairing changes."""

    games_added = Signal()

    def __init__(self) -> None:
        self._games: HandGames | None = None
        self._hand: OpeningHand | None = None
        self._trial: Trial[HandGameResult] | None = None
        self._pairs_wanted = 0
        self.button = key_button("Play it out", "O", self._start_or_stop)
        self.gain = label(size=15, wrap=True)
        self.bars = ChanceBars()
        self.progress = label(color=theme.SOFT, wrap=True)
        self.failure = label(color=theme.WARNING, wrap=True)
        self.failure.hide()
        body = column(self.gain, self.bars, self.progress, self.failure, STRETCH, gap=4)
        super().__init__("Games won", _ASSUMPTIONS, body, controls=[self.button])
        self._poll_timer = QTimer(self, interval=POLL_MS)
        self._poll_timer.timeout.connect(self._poll)

    @property
    def played(self) -> PlayedOut | None:
        """The figures so far for the present hand."""
        return self._games.played_out(self._hand) if self._games and self._hand else None

    def use_pairing(self, pairing: Pairing | None) -> None:
        """Stop and forget all games, since they were for other cards or the other seat."""
        self._games, self._hand = HandGames(HandGamePlan(pairing, new_seed())) if pairing else None, None
        self.stop()

    def use_hand(self, hand: OpeningHand | None) -> None:
        """Show this hand's games, and stop playing any other's. None means that there is nothing to play."""
        if hand != self._hand:
            self._hand = hand
            self.failure.hide()
            self.stop()

    def stop(self) -> None:
        """Stop playing. The games so far still count."""
        self._poll_timer.stop()
        if self._trial:
            self._trial.cancel()
            self._trial = None
        self._show_games()

    def _start_or_stop(self) -> None:
        if self._trial:
            self.stop()
        elif self._games and self._hand:
            self.failure.hide()
            self._pairs_wanted = len(self._games.pairs(self._hand)) + PAIRS_A_RUN
            unplayed = self._games.unplayed(self._hand, self._pairs_wanted)
            self._trial = Trial(play_hand_game, self._games.plan, unplayed)
            self._poll_timer.start()
            self._show_games()

    def _poll(self) -> None:
        if not (self._trial and self._games):
            return
        try:
            results = self._trial.poll()
        except CrewError as error:
            results = []
            self.failure.setText(str(error))
            self.failure.show()
        for result in results:
            self._games.add(result)
        if self._trial.done:
            self.stop()
        elif results:
            self._show_games()
        if results:
            self.games_added.emit()

    def _show_games(self) -> None:
        played = self.played
        action = "Stop" if self._trial else "Play more" if played else "Play it out"
        self.button.setText(f"{action}  (O)")
        self.button.setAccessibleName(action)
        self.button.setEnabled(bool(self._hand))
        self.progress.setText(self._describe_progress(played.gain.count if played else 0))
        if played:
            self.gain.setText(f"Keeping adds {played.gain.format_with_interval(rate=True, signed=True)}")
            rates = {KEPT: played.keep, FRESH: played.mulligan}
            self.bars.show_bars(
                [ChanceBar(name, rate.mean, interval=(rate.low, rate.high)) for name, rate in rates.items()]
            )
        else:
            self.gain.setText("Starting…" if self._trial else "No games yet")
            self.bars.show_bars([ChanceBar(KEPT, None), ChanceBar(FRESH, None)])

    def _describe_progress(self, pairs: int) -> str:
        if not (self._games and self._hand):
            return "There is no choice to play out."
        if self._trial:
            return f"Played {pairs:,} of {counted(self._pairs_wanted, 'pair')}. Intervals are 95%."
        if pairs:
            return f"{counted(pairs, 'pair')} on seed {self._games.plan.seed}. Intervals are 95%."
        return "Real games refine the advice. Stop them whenever you like."
