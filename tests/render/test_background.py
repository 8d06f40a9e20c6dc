import gc
import threading

from crew_builder.render.background import run_in_background


def test_garbage_is_collected_only_on_the_windows_thread(qtbot):
    freed, results = [], []

    class ReferenceCycle:
        def __init__(self):
            self.itself = self

        def __del__(self):
            freed.append(threading.current_thread())

    def make_garbage():
        for _ in range(20_000):
            ReferenceCycle()
        return threading.current_thread()

    run_in_background(make_garbage, lambda job: results.append(job.result()))
    qtbot.waitUntil(lambda: bool(results) and gc.isenabled())
    gc.collect()
    assert results != [threading.main_thread()]
    assert freed == [threading.main_thread()] * 20_000
