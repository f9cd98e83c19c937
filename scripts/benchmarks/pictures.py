"""Prints the table of scripts/benchmark-pictures: how many screenshots are read rightly, and how fast."""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from . import table
from .measure import run
from .table import Row, milliseconds

SCALES = [1, 0.5, 0.75, 1.5, 2]
FULL_HD = (1920, 1080)
MOST_SECONDS = 0.3
# The peer ends its process on some pictures, so it gets one of its own. It looks for its model in the current folder.
PEER = """
import json, sys, time, ms_toollib
from PIL import Image
image = Image.open(sys.argv[1]).convert("RGBA")
pixels, start = image.tobytes("raw", "BGRA"), time.process_time()
print(json.dumps([ms_toollib.obr_board(pixels, image.height, image.width), time.process_time() - start]))
"""


@dataclass(frozen=True)
class Screenshot:
    image: Image.Image
    rows: list[str]


@dataclass(frozen=True)
class Peer:
    """A folder that holds ms-toollib's model."""

    folder: Path

    def read(self, file: Path) -> tuple[list[str], float]:
        done = subprocess.run([sys.executable, "-c", PEER, file], cwd=self.folder, capture_output=True, check=False)
        board, seconds = json.loads(done.stdout) if done.returncode == 0 else ([], 0)
        return ["".join(str(cell) if cell <= 8 else "H" for cell in row) for row in board], seconds

    def is_right(self, file: Path, rows: list[str]) -> bool:
        """The peer need not tell a flag from a covered cell."""
        return self.read(file)[0] == [row.replace("F", "H") for row in rows]


def outcome(build: Path, file: Path, rows: list[str]) -> str:
    done = subprocess.run([build / "minefield", "read", "--json", file], capture_output=True, check=False)
    answer = json.loads(done.stdout)
    if "error" in answer:
        return "admitted"
    if [len(row) for row in answer["rows"]] != [len(row) for row in rows]:
        return "admitted" if answer["cut"] or answer["doubtful"] else "silent"
    wrong = [[x, y] for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != answer["rows"][y][x]]
    return "right" if not wrong else "admitted" if all(cell in answer["doubtful"] for cell in wrong) else "silent"


def scaled(image: Image.Image, scale: float) -> Image.Image:
    return image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.BICUBIC)


def accuracy(build: Path, screenshots: list[Screenshot], scratch: Path, peer: Peer) -> Iterator[Row]:
    for kind, scale in [(kind, scale) for kind in ["png", "jpeg"] for scale in SCALES]:
        counts, file = Counter[str](), scratch / f"picture.{kind}"
        for screenshot in screenshots:
            image = scaled(screenshot.image, scale)
            (image if kind == "png" else image.convert("RGB")).save(file, quality=70, compress_level=1)
            counts[outcome(build, file, screenshot.rows)] += 1
            counts["peer"] += peer.is_right(file, screenshot.rows)
        yield Row(
            f"Pictures with every cell right, at {scale:.0%}" + ("" if kind == "png" else " as JPEG of quality 70"),
            f"{counts['right']} of {len(screenshots)}, and {counts['silent']} wrong in silence",
            f"ms-toollib: {counts['peer']}",
            "15 of 16, and none in silence",
            16 * counts["right"] >= 15 * len(screenshots) and counts["silent"] == 0,
        )


def speed(build: Path, screenshots: list[Screenshot], scratch: Path, peer: Peer) -> Iterator[Row]:
    """Each picture is laid on a screen, which is then enlarged to ten times its pixels."""
    small, large, peers = [], [], []
    for screenshot in screenshots:
        image, screen, file = screenshot.image, Image.new("RGB", FULL_HD, "gray"), scratch / "screen.png"
        screen.paste(scaled(image, min(1, FULL_HD[0] / image.width, FULL_HD[1] / image.height)))
        screen.save(file, compress_level=1)
        small.append([float(figure) for figure in run(build / "examples/reading_speed", file)[0].split()])
        peers.append(peer.read(file)[1])
        scaled(screen, 10**0.5).save(file, compress_level=1)
        large.append([float(figure) for figure in run(build / "examples/reading_speed", file)[0].split()])
    worst, longest_slice = max(seconds for seconds, _ in small), max(slice for _, slice in small + large)
    growth = sum(seconds for seconds, _ in large) / sum(seconds for seconds, _ in small)
    theirs = f"ms-toollib: {milliseconds(max(peers))}"
    yield Row("The slowest on a screen of 1920 × 1080", milliseconds(worst), theirs, "300 ms", worst < MOST_SECONDS)
    yield Row("Ten times the pixels", f"{growth:.1f}× as long", "", "about 10×", growth < 12)
    yield Row("The longest slice", milliseconds(longest_slice), "", "under a frame", longest_slice < 1 / 60)


def main(build: Path, folder: Path, model: Path) -> None:
    screenshots = [
        Screenshot(Image.open(file).convert("RGBA"), file.with_suffix(".mine").read_text().split()[1:])
        for file in sorted(folder.glob("*.png"))
    ]
    if not screenshots:
        raise SystemExit(f"There is no PNG file in {folder}.")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "params.onnx").symlink_to(model.resolve(strict=True))
        peer = Peer(scratch)
        rows = (row for job in [accuracy, speed] for row in job(build, screenshots, scratch, peer))
        table.show(table.HEADINGS, (row.cells() for row in rows))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
