"""The time from a first visit to the first board, on throttled lines; see tests/browser/load-time.js."""

import json
from collections.abc import Iterator

from .measure import Setup, run
from .table import Row


def rows(_: Setup) -> Iterator[Row]:
    for line in map(json.loads, run("scripts/web", "load-time")):
        work = f"A first visit's first board, at {line['megabits']} Mbit/s and {line['latency']} ms"
        yield Row(work, f"{line['seconds']:.1f} s", "", "", None)
