"""The exact mine probabilities of half-open Expert positions."""

import tempfile
from pathlib import Path
from statistics import median

import ms_toollib

from . import generators
from .board import CELLS, COLUMNS, COVERED, ROWS, START, block, marked
from .measure import ours_on_each, peer_on_each
from .table import race

MINES, POSITIONS = 99, 200
MOST_DIFFERENCE = 1e-9


def rows(setup):
    views = [mid_game(board) for board in generators.ordinary(setup, MINES).boards[:POSITIONS]]
    with tempfile.TemporaryDirectory() as folder:
        ours = ours_on_each(setup, [save(view, Path(folder, f"{number}.mine")) for number, view in enumerate(views)])
    peers = peer_on_each(peer_odds, views)
    for view, our, peer in zip(views, ours, peers, strict=True):
        for risk, (row, column) in zip(our.answer, sorted(marked(view, COVERED)), strict=True):
            assert abs(risk - peer.answer[row][column]) < MOST_DIFFERENCE, f"the odds differ in {view}"

    for name, pick, factor in [("median", median, 10), ("worst", max, 1)]:
        our_seconds, peer_seconds = (pick(one.seconds for one in side) for side in (ours, peers))
        work = f"Exact probabilities, the {name} of {POSITIONS} mid-game Expert positions"
        yield race(work, our_seconds, "ms-toollib", peer_seconds, factor)


def peer_odds(view):
    return ms_toollib.cal_probability_onboard(view, MINES)[0]


def mid_game(board):
    """Opens what the peer finds safest, passing over mines, until half of the board is open."""
    numbers, view = board.numbers(), [[COVERED] * COLUMNS for _ in range(ROWS)]
    to_open = [(START, START)]
    while True:
        while to_open:
            row, column = to_open.pop()
            if view[row][column] == COVERED:
                view[row][column] = numbers[row][column]
                to_open += block(row, column) if numbers[row][column] == 0 else []
        covered = marked(view, COVERED)
        if len(covered) <= len(CELLS) // 2:
            return view
        odds = peer_odds(view)
        risks = {(row, column): odds[row][column] for row, column in sorted(covered - board.mines)}
        to_open = [cell for cell, risk in risks.items() if risk == 0] or [min(risks, key=risks.get)]


def save(view, path):
    lines = ("".join("H" if number == COVERED else str(number) for number in row) for row in view)
    path.write_text("\n".join([f"{COLUMNS}x{ROWS}x{MINES}", *lines]))
    return path
