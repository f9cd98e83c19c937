"""The size of the web site, as its build prints it."""

import re

from .measure import run
from .table import Row


def rows(_):
    report = run("scripts/web", "build")[-1]
    size, zipped = (int(re.search(rf"([\d,]+) with {name}", report)[1].replace(",", "")) / 1e6 for name in ("brotli", "gzip"))
    yield Row("The web download, with brotli", f"{size:.2f} MB", "", "at most 4.3 MB", size <= 4.3)
    yield Row("The web download, with gzip", f"{zipped:.2f} MB", "", "", None)
