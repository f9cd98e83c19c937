"""The measurements of scripts/benchmark, which passes the folder of the release build. All times are processor time."""

import hashlib
import json
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from statistics import mean

import ms_toollib

BUILD = sys.argv[1]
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

    def far_density(self):
        third = COLUMNS // 3
        far = range(COLUMNS - third, COLUMNS) if self.start_column < COLUMNS // 2 else range(third)
        return sum(column in far for _, column in self.mines) / (third * ROWS)


def block(row, column):
    rows, columns = range(max(row - 1, 0), min(row + 2, ROWS)), range(max(column - 1, 0), min(column + 2, COLUMNS))
    return [(r, c) for r in rows for c in columns]


def marked(rows, sign):
    return {(row, column) for row, column in CELLS if rows[row][column] == sign}


def clock():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(work):
    before = clock()
    result = work()
    return result, clock() - before


def run(command, text=None):
    output, seconds = timed(lambda: subprocess.run(command, input=text, text=True, check=True, stdout=subprocess.PIPE))
    return output.stdout.splitlines(), seconds


def ours(mines, count, flags="--no-guess"):
    request = f"--size {COLUMNS}x{ROWS}x{mines} --start {START},{START} --count {count} --seed 1 --threads 1 {flags}"
    lines, seconds = run([f"{BUILD}/minefield", "generate", "--json", *request.split()])
    return [Board(marked(json.loads(line)["rows"], "*")) for line in lines], seconds


def ordinary(mines, count):
    return ours(mines, count, flags="")


def tatham(mines, count):
    """It picks its own first cell."""
    lines, seconds = run(["/usr/games/sgt-mines", "--generate", str(count), f"{COLUMNS}x{ROWS}n{mines}"])
    boards = [read_game_id(line) for line in lines]
    assert all(len(board.mines) == mines for board in boards)
    return boards, seconds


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


def toollib(lay, *more):
    def generate(mines, count):
        tries, seconds = timed(lambda: [lay(ROWS, COLUMNS, mines, START, START, *more) for _ in range(count)])
        return [Board(marked(rows, MINE)) for rows, is_solvable in tries if is_solvable], seconds

    return generate


# How many boards each is asked for, by mines: fewer where it is slow.
GENERATORS = [
    ("ordinary boards, for comparison", ordinary, {99: 1000, 170: 1000, 200: 1000}),
    ("`minefield generate --no-guess`", ours, {99: 1000, 170: 1000, 200: 500}),
    ("`sgt-mines --generate`", tatham, {99: 500, 170: 150, 200: 12}),
    ("ms-toollib, dealing up to 10,000 times", toollib(ms_toollib.laymine_solvable, 10_000), {99: 300, 170: 3, 200: 3}),
    ("ms-toollib, constructive", toollib(ms_toollib.laymine_solvable_adjust), {99: 200, 170: 200, 200: 200}),
]


def compare_generators():
    print("| Mines on 30 × 16 | Generator | Boards made | ms a request | Mean 3BV | Mine density of the far third |")
    print("| --- | --- | --- | --- | --- | --- |")
    for mines in (99, 170, 200):
        for name, generate, counts in GENERATORS:
            count = counts[mines]
            boards, seconds = generate(mines, count)
            bbbv = f"{mean(ms_toollib.cal_bbbv(board.numbers()) for board in boards):.0f}" if boards else "–"
            far = f"{mean(board.far_density() for board in boards):.3f}" if boards else "–"
            print(f"| {mines} | {name} | {len(boards)} of {count} | {1000 * seconds / count:.2f} | {bbbv} | {far} |")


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
        odds, _ = ms_toollib.cal_probability_onboard(view, len(board.mines))
        risks = {(row, column): odds[row][column] for row, column in sorted(covered - board.mines)}
        to_open = [cell for cell, risk in risks.items() if risk == 0] or [min(risks, key=risks.get)]


def compare_probabilities(mines=99, count=200, rounds=20):
    views = [mid_game(board) for board in ordinary(mines, count)[0]]
    rows = lambda view: "".join("".join("H" if n == COVERED else str(n) for n in row) + "\n" for row in view)
    text = "".join(f"{COLUMNS}x{ROWS}x{mines}\n{rows(view)}" for view in views)

    # The difference of two runs leaves out reading and printing.
    lines, once = run([f"{BUILD}/examples/probabilities", "1"], text)
    _, again = run([f"{BUILD}/examples/probabilities", str(1 + rounds)], text)
    answers, seconds = timed(lambda: [ms_toollib.cal_probability_onboard(view, mines)[0] for view in views * rounds])
    difference = max(
        abs(our - odds[row][column])
        for view, line, odds in zip(views, lines, answers)
        for our, (row, column) in zip(json.loads(line), sorted(marked(view, COVERED)), strict=True)
    )

    print(f"| Probabilities of {count} half-open Expert positions | ms a position |")
    print("| --- | --- |")
    print(f"| `minefield::solver::analyse` | {1000 * (again - once) / count / rounds:.3f} |")
    print(f"| ms-toollib's `cal_probability_onboard`, called from Python | {1000 * seconds / count / rounds:.3f} |")
    print(f"\nThe largest difference between the two in any cell is {difference:.1e}.")


compare_generators()
print()
compare_probabilities()
