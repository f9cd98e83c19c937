"""Clicks, no-guess boards and hints on every shape, beside plain squares; see the example `shape_speed`."""

import json
from collections.abc import Iterator

from .coach import listed
from .measure import Setup, run
from .table import Row

MOST_CLICK_SECONDS = 0.001
MOST_NO_GUESS_SECONDS = 0.05
MOST_HINT_SECONDS = 0.1
# The factor by which the time for each cell may grow from 10,000 to 100,000 cells, and still count as linear.
MOST_GROWTH = 2
GROWING_WORK = {"game": "The clicks of a whole game", "no_guess": "A no-guess board", "hint": "A hint"}


def rows(setup: Setup) -> Iterator[Row]:
    for board in map(json.loads, run(setup.build / "examples/shape_speed")):
        shape = f"`{board['shape']}`"
        medians = [grade["median"] for grade in board["no_guess"].values()]
        work = f"A no-guess Expert board, {shape}: any grade, `single`, `pair`, `deep`"
        yield Row(work, listed(medians), "", "under 50 ms", max(medians) < MOST_NO_GUESS_SECONDS)

        for kind, most in (("click", MOST_CLICK_SECONDS), ("hint", MOST_HINT_SECONDS)):
            times = [board[kind]["median"], board[kind]["worst"]]
            work = f"A {kind} on Expert, {shape}: the median and the slowest"
            yield Row(work, listed(times), "", f"under {1000 * most:.0f} ms", max(times) < most)

        app = json.loads(run(setup.build / "examples/boards", "expert", board["shape"])[0])["click"] / 1000
        work = f"A click in the whole app, {shape}, from input to tiles written"
        yield Row(work, listed([app]), "", "under 1 ms", app < MOST_CLICK_SECONDS)

        for key, name in GROWING_WORK.items():
            *_, middle, largest = (size[key] / size["cells"] for size in board["growth"])
            work = f"{name}, {shape}: 1,000, 10,000 and 100,000 cells"
            times = [size[key] for size in board["growth"]]
            yield Row(work, listed(times), "", "about linear", largest < MOST_GROWTH * middle)
