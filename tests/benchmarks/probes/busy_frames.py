"""Repaints each page sixty times a second while the Batch page plays planner games."""

import json
import sys
from time import perf_counter, sleep

from PySide6.QtWidgets import QApplication, QWidget

from crew_builder.trials.plan import MAX_GAMES
from crew_builder.ui import pages
from crew_builder.ui.launch import make_app
from tests.benchmarks.probes.playing import open_window, pause

FRAME_SECONDS = 1 / 60


def time_frame(widgets):
    """Seconds from when a frame is due until the page is repainted, with all else that was waiting."""
    due = perf_counter() + FRAME_SECONDS
    sleep(FRAME_SECONDS)
    for widget in widgets:  # updating only the page would skip its opaque parts, such as a scroll area
        widget.update()
    QApplication.processEvents()
    return perf_counter() - due


def main():
    make_app()
    window = open_window()
    batch = window.show_page(pages.batch)
    batch.form.rival.chip.click()
    batch.form.games.setText(str(MAX_GAMES))
    batch.run_button.click()
    while not batch.report:
        assert batch.progress.isVisible(), batch.warning.text()
        pause(50)
    times = {}
    for tab in pages.PAGES:
        page = window.show_page(tab)
        pause(300)
        widgets = [page, *(each for each in page.findChildren(QWidget) if each.isVisible())]
        times[tab.title] = [time_frame(widgets) for _ in range(int(sys.argv[1]))]
    assert batch.run_button.text() == "Stop", batch.warning.text()
    print(json.dumps(times))
    window.close()


if __name__ == "__main__":  # each worker imports this module too
    main()
