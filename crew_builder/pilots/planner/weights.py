"""The learnt weights, and the file that holds them."""

import json
from collections.abc import Collection, Sequence
from functools import cache
from math import exp
from pathlib import Path
from typing import Any, Final

from crew_builder.paths import resource
from crew_builder.pilots.planner.choice_features import HINTS
from crew_builder.pilots.planner.features import NEW_CARD, Feature, card_ids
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
        self.position = Network(tables[0])
        self.policy = Network(tables[1])
        self.hints = tables[2]
        self.opening = Network(tables[3])


def chance_of(output: int) -> float:
    """Return the chance to win that a network's output stands for."""
    return 1 / (1 + exp(-output / SCALE))


def shipped_weights_file() -> Path:
    return resource("pilot-weights.json")


@cache
def shipped_weights() -> Weights:
    return Weights(read_weights(shipped_weights_file()))


def read_weights(path: Path, withheld: Collection[str] = ()) -> list[WeightRows]:
    """Return the rows of each of `TABLES`. A card that is `withheld`, or not in the file, is a new card."""
    stored = json.loads(path.read_text(encoding="utf-8"))
    tables = []
    for table in TABLES:
        rows: WeightRows = []
        for feature in table.features:
            found = stored[f"{table.name}: {feature.name}"]
            if feature.is_by_card:
                known = set(stored["cards"]).difference(withheld)
                for card_id in card_ids():
                    rows += found.get(card_id if card_id in known else card_ids()[NEW_CARD]) or _blank(
                        feature
                    )
            else:
                rows += found
        blank = [0] * table.width
        tables.append([row or blank for row in rows])
    return tables


def write_weights(path: Path, tables: Sequence[WeightRows]) -> None:
    """Store the rows of each of `TABLES`, by feature and card id. A row of zeros is stored empty."""
    stored: dict[str, Any] = {"cards": card_ids()}
    for table, all_rows in zip(TABLES, tables, strict=True):
        for feature in table.features:
            rows = [row if any(row) else [] for row in all_rows[feature.start : feature.start + feature.size]]
            stored[f"{table.name}: {feature.name}"] = _by_card(feature, rows) if feature.is_by_card else rows
    lines = [f"{_compact(name)}:{_compact(value)}" for name, value in stored.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def _blank(feature: Feature) -> WeightRows:
    return [[] for _ in range(feature.size // len(card_ids()))]


def _by_card(feature: Feature, rows: WeightRows) -> dict[str, WeightRows]:
    count = feature.size // len(card_ids())
    by_card = {card_id: rows[slot * count : (slot + 1) * count] for slot, card_id in enumerate(card_ids())}
    return {card_id: card_rows for card_id, card_rows in by_card.items() if any(card_rows)}


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
