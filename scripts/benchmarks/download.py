"""The size of the web site, as its build prints it."""

import re

from .measure import run
from .table import Row


def rows(_):
    size = int(re.search(r"([\d,]+) with brotli", run("scripts/web", "build")[-1])[1].replace(",", "")) / 1e6
    yield Row("The web download, with brotli", f"{size:.2f} MB", "", "at most 4.3 MB", size <= 4.3)
