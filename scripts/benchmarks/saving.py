"""The save of the game in play, early and late in one game; see the example `saving`."""

import json
from collections.abc import Iterator

from .measure import Setup, run
from .table import Row, milliseconds

GAME_SECONDS = [6 * 60, 5 * 60 * 60]
# The factor by which a cost may grow in a game that is fifty times as long, and still count as the same.
NOISE = 1.5


def describe(cost: dict[str, float]) -> str:
    times = f"{milliseconds(cost['frame'])} in the frame, on the disk after {milliseconds(cost['saved'])}"
    return f"{times}, {milliseconds(cost['thread'])} of the thread's work, {cost['bytes'] / 1000:.0f} kB"


def rows(setup: Setup) -> Iterator[Row]:
    early, late = (json.loads(run(setup.build / "examples/saving", seconds)[0]) for seconds in GAME_SECONDS)
    for key, work in [("second", "A second of play"), ("move", "A move")]:
        costs = f"{describe(early[key])}; {describe(late[key])}"
        is_flat = all(late[key][cost] <= NOISE * early[key][cost] for cost in ("frame", "thread", "bytes"))
        yield Row(f"{work} with its save: after 6 minutes, after 5 hours", costs, "", "the same", is_flat)
