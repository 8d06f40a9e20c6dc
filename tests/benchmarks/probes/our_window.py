"""The installed command's own path, with the sample's pool and a watch on the card grid."""

import gc
import sys

from crew_builder.cli import main
from crew_builder.ui import app

wait = int(sys.argv.pop())
require_qt, run_window = app.require_qt, app._run_window


# Each of these steps in at the point where the program imports the module, so that none is imported earlier.
def require_qt_then_use_sample_pool(window):
    require_qt(window=window)
    gc.disable()
    from crew_builder.ui import startup_data
    from tests.benchmarks.probes.sample_pool import sample_pool

    startup_data.current_pool = sample_pool


def run_watched_window(*arguments):
    from crew_builder.ui import launch
    from tests.benchmarks.probes.watching import report_launch

    make_window = launch.make_window

    def make_watched_window(data):
        window = make_window(data)
        report_launch(window, window.build.pool.grid.viewport(), wait)
        return window

    launch.make_window = make_watched_window
    return run_window(*arguments)


app.require_qt, app._run_window = require_qt_then_use_sample_pool, run_watched_window
main()
