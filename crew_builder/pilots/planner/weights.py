"""The learnt weights, and the folder of files that holds them."""

import json
from collections.abc import Sequence
from functools import cache
from math import exp
from pathlib import Path
from typing import Any, Final

from crew_builder.cards.card import Card
from crew_builder.game.piece import FACE_DOWN
from crew_builder.paths import resource
from crew_builder.pilots.planner.choice_features import HINTS, row_for_playing
from crew_builder.pilots.planner.features import NEW_CARD, Feature, FeatureTable, card_ids, traits_of
from crew_builder.pilots.planner.hand_features import OPENING
from crew_builder.pilots.planner.network import SCALE, Network
from crew_builder.pilots.planner.position_features import POSITION
from crew_builder.pilots.planner.situation import POLICY

TABLES: Final = (POSITION, POLICY, HINTS, OPENING)
WeightRows = list[list[int]]


class Weights:
    """Everything that a pilot has learnt."""

    def __init__(self, tables: Sequence[WeightRows]) -> None:
        """Take the rows of each of `TABLES`."""
        position, policy, hints, opening = tables
        self.position = Network(position)
        self.policy = Network(policy)
        self.hints = hints
        self.opening = Network(opening)
        playing = [policy[row_for_playing(slot)] for slot in range(len(card_ids()))]
        self._is_new = [row == playing[NEW_CARD] for row in playing]

    def is_new(self, card: Card | None) -> bool:
        """Return whether this is a card that has no weights of its own."""
        return card is not None and card is not FACE_DOWN and self._is_new[traits_of(card).slot]


def chance_of(output: int) -> float:
    """Return the chance to win that a network's output stands for."""
    return 1 / (1 + exp(-output / SCALE))


def shipped_folder() -> Path:
    return resource("pilot")


@cache
def shipped_weights() -> Weights:
    return Weights([read_table(shipped_folder(), table) for table in TABLES])


@cache
def shipped_opening_network() -> Network:
    """Return the opening-hand network alone, which loads many times sooner than all the weights."""
    return Network(read_table(shipped_folder(), OPENING))


def read_table(folder: Path, table: FeatureTable) -> WeightRows:
    """Return a table's rows. A card that the file does not list gets the rows of a new card."""
    stored = json.loads(_file_of(folder, table).read_text(encoding="utf-8"))
    known = set(stored["cards"])
    ids = [card_id if card_id in known else card_ids()[NEW_CARD] for card_id in card_ids()]
    rows: WeightRows = []
    for feature in table.features:
        found = stored[feature.name]
        if feature.is_by_card:
            blank_rows: WeightRows = [[]] * _rows_per_card(feature)
            for card_id in ids:
                rows += found.get(card_id, blank_rows)
        else:
            rows += found
    zeros = [0] * table.width
    return [row or zeros for row in rows]


def write_table(folder: Path, table: FeatureTable, all_rows: WeightRows) -> None:
    """Store a table's rows by feature and card id, a feature to a line. A row of zeros is stored empty."""
    stored: dict[str, Any] = {"cards": card_ids()}
    for feature in table.features:
        rows = [row if any(row) else [] for row in all_rows[feature.start : feature.start + feature.size]]
        stored[feature.name] = _by_card(feature, rows) if feature.is_by_card else rows
    lines = [f"{_compact(name)}:{_compact(value)}" for name, value in stored.items()]
    folder.mkdir(parents=True, exist_ok=True)
    _file_of(folder, table).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def _file_of(folder: Path, table: FeatureTable) -> Path:
    return folder / f"{table.name.replace(' ', '-')}.json"


def _rows_per_card(feature: Feature) -> int:
    return feature.size // len(card_ids())


def _by_card(feature: Feature, rows: WeightRows) -> dict[str, WeightRows]:
    count = _rows_per_card(feature)
    by_card = {card_id: rows[slot * count : (slot + 1) * count] for slot, card_id in enumerate(card_ids())}
    return {card_id: card_rows for card_id, card_rows in by_card.items() if any(card_rows)}


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
