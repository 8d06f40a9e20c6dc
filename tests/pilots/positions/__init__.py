"""Thirty positions with one right answer, which judge a pilot.

python -m tests.pilots.positions greedy random --seeds 3
"""

from tests.pilots.positions import fights, gear, quick_cards, stops, wins
from tests.pilots.positions.judge import solves

__all__ = ["POSITIONS", "THEMES", "solves"]

THEMES = {
    "Win now": wins.POSITIONS,
    "Stop the rival's win": stops.POSITIONS,
    "Fight instead of steal": fights.POSITIONS,
    "Hold a Quick card": quick_cards.POSITIONS,
    "Gear on a Legend": gear.POSITIONS,
}
POSITIONS = [position for positions in THEMES.values() for position in positions]
