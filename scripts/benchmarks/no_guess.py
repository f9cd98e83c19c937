"""Making a no-guess board, on one thread."""

from . import generators
from .table import Row, milliseconds, race

PEER = "`sgt-mines`"


def rows(setup):
    for mines in (99, 170):
        ours, peer = generators.no_guess(setup, mines), generators.tatham(setup, mines)
        yield race(work(mines), ours.seconds_each(), PEER, peer.seconds_each(), factor=10)

    ours, peer = generators.no_guess(setup, 200), generators.tatham(setup, 200)
    is_met = ours.seconds_each() < 0.1 and ours.mean_bbbv() >= peer.mean_bbbv()
    yield Row(work(200), summary(ours), f"{PEER}: {summary(peer)}", "under 100 ms, at least the peer's 3BV", is_met)


def work(mines):
    return f"A no-guess board, 30 × 16 with {mines} mines"


def summary(batch):
    figures = f"{milliseconds(batch.seconds_each())}, mean 3BV {batch.mean_bbbv():.0f}"
    stopped = batch.requests - len(batch.boards)
    return f"over {figures}; {stopped} of {batch.requests} stopped unfinished" if stopped else figures
