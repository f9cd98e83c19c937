"""The start in a browser that has a long history; see tests/browser/start-time.js."""

import json
from collections.abc import Iterator

from .measure import Setup, run
from .table import Row, milliseconds


def rows(_: Setup) -> Iterator[Row]:
    bare, *others = map(json.loads, run("scripts/web", "start-time"))
    for line in others:
        work = f"From a reload to the first board in Chromium, with {line['games']:,} games"
        yield Row(work, milliseconds(line["seconds"]), f"with no games: {milliseconds(bare['seconds'])}", "", None)
