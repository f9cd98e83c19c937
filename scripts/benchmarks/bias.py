"""How far each generator's boards are from ordinary ones."""

from statistics import mean

from . import generators

HEADINGS = ["Mines on 30 × 16", "Generator", "Boards made", "ms a request", "Mean 3BV", "Mine density of the far third"]
GENERATORS = {
    "ordinary boards, for comparison": generators.ordinary,
    "`minefield generate --no-guess`": generators.no_guess,
    "`sgt-mines --generate`": generators.tatham,
    "ms-toollib, dealing up to 10,000 times": generators.toollib_dealing,
    "ms-toollib, constructive": generators.toollib_constructive,
}


def lines(setup):
    for mines in (99, 170, 200):
        for name, generate in GENERATORS.items():
            batch = generate(setup, mines)
            made = f"{len(batch.boards)} of {batch.requests}"
            bbbv = f"{batch.mean_bbbv():.0f}" if batch.boards else "–"
            far = f"{mean(board.far_density() for board in batch.boards):.3f}" if batch.boards else "–"
            yield [str(mines), name, made, f"{1000 * batch.seconds_each():.2f}", bbbv, far]
