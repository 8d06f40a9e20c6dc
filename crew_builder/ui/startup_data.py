"""What the window needs from the disk: the cards, the library and the settings. This imports no Qt."""

from typing import NamedTuple

from crew_builder.cards.pool import Pool, current_pool
from crew_builder.errors import CrewError
from crew_builder.library.library import Library
from crew_builder.library.settings import Settings, load_settings


class StartupData(NamedTuple):
    library: Library
    settings: Settings
    warnings: list[str]  # for the player, about whatever could not be read


def load_startup_data(pool: Pool | None = None) -> StartupData:
    """Read the cards and settings and open the library. If it cannot be opened, use one in memory."""
    pool = pool or current_pool()
    settings, settings_warning = load_settings()
    warnings = [warning for warning in (settings_warning, pool.notice) if warning]
    try:
        library = Library.open(pool)
    except CrewError as error:
        library = Library.in_memory(pool)
        warnings.append(f"{error} Nothing that you build now will be kept, unless you export it.")
    return StartupData(library, settings, warnings)
