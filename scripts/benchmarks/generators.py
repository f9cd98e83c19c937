"""Our generator and the peers'. Each batch is made once, and serves both tables."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from statistics import mean
from subprocess import CalledProcessError

import ms_toollib

from .board import CELLS, COLUMNS, MINE, ROWS, START, Board, marked
from .measure import run, timed

TATHAM, TATHAM_SECONDS = "/usr/games/sgt-mines", 3


@dataclass
class Batch:
    requests: int
    boards: list
    seconds: float

    def seconds_each(self):
        return self.seconds / self.requests

    def mean_bbbv(self):
        return mean(board.bbbv() for board in self.boards)


@cache
def ordinary(setup, mines):
    return minefield(setup, mines, 1000)


@cache
def no_guess(setup, mines):
    return minefield(setup, mines, 3000, "--no-guess")


def minefield(setup, mines, count, *flags):
    request = f"--size {COLUMNS}x{ROWS}x{mines} --start {START},{START} --count {count} --seed 1 --threads 1"
    lines = timed(lambda: run(setup.build / "minefield", "generate", "--json", *request.split(), *flags))
    return Batch(count, [Board(marked(json.loads(line)["rows"], "*")) for line in lines.answer], lines.seconds)


@cache
def tatham(_setup, mines):
    """It picks its own first cell."""
    count = {99: 1000, 170: 150, 200: 12}[mines]
    lines = timed(lambda: (tatham_at_once if mines < 200 else tatham_one_by_one)(f"{COLUMNS}x{ROWS}n{mines}", count))
    boards = [read_game_id(line) for line in lines.answer]
    assert all(len(board.mines) == mines for board in boards)
    return Batch(count, boards, lines.seconds)


def tatham_at_once(size, count):
    return run(TATHAM, "--generate", count, size)


def tatham_one_by_one(size, count):
    """A dense board can take it minutes, so each request has a limit and may give none."""
    lines = []
    for seed in range(count):
        with suppress(CalledProcessError):
            lines += run("prlimit", f"--cpu={TATHAM_SECONDS}", TATHAM, "--generate", 1, f"{size}#{seed}")
    return lines


def read_game_id(line):
    """An id holds a bitmap of the mines, each half of which is masked with hashes of the other."""

    def unmask(half, key):
        mask = b"".join(hashlib.sha1(key + str(n).encode()).digest() for n in range(len(half)))
        return bytes(a ^ b for a, b in zip(half, mask))

    column, _, masked = line.split(":")[1].split(",")
    bitmap = bytes.fromhex(masked.removeprefix("m"))
    head, tail = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    tail = unmask(tail, head)
    bits = "".join(f"{byte:08b}" for byte in unmask(head, tail) + tail)
    return Board({cell for cell, bit in zip(CELLS, bits) if bit == "1"}, int(column))


def toollib_dealing(_setup, mines):
    count = {99: 300, 170: 3, 200: 3}[mines]
    return toollib(count, lambda: ms_toollib.laymine_solvable(ROWS, COLUMNS, mines, START, START, 10_000))


def toollib_constructive(_setup, mines):
    return toollib(200, lambda: ms_toollib.laymine_solvable_adjust(ROWS, COLUMNS, mines, START, START))


def toollib(count, lay):
    tries = timed(lambda: [lay() for _ in range(count)])
    return Batch(count, [Board(marked(rows, MINE)) for rows, is_solvable in tries.answer if is_solvable], tries.seconds)
