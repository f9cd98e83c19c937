"""The whole app without a window, on Expert and on huge boards; see the example `boards`."""

import json

from .measure import run
from .table import Row, milliseconds

SIDES = [100, 316, 1000]
# The share by which a time may grow over a hundred times as many cells, and still count as the same.
NOISE = 0.5


def times(setup, shape):
    """In seconds."""
    return {work: time / 1000 for work, time in json.loads(run(setup.build / "examples/boards", shape)[0]).items()}


def rows(setup):
    click = times(setup, "30x16")["click"]
    yield Row("A click on Expert, from input to tiles written", milliseconds(click), "", "under 1 ms", click < 0.001)

    by_size = [times(setup, f"{side}x{side}") for side in SIDES]
    sizes = ", ".join(f"{side}²" for side in SIDES)

    def row(name, work, target, holds):
        figures = [size[work] for size in by_size]
        return Row(f"{name}: {sizes} cells", ", ".join(map(milliseconds, figures)), "", target, holds(figures))

    def is_flat(figures):
        return figures[-1] <= (1 + NOISE) * figures[0]

    yield row("A new board", "start", "300 ms", lambda figures: figures[-1] <= 0.3)
    yield row("The first click, which lays the mines", "first_click", "300 ms", lambda figures: figures[-1] <= 0.3)
    yield row("Flooding the whole board", "flood", "100 ms", lambda figures: figures[-1] <= 0.1)
    yield row("An ordinary click", "click", "the same", is_flat)
    yield row("A pan", "pan", "the same", is_flat)
