"""The installed command's own path, with the sample's pool and a watch on the card grid."""

import gc
import sys

from crew_builder.cli import main
from crew_builder.ui import app

wait, require_qt = int(sys.argv.pop()), app.require_qt


def require_qt_then_watch(window):
    """Steps in here so that Qt is imported no earlier than the program imports it."""
    require_qt(window)
    gc.disable()  # the program's own next step
    from crew_builder.ui import launch
    from tests.benchmarks.probes.sample_pool import sample_pool
    from tests.benchmarks.probes.watching import report_launch

    make_window = launch.make_window

    def make_watched_window():
        made = make_window(sample_pool())
        report_launch(made, made.build.pool.grid.viewport(), wait)
        return made

    launch.make_window = make_watched_window


app.require_qt = require_qt_then_watch
main()
