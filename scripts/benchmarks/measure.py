"""Timing of our programs and of the peers."""

import json
import resource
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

ROUNDS = 10


@dataclass(frozen=True)
class Setup:
    build: Path
    replays: Path | None = None


@dataclass(frozen=True)
class Timed:
    answer: object
    seconds: float


def timed(work):
    """The processor time of a call, with that of the programs that it runs."""

    def clock():
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    before = clock()
    return Timed(work(), clock() - before)


def run(*command):
    """The lines that a program prints."""
    return subprocess.run(list(map(str, command)), text=True, check=True, stdout=subprocess.PIPE).stdout.splitlines()


def ours_on_each(setup, files):
    """The fastest round for each file; see the example `measure`."""
    return [Timed(**json.loads(line)) for line in run(setup.build / "examples/measure", ROUNDS, *files)]


def peer_on_each(work, items):
    """The fastest round for each item, in the same order of work as ours."""
    rounds = [[timed(lambda: work(item)) for item in items] for _ in range(ROUNDS)]
    return [min(tries, key=lambda one: one.seconds) for tries in zip(*rounds)]
