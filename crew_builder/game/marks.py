"""Keywords, and the marks that effects leave on a piece. The table shows both as they are written here."""

from typing import Final

ADRENALINE: Final = "Adrenaline"
BLOCKER: Final = "Blocker"
SOLO: Final = "Go Solo"
QUICK: Final = "Quick"

WENT_SOLO: Final = "Went Solo"
ATTACKS_DESPITE_LAG: Final = "Can attack Units despite Lag"
ATTACKS_READY_UNIT: Final = "Can attack a ready Unit"
CANT_ATTACK: Final = "Can't attack"
MUST_ATTACK: Final = "Must attack"
CANT_READY: Final = "Can't ready"
SAFE_IN_FIGHTS: Final = "Can't be defeated in a fight"
STEALS_FEWER: Final = "Steals 1 fewer"
CHEAPER_SOLO: Final = "Cheaper Go Solo"
