"""Works out `resources/field.json` from a folder of real lists and results.

    python -m crew_builder.field.rebuild FOLDER

docs/developers/field.md says what the folder holds.
"""

import datetime
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations_with_replacement
from pathlib import Path

import click
from pydantic import TypeAdapter

from crew_builder.cards.card import Card, Color
from crew_builder.cards.pool import Pool, bundled_pool
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.errors import CrewError
from crew_builder.field import source_tables
from crew_builder.field.archetypes import trio_name
from crew_builder.field.blend import Blender
from crew_builder.field.colors import color_mix, mix_of
from crew_builder.field.data import CopyRates, Credit, FieldData, ListPattern, StockList
from crew_builder.field.published_lists import PublishedList, read_published_lists
from crew_builder.field.source_tables import TrioShare
from crew_builder.field.stock_lists import stock_main, stock_sideboard
from crew_builder.paths import resource

# The source files do not say where they came from. Change these when the files are replaced.
RESULTS_CREDIT = Credit(
    "Night City Showdowns on Melee, counted by nikiva-dev/night-city-meta",
    datetime.date(2026, 11, 14),
    datetime.date(2026, 11, 27),
)
USAGE_CREDIT = Credit(
    "ChoomBattler's ranked best-of-1 games, gathered by Zharne6967/cyberpunk-tcg-ai",
    datetime.date(2026, 10, 12),
    datetime.date(2026, 11, 10),
)
LISTS_CREDIT = Credit(
    "Lists published by tournament and casual players, ChoomBattler and choom.gg",
    datetime.date(2026, 7, 28),
    datetime.date(2026, 11, 9),
)

_OTHER_TRIOS_SHARE = 0.4  # of rivals, taken to play a trio that has no pattern of its own
_LOWEST_RATE = 0.03  # a card that is played less often is left out of a pattern


def work_out_field(folder: Path, pool: Pool, lists: Sequence[PublishedList]) -> FieldData:
    """Work out the field from the folder's tables and these lists."""
    usage = source_tables.read_usage(folder, pool)
    shares = source_tables.read_trio_shares(folder, pool)
    names = Counter(trio_name(each.trio) for each in shares)
    if repeated := [name for name, count in names.items() if count > 1]:
        raise CrewError(f"Two of the leading trios would both be called “{repeated[0]}”.")
    blender = Blender(pool, lists, usage)
    trios = {each.trio for each in lists} | {each.trio for each in shares}
    return FieldData(
        RESULTS_CREDIT,
        USAGE_CREDIT,
        LISTS_CREDIT,
        tuple(_stock_list(each, blender, lists) for each in shares),
        tuple(source_tables.read_trio_matchups(folder, pool)),
        tuple(source_tables.read_color_matchups(folder)),
        usage,
        (*_trio_patterns(shares, blender, lists), *_color_patterns(blender, trios)),
        _by_id(Counter(legend for trio in trios for legend in trio)),
    )


def _stock_list(leading: TrioShare, blender: Blender, lists: Sequence[PublishedList]) -> StockList:
    trio = leading.trio
    main = stock_main(blender.rates_for_trio(trio), lists)
    return StockList(
        trio_name(trio),
        _ids(trio),
        leading.share,
        leading.published,
        len([each for each in lists if each.trio == trio]),
        _by_id(main),
        _by_id(stock_sideboard(trio, main, lists)),
    )


def _trio_patterns(
    shares: Sequence[TrioShare], blender: Blender, lists: Sequence[PublishedList]
) -> list[ListPattern]:
    """Return a pattern for each trio that leads at tournaments or has a competitive list."""
    weights = {each.trio: each.share for each in shares}
    for each in lists:
        if each.competitive:
            weights[each.trio] = weights.get(each.trio, 0) + 1 / len(lists)
    scale = (1 - _OTHER_TRIOS_SHARE) / sum(weights.values())
    return [
        _pattern(mix_of(trio), trio, weight * scale, blender.rates_for_trio(trio))
        for trio, weight in weights.items()
    ]


def _color_patterns(blender: Blender, trios: Iterable[frozenset[Card]]) -> list[ListPattern]:
    """Return a pattern for every mix of colours, even one that nobody is known to play."""
    weights = Counter(map(color_mix, combinations_with_replacement(Color, LEGEND_SLOTS)))
    weights.update(map(mix_of, trios))
    scale = _OTHER_TRIOS_SHARE / weights.total()
    return [
        _pattern(mix, (), weight * scale, blender.rates_for_colors(mix)) for mix, weight in weights.items()
    ]


def _pattern(mix: str, legends: Iterable[Card], share: float, rates: Mapping[Card, CopyRates]) -> ListPattern:
    rounded = {
        card.id: (round(one, 2), round(two, 2), round(three, 2))
        for card, (one, two, three) in rates.items()
        if one >= _LOWEST_RATE
    }
    return ListPattern(mix, _ids(legends), round(share, 4), rounded)


def _ids(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(sorted(card.id for card in cards))


def _by_id(counts: Mapping[Card, int]) -> dict[str, int]:
    return dict(sorted((card.id, count) for card, count in counts.items()))


def field_json(data: FieldData) -> str:
    """Return the data as JSON with a line for each item of a list, so that a change is easy to review."""
    sections = []
    for name, value in TypeAdapter(FieldData).dump_python(data, mode="json").items():
        if isinstance(value, list):
            text = "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
        else:
            text = json.dumps(value)
        sections.append(f'"{name}": {text}')
    return "{\n" + ",\n".join(sections) + "\n}\n"


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write this file instead.")
def rebuild(folder: Path, output: Path | None) -> None:
    """Work out resources/field.json from the lists and results in FOLDER."""
    pool = bundled_pool()
    try:
        data = work_out_field(folder, pool, read_published_lists(folder / "decks.json", pool))
    except CrewError as error:
        raise click.ClickException(str(error)) from error
    path = output or resource("field.json")
    path.write_text(field_json(data), encoding="utf-8", newline="\n")
    click.echo(f"Wrote {len(data.stock_lists)} archetypes to {path}.")


if __name__ == "__main__":
    rebuild()
