"""The one pool of worker processes, which serves every trial.

A trial calls `function(shared, part)` for each of its parts, on all cores. A command waits for the results:

    for wins in run_trial(count_wins, plan, split_range(plan.games, 5)):
        total += wins

The window must not wait, so it polls from a timer, every `POLL_MS`:

    trial = Trial(count_wins, plan, split_range(plan.games, 5))
    total += sum(trial.poll())  # until `trial.done`, or `trial.cancel()`

- `function` is defined at the top level of a module. `shared` goes to each worker once, and `function` must
  not change it. `parts` is read as workers come free, so it may be endless.
- Results come in the order of their parts, each as soon as it and those before it are done. So any number of
  cores gives the same results, and a trial that is stopped early does not favour short games.
- A part should take about 0.1 to 0.3 seconds. A worker has one at a time, and waits for a poll to get the
  next.
- A card is the same object in every task of a worker, and a card in a result is the caller's own object.
- Workers start when first needed, and stay for the next trial. They run at a lower priority, and end with
  this process. Cancelling kills those that are busy with that trial, so it takes no longer in a slow game.
- Trials that run together share the cores evenly. A trial never waits for another's slow task: it gets an
  extra worker instead.
- If a task raises an exception or its worker dies, that trial alone ends with a CrewError.
- Use the pool from one thread. It starts none here, since the garbage collector could then destroy a
  window's objects from that thread.
- Workers import the main module. So a script needs `if __name__ == "__main__":`, and a frozen build must
  call `multiprocessing.freeze_support()` first.
"""

import contextlib
import itertools
import os
from collections.abc import Callable, Generator, Iterable, Iterator
from multiprocessing.connection import wait
from typing import Any, Generic, TypeVar

from crew_builder.error_log import log_text
from crew_builder.errors import CrewError
from crew_builder.trials.card_pickler import CardPickler
from crew_builder.trials.worker_process import TaskFault, WorkerProcess, WorkerTask, fewer_collections

Shared = TypeVar("Shared")
Part = TypeVar("Part")
Outcome = TypeVar("Outcome")

POLL_MS = 10
MAX_JOBS = 256
_MAX_PIPES_TO_WAIT_FOR = 60  # Windows can wait for no more at once
_ENDED_EARLY = "a process that was playing them ended early. Run them again"


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def split_range(count: int, size: int) -> Iterator[range]:
    """Split the numbers below `count` into ranges of `size`. The last may be shorter."""
    return (range(start, min(start + size, count)) for start in range(0, count, size))


def run_trial(
    function: Callable[[Shared, Part], Outcome],
    shared: Shared,
    parts: Iterable[Part],
    jobs: int | None = None,
    name: str = "The games",
) -> Generator[Outcome, None, None]:
    """Yield the result of each part, as `Trial` gives them. One job runs in this process, with no worker.

    Closing the generator, as leaving a `for` loop over the call does, cancels the rest.
    """
    if (jobs or usable_cores()) == 1:
        for part in parts:
            with fewer_collections():
                result = function(shared, part)
            yield result
        return
    with contextlib.closing(Trial(function, shared, parts, jobs, name)) as trial:
        while not trial.done:
            _POOL.wait()
            yield from trial.poll()


def stop_workers() -> None:
    """Cancel every trial, and end every worker. The next trial starts new ones."""
    _POOL.close()


class Trial(Generic[Outcome]):
    """Tasks under way in the pool. Call `poll` until `done`, or `cancel`.

    It uses at most `jobs` workers, by default one a core. `name` is the plural subject of an error message.
    """

    def __init__(
        self,
        function: Callable[[Shared, Part], Outcome],
        shared: Shared,
        parts: Iterable[Part],
        jobs: int | None = None,
        name: str = "The games",
    ) -> None:
        self._name = name
        self._next_place = 0
        self._tasks = _TaskQueue((function, shared), parts, min(jobs or usable_cores(), MAX_JOBS))
        _POOL.queues.append(self._tasks)

    @property
    def done(self) -> bool:
        """Whether `poll` has nothing more to give."""
        return self._tasks not in _POOL.queues

    def poll(self) -> list[Outcome]:
        """Keep the workers busy, and return any new results at once. Raise CrewError on a failure."""
        if self.done:
            return []
        tasks = self._tasks
        _POOL.advance()
        if tasks.failure:
            self.cancel()
            raise CrewError(f"{self._name} stopped: {tasks.failure}.")
        results = []
        while self._next_place in tasks.results:
            results.append(tasks.results.pop(self._next_place))
            self._next_place += 1
        if tasks.next_part is None and self._next_place == tasks.parts_taken:
            _POOL.remove(tasks)
        return results

    def cancel(self) -> None:
        """Stop at once. A trial that is done is left as it is."""
        if not self.done:
            _POOL.remove(self._tasks)

    close = cancel  # for contextlib.closing


