"""Prints the tables of scripts/benchmark. A job is a module in JOBS whose `rows(setup)` yields `table.Row`s."""

import sys
from pathlib import Path

from . import (
    backups,
    bias,
    boards,
    browser_start,
    coach,
    desktop,
    download,
    fair,
    fewest,
    first_visit,
    importing,
    no_guess,
    probabilities,
    puzzles,
    replays,
    saving,
    shapes,
    table,
)
from .measure import Setup

ENGINE_JOBS = [no_guess, probabilities, replays, fewest, coach, puzzles, shapes]
JOBS = [*ENGINE_JOBS, desktop, boards, fair, backups, importing, saving, download, first_visit, browser_start]

setup = Setup(*map(Path, sys.argv[1:]))
table.show(table.HEADINGS, (row.cells() for job in JOBS for row in job.rows(setup)))
print()
table.show(bias.HEADINGS, bias.lines(setup))
