"""Hints, verdicts and reviews on huge boards; see the example `coach_speed`."""

import json
from collections.abc import Iterator

from .measure import Setup, run
from .table import Row, milliseconds

SIDES = [100, 316, 1000]
# With the lower share of mines, the first click floods most of the board.
MINE_PERCENTAGES = [7, 16]
MOST_SECONDS = 0.1
# The factor by which a review's time for each move may grow from 316² to 1000² cells, and still count as linear.
MOST_GROWTH = 2


def rows(setup: Setup) -> Iterator[Row]:
    for percentage in MINE_PERCENTAGES:
        sizes = [f"{side}x{side}x{side * side * percentage // 100}" for side in SIDES]
        boards = [json.loads(line) for line in run(setup.build / "examples/coach_speed", *sizes)]
        where = f"{percentage}% mines: {', '.join(f'{side}²' for side in SIDES)} cells"
        for question in ("hint", "verdict"):
            worst = [board[question]["worst"] for board in boards]
            yield Row(f"The slowest {question}, {where}", listed(worst), "", "under 100 ms", max(worst) < MOST_SECONDS)

        *_, middle, largest = (board["review"] / board["moves"] for board in boards)
        reviews = listed([board["review"] for board in boards])
        yield Row(f"A review of a whole game, {where}", reviews, "", "about linear", largest < MOST_GROWTH * middle)


def listed(times: list[float]) -> str:
    return ", ".join(map(milliseconds, times))
