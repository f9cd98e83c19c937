"""The save of the game in play, early and late in one game; see the example `saving`."""

import json
from collections.abc import Iterator

from .measure import Setup, run
from .table import Row, milliseconds

GAME_SECONDS = [6 * 60, 5 * 60 * 60]
# The factor by which a cost may grow in a game that is fifty times as long, and still count as the same.
NOISE = 1.5


def rows(setup: Setup) -> Iterator[Row]:
    early, late = (json.loads(run(setup.build / "examples/saving", seconds)[0]) for seconds in GAME_SECONDS)
    costs = "; ".join(f"{milliseconds(cost['seconds'])} and {cost['bytes'] / 1000:.0f} kB" for cost in (early, late))
    is_flat = all(late[cost] <= NOISE * early[cost] for cost in ("seconds", "bytes"))
    yield Row("A second of play with its save: after 6 minutes, after 5 hours", costs, "", "the same", is_flat)
