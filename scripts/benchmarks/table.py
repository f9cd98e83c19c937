"""The rows of the main table, and Markdown."""

from dataclasses import dataclass

HEADINGS = ["Work", "Ours", "Peer", "Target", "Met"]


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str
    target: str
    # None where there is no target.
    is_met: bool | None

    def cells(self):
        return [self.work, self.ours, self.peer, self.target, {True: "yes", False: "no", None: ""}[self.is_met]]


def race(work, our_seconds, peer, peer_seconds, factor=1):
    """A row whose target is to be so many times as fast as the peer."""
    lead = peer_seconds / our_seconds
    ours = f"{milliseconds(our_seconds)}, {lead:.1f}× as fast"
    target = "faster" if factor == 1 else f"{factor}× as fast"
    return Row(work, ours, f"{peer}: {milliseconds(peer_seconds)}", target, lead >= factor)


def milliseconds(seconds):
    return f"{1000 * seconds:,.0f} ms" if seconds >= 0.1 else f"{1000 * seconds:.3g} ms"


def show(headings, lines):
    for cells in [headings, ["---"] * len(headings), *lines]:
        print("|", " | ".join(cells), "|", flush=True)
