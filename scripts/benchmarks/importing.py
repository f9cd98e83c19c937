"""Importing a large folder of replays with `--import`."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from .measure import Setup, run
from .table import Row

FILE_COUNTS = [800, 8000]
MOST_SECONDS = 60


def make_folder(setup: Setup, folder: Path, count: int) -> None:
    """Copies of the games of the example `samples`, as text. Each starts at another moment, so all have other times."""
    samples = folder.with_name("samples")
    samples.mkdir()
    run(setup.build / "examples/samples", samples)
    games = []
    for game in sorted(samples.glob("*.evf")):
        run(setup.build / "minefield", "convert", game, game.with_suffix(".rawvf"))
        games.append(game.with_suffix(".rawvf").read_text().splitlines())
    folder.mkdir()
    for number in range(count):
        *lines, last = games[number % len(games)]
        seconds, rest = last.split(" ", 1)
        (folder / f"{number}.rawvf").write_text("\n".join([*lines, f"{float(seconds) + number / 1000:.3f} {rest}"]))


def seconds_to_run(*command: str | Path) -> float:
    start = time.perf_counter()
    run(*command)
    return time.perf_counter() - start


def rows(setup: Setup) -> Iterator[Row]:
    for count in FILE_COUNTS:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name, "replays")
            make_folder(setup, folder, count)
            seconds = seconds_to_run(setup.build / "minesweeper", "--data-dir", Path(name, "data"), "--import", folder)
            copying = seconds_to_run("cp", "-r", folder, Path(name, "copy"))
            size = sum(file.stat().st_size for file in folder.iterdir()) / 1e6
            work = f"Importing {count:,} replays, {size:.0f} MB"
            yield Row(work, f"{seconds:.1f} s", f"`cp -r`: {copying:.1f} s", "under a minute", seconds < MOST_SECONDS)
