"""The installed command's own path, with the sample's pool and a watch on the card grid."""

import sys

from crew_builder.cli import main
from crew_builder.ui import app

wait, run = int(sys.argv.pop()), app._run


def watch_then_run(*arguments):
    """Steps in here so that nothing is imported earlier than the program imports it."""
    from crew_builder.ui import launch
    from tests.benchmarks.probes.sample_pool import sample_pool
    from tests.benchmarks.probes.watching import report_launch

    make_window = launch.make_window

    def make_watched_window():
        made = make_window(sample_pool())
        report_launch(made, made.build.pool.grid.viewport(), wait)
        return made

    launch.make_window = make_watched_window
    return run(*arguments)


app._run = watch_then_run
main()
