"""The installed command's own path, with a watch on the card grid."""

import gc
import sys

gc.disable()  # as the program does before these imports

from crew_builder.cli import main  # noqa: E402
from crew_builder.ui import launch  # noqa: E402
from tests.benchmarks.probes.sample_pool import sample_pool  # noqa: E402
from tests.benchmarks.probes.watching import report_launch  # noqa: E402

wait, make_window = int(sys.argv.pop()), launch.make_window


def make_watched_window():
    window = make_window(sample_pool())
    report_launch(window, window.build.pool.grid.viewport(), wait)
    return window


launch.make_window = make_watched_window
main()
