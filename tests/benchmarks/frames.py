"""How long each page takes over a frame while a batch runs on every core."""

from statistics import quantiles

from tests.benchmarks.bench import shuffle_time
from tests.benchmarks.figures import Figure

FRAMES = 300


def measure(bench):
    bench.compile()
    shuffle = shuffle_time()
    for title, times in bench.probe("busy_frames", FRAMES, home=bench.small).items():
        ours = quantiles(times, n=20)[-1]
        yield Figure(f"{title} frame in a batch, 95th percentile", shuffle, ours, most=1800)
