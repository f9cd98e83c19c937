"""The time to the next puzzle; see the example `puzzle_speed`."""

import json
from collections.abc import Iterator

from .measure import Setup, run
from .table import Row, milliseconds

MOST_SECONDS = 0.1


def rows(setup: Setup) -> Iterator[Row]:
    for theme in map(json.loads, run(setup.build / "examples/puzzle_speed")):
        times = f"{milliseconds(theme['median'])}, {milliseconds(theme['worst'])}"
        work = f"A puzzle, `{theme['theme']}`: the median and the slowest of 300"
        yield Row(work, times, "", "under 100 ms", theme["worst"] < MOST_SECONDS)