class _TaskQueue:
    """The pool's side of a trial: the parts still to hand out, and the results that have come in."""

    _numbers = itertools.count()

    def __init__(self, job: object, parts: Iterable[object], max_workers: int) -> None:
        self.number = next(self._numbers)
        self.max_workers = max_workers
        self.pickler = CardPickler()
        self.job = self.pickler.dumps(job)
        self._parts = map(self.pickler.dumps, parts)
        self.next_part = next(self._parts, None)
        self.parts_taken = 0
        self.results: dict[int, Any] = {}  # by the place of their part
        self.failure = ""

    def take_part(self) -> tuple[int, bytes]:
        """Return the next part, after its place among the parts."""
        place, part = self.parts_taken, self.next_part
        assert part is not None
        self.next_part = next(self._parts, None)
        self.parts_taken += 1
        return place, part


class _Worker(WorkerProcess):
    """A worker process, and the task that it has been given."""

    def __init__(self) -> None:
        super().__init__()
        self.queue: _TaskQueue | None = None  # None while it is idle
        self._place = 0
        self._is_ready = False
        self._unsent: WorkerTask | None = None
        self._trials_known: set[int] = set()

    def assign(self, queue: _TaskQueue, live_trials: set[int]) -> None:
        """Give it the queue's next part. `exchange` sends it."""
        self._place, part = queue.take_part()
        self.queue = queue
        job = None if queue.number in self._trials_known else queue.job
        self._trials_known = (self._trials_known & live_trials) | {queue.number}
        self._unsent = WorkerTask(queue.number, job, part, self._trials_known)

    def exchange(self) -> None:
        """Take its answer or send its task, if either is due. Raise EOFError or OSError if it has died."""
        message = self.receive()
        if message == b"":
            self._is_ready = True
        elif message and self.queue:
            answer = self.queue.pickler.loads(message)
            if isinstance(answer, TaskFault):
                self.queue.failure = f"Crew Builder has a fault; {log_text(answer.traceback)}"
            else:
                self.queue.results[self._place] = answer
            self.queue = None
        # Only a worker that is waiting for a task is sent one. A full pipe would hold up the window.
        if self._is_ready and self._unsent:
            self.pipe.send(self._unsent)
            self._unsent = None


class _WorkerPool:
    """Shares the workers among the trials."""

    def __init__(self) -> None:
        self.queues: list[_TaskQueue] = []
        self._workers: list[_Worker] = []

    def advance(self) -> None:
        """Collect the answers that have come, and hand out new tasks."""
        for worker in list(self._workers):
            self._exchange(worker)
        while queue := self._next_to_serve():
            idle = next((worker for worker in self._workers if worker.queue is None), None)
            try:
                worker = idle or self._start_worker()
            except OSError as error:
                queue.failure = f"no process could be started to play them ({error})"
                return
            worker.assign(queue, {each.number for each in self.queues})
            self._exchange(worker)
            if idle is None:
                return  # starting one process a call keeps each call short

    def wait(self) -> None:
        """Wait until a worker has something to say, or it is time to poll anyway."""
        wait([worker.pipe for worker in self._workers[:_MAX_PIPES_TO_WAIT_FOR]], POLL_MS / 1000)

    def remove(self, queue: _TaskQueue) -> None:
        self.queues.remove(queue)
        self._end(self._busy_with(queue))

    def close(self) -> None:
        self.queues.clear()
        self._end(list(self._workers))

    def _busy_with(self, queue: _TaskQueue) -> list[_Worker]:
        return [worker for worker in self._workers if worker.queue is queue]

    def _next_to_serve(self) -> _TaskQueue | None:
        """Return the trial that has the fewest workers, among those that may have another."""
        busy = {queue: len(self._busy_with(queue)) for queue in self.queues}
        all_busy, cores = sum(busy.values()), usable_cores()

        def may_have_another(queue: _TaskQueue) -> bool:
            if queue.failure or queue.next_part is None or busy[queue] >= queue.max_workers:
                return False
            return busy[queue] == 0 or all_busy < max(cores, queue.max_workers)

        return min(filter(may_have_another, self.queues), key=busy.__getitem__, default=None)

    def _start_worker(self) -> _Worker:
        self._workers.append(_Worker())
        return self._workers[-1]

    def _exchange(self, worker: _Worker) -> None:
        try:
            worker.exchange()
        except (EOFError, OSError):
            if worker.queue:
                worker.queue.failure = _ENDED_EARLY
            self._end([worker])

    def _end(self, workers: list[_Worker]) -> None:
        for worker in workers:
            worker.kill()
        for worker in workers:
            self._workers.remove(worker)
            worker.close()


_POOL = _WorkerPool()
