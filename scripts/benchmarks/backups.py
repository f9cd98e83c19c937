"""Restores and backups of long histories, from the command line and in the real window, and the start with them."""

import base64
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .desktop import Desktop, megabytes, private_desktop
from .measure import Setup, run
from .table import Row, milliseconds
from .watching import longest_stall_until_idle

GAME_COUNTS = [10_000, 100_000]
MOST_SECONDS = 15
MOST_MEGABYTES = 400
LONGEST_STALL_SECONDS = 0.1
# Of three games, one is played to the end and two are lost after this share of it.
LOST_AFTER = 0.15
# The keys of two items in Game > Files.
RESTORE_KEY = "r"
BACK_UP_KEY = "b"


@dataclass(frozen=True)
class Sample:
    size: str
    outcome: str
    log: str


@dataclass(frozen=True)
class InWindow:
    peak_megabytes: float
    longest_stall: float


def make_samples(setup: Setup, folder: Path) -> list[Sample]:
    """Games of each level; see the example `samples`, whose logs begin with four bytes for the size."""
    run(setup.build / "examples/samples", folder)
    samples = []
    for file in sorted(folder.glob("*.log")):
        size, log = file.stem.split("-")[0], file.read_bytes()[4:]
        lost = Sample(size, "lost", base64.b64encode(log[: int(LOST_AFTER * len(log))]).decode())
        samples += [Sample(size, "won", base64.b64encode(log).decode()), lost, lost]
    return samples


def write_backup(path: Path, games: int, samples: list[Sample]) -> None:
    # Real ids are random, so the replays do not come in the order of the history.
    played = {f"{number * 0x9E3779B97F4A7C15 % 2**64:016x}": samples[number % len(samples)] for number in range(games)}
    history = [
        {"game": {"id": game, "size": sample.size, "outcome": sample.outcome, "time": 9000 + place, "ended": place}}
        for place, (game, sample) in enumerate(played.items())
    ]
    with path.open("w") as file:
        file.write(f'{{"minesweeper-backup": 1, "settings": {{}}, "history": {json.dumps(history)}, "replays": {{')
        for place, (game, sample) in enumerate(played.items()):
            file.write(f'{"," if place else ""}"{game}": "{sample.log}"')
        file.write("}}")


def seconds_to_run(*command: str | Path, saying: str = "") -> float:
    os.sync()
    before = time.monotonic()
    said = "".join(run(*command))
    assert saying in said, said
    return time.monotonic() - before


def use_files_menu(desktop: Desktop, command: list[str | Path], key: str, file: Path) -> InWindow:
    """Chooses an item of Game > Files. A stand-in for the system's file dialog answers with `file`."""
    dialog = file.with_name("zenity")
    dialog.write_text(f"#!/bin/sh\necho '{file}'\n")
    dialog.chmod(0o755)
    with desktop.running(["env", f"PATH={dialog.parent}", *command]) as process:
        time.sleep(2)
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(process.pid)]
        window = subprocess.check_output(search, env=desktop.environment, text=True).strip()
        keys = ["xdotool", "windowfocus", "--sync", window, "sleep", "0.5", "key", "F10", "f", key]
        subprocess.run(keys, env=desktop.environment, check=True)
        stall = longest_stall_until_idle(desktop.environment["DISPLAY"], process.pid)
        return InWindow(megabytes(process, "VmHWM"), stall)


def rows_for(games: int, game: Path, samples: list[Sample], desktop: Desktop, folder: Path) -> Iterator[Row]:
    source, copy, store = folder / "source.json", folder / "copy.json", folder / "store"
    write_backup(source, games, samples)
    copying = seconds_to_run("dd", f"if={source}", f"of={copy}", "bs=1M", "conv=fsync", "status=none")

    def row(work: str, seconds: float, window: InWindow) -> Row:
        is_met = seconds < MOST_SECONDS and window.peak_megabytes < MOST_MEGABYTES
        return Row(
            f"{work} {games:,} games with replays, {source.stat().st_size / 1e6:,.0f} MB",
            f"{seconds:.1f} s, {window.peak_megabytes:.0f} MB, longest frame {milliseconds(window.longest_stall)}",
            f"`dd`, copying the file: {copying:.1f} s",
            f"{MOST_SECONDS} s, {MOST_MEGABYTES} MB, {milliseconds(LONGEST_STALL_SECONDS)}",
            is_met and window.longest_stall < LONGEST_STALL_SECONDS,
        )

    restoring = seconds_to_run(game, "--data-dir", store, "--restore", source, saying=f"Replays added: {games}.")
    run("rm", "-r", store, copy)
    yield row("Restoring", restoring, use_files_menu(desktop, [game, "--data-dir", store], RESTORE_KEY, source))

    # These counts also show that the window restored everything.
    counts = f"Games: {games}. Replays: {games}."
    backing_up = seconds_to_run(game, "--data-dir", store, "--back-up", copy, saying=counts)
    copy.unlink()
    window = use_files_menu(desktop, [game, "--data-dir", store], BACK_UP_KEY, copy)
    assert copy.stat().st_size > 0.9 * source.stat().st_size
    yield row("Backing up", backing_up, window)

    start, bare = (desktop.start_time([game, "--data-dir", data]) for data in (store, folder / "empty"))
    stored = sum(file.stat().st_size for file in store.iterdir()) / 1e6
    work = f"From start to the first board with {games:,} games, a folder of {stored:,.0f} MB"
    yield Row(work, milliseconds(start), f"with no games: {milliseconds(bare)}", "", None)


def rows(setup: Setup) -> Iterator[Row]:
    game = setup.build.resolve() / "minesweeper"
    for games in GAME_COUNTS:
        with private_desktop() as desktop, tempfile.TemporaryDirectory() as name:
            yield from rows_for(games, game, make_samples(setup, Path(name)), desktop, Path(name))
