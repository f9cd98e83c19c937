"""Boards of 30 × 16. A cell is (row, column), as in ms-toollib."""

from dataclasses import dataclass

import ms_toollib

COLUMNS, ROWS, START = 30, 16, 3
CELLS = [(row, column) for row in range(ROWS) for column in range(COLUMNS)]
MINE, COVERED = -1, 10


@dataclass
class Board:
    mines: set
    start_column: int = START

    def numbers(self):
        def number(cell):
            return MINE if cell in self.mines else len(self.mines.intersection(block(*cell)))

        return [[number((row, column)) for column in range(COLUMNS)] for row in range(ROWS)]

    def bbbv(self):
        return ms_toollib.cal_bbbv(self.numbers())

    def far_density(self):
        third = COLUMNS // 3
        far = range(COLUMNS - third, COLUMNS) if self.start_column < COLUMNS // 2 else range(third)
        return sum(column in far for _, column in self.mines) / (third * ROWS)


def block(row, column):
    rows, columns = range(max(row - 1, 0), min(row + 2, ROWS)), range(max(column - 1, 0), min(column + 2, COLUMNS))
    return [(r, c) for r in rows for c in columns]


def marked(rows, sign):
    return {(row, column) for row, column in CELLS if rows[row][column] == sign}
