"""The fewest clicks beside ZiNi; see the example `fewest_speed`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import mean, median

from .measure import Setup, run, timed
from .table import Row, milliseconds

# This is the mean of LlamaSweeper's best of 100 chain ZiNis on the 200 boards from seed 1. It is not measured here.
BEST_HEURISTIC = 114.3
LEAST_SHARE_PROVED = 0.99
MOST_MEDIAN_SECONDS = 0.05
LARGE_SIZES = ["100x100x2060", "1000x1000x206000", "1000x1000x0", "1000x1x200", "1000x1000x990000"]


@dataclass(frozen=True)
class Board:
    seed: int
    bbbv: int
    zini: int
    clicks: int
    is_exact: bool
    seconds: float
    slices: int
    longest_slice: float


@dataclass(frozen=True)
class Batch:
    boards: list[Board]
    # This also covers dealing the boards and counting their ZiNi.
    processor_seconds: float


def search(setup: Setup, size: str, seed: int, count: int) -> Batch:
    lines: list[str] = []
    seconds = timed(lambda: lines.extend(run(setup.build / "examples/fewest_speed", size, seed, count))).seconds
    return Batch([Board(**json.loads(line)) for line in lines], seconds)


def rows(setup: Setup) -> Iterator[Row]:
    yield from expert_rows("200 Expert boards", search(setup, "expert", 1, 200), BEST_HEURISTIC)
    yield from expert_rows("1,000 other Expert boards", search(setup, "expert", 1_000_000, 1000), None)
    for size in LARGE_SIZES:
        batch = search(setup, size, 1, 1)
        [board] = batch.boards
        clicks = f"{board.clicks:,}" if board.is_exact else f"at most {board.clicks:,}"
        processor, longest = milliseconds(batch.processor_seconds), milliseconds(board.longest_slice)
        ours = f"{clicks}; {processor} of processor time, longest slice {longest}"
        peer = f"ZiNi: {board.zini:,}"
        yield Row(f"The fewest clicks, {size}", ours, peer, "at most ZiNi", board.clicks <= board.zini)


def expert_rows(name: str, batch: Batch, heuristic: float | None) -> Iterator[Row]:
    boards, work = batch.boards, f"The fewest clicks, {name}"
    clicks, zini = mean(board.clicks for board in boards), mean(board.zini for board in boards)
    peers = f"ZiNi: {zini:.2f}" + (f"; chain ZiNi: {heuristic}" if heuristic else "")
    yield Row(f"{work}: the mean", f"{clicks:.2f}", peers, "fewer", clicks < (heuristic or zini))

    proved = mean(board.is_exact for board in boards)
    yield Row(f"{work}: proved", f"{proved:.1%}", "", "99%", proved >= LEAST_SHARE_PROVED)

    times = [board.seconds for board in boards]
    processor = milliseconds(batch.processor_seconds / len(boards))
    ours = f"{milliseconds(median(times))}, {milliseconds(max(times))}; mean processor time {processor}"
    is_met = median(times) < MOST_MEDIAN_SECONDS
    yield Row(f"{work}: the median and the slowest", ours, "", "median under 50 ms", is_met)
