"""Clicks in Expert games with fair guesses, through the whole app; see the example `fair`."""

import json
from collections.abc import Iterator

from .measure import Setup, run
from .table import Row, milliseconds

GAMES = 1000


def rows(setup: Setup) -> Iterator[Row]:
    found = json.loads(run(setup.build / "examples/fair", GAMES)[0])
    for kind, name in [("proved", "A proved click"), ("guessed", "A forced guess")]:
        clicks = found[kind]
        times = ", ".join(milliseconds(clicks[figure] / 1000) for figure in ("median", "worst"))
        work = f"{name} in Fair: the median and the slowest of {clicks['clicks']:,} in {GAMES:,} Expert games"
        yield Row(work, times, "", "drawn by the update that receives it", found["late"] == 0)
    longest = milliseconds(found["huge"]["worst"] / 1000)
    yield Row(f"The longest update of {found['huge']['clicks']} guesses in Fair on 1000² cells", longest, "", "", None)
