"""The real programs on a private X server: the time to the first board, and what they cost at rest."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from Xlib import X, display

from .table import Row, milliseconds

STARTS = 7
RESTING_SECONDS = 10
PATIENCE_SECONDS = 30
PEERS = {"gnome-mines": ["/usr/games/gnome-mines", "--small"], "sgt-mines": ["/usr/games/sgt-mines", "9x9n10"]}
# With no window manager, windows open at the top left, and this patch lies on the board of each.
PATCH = (60, 150, 100, 40)


class Desktop:
    def __init__(self, name, home):
        self.root = display.Display(name).screen().root
        folders = dict.fromkeys(["HOME", "XDG_RUNTIME_DIR"], home)
        self.environment = {"DISPLAY": name, "DBUS_SESSION_BUS_ADDRESS": "disabled:", "PATH": os.environ["PATH"], **folders}

    def colours(self):
        pixels = self.root.get_image(*PATCH, X.ZPixmap, 0xFFFFFF).data
        return len(set(memoryview(pixels.encode() if isinstance(pixels, str) else pixels).cast("I")))

    def wait_for(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            assert time.monotonic() < deadline, "the window never changed"
            time.sleep(0.004)

    @contextmanager
    def running(self, command):
        """Gives the process once its board shows."""
        self.wait_for(lambda: self.colours() == 1)
        with subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL) as process:
            try:
                self.wait_for(lambda: self.colours() > 2)
                yield process
            finally:
                process.kill()

    def start_time(self, command):
        def once():
            self.wait_for(lambda: self.colours() == 1)
            before = time.monotonic()
            with self.running(command):
                return time.monotonic() - before

        return median(once() for _ in range(STARTS))

    def at_rest(self, command):
        """The share of a core, and the resident megabytes."""
        with self.running(command) as process:
            time.sleep(4)
            before = processor_seconds(process)
            time.sleep(RESTING_SECONDS)
            return (processor_seconds(process) - before) / RESTING_SECONDS, megabytes(process, "VmRSS")

    def peak_after_click(self, command):
        with self.running(command) as process:
            subprocess.run(["xdotool", "mousemove", "300", "300", "click", "1"], env=self.environment, check=True)
            time.sleep(4)
            return megabytes(process, "VmHWM")


def processor_seconds(process):
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{process.pid}/task").glob("*/schedstat")) / 1e9


def megabytes(process, field):
    return int(Path(f"/proc/{process.pid}/status").read_text().split(f"{field}:")[1].split()[0]) * 1024 / 1e6


@contextmanager
def private_desktop():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, tempfile.TemporaryDirectory() as home:
        try:
            yield Desktop(f":{server.stdout.readline().strip()}", home)
        finally:
            server.terminate()


def rows(setup):
    game = [setup.build.resolve().with_name("dist") / "minesweeper"]
    with private_desktop() as desktop:
        start, *peer_starts = (desktop.start_time(command) for command in [game, *PEERS.values()])
        (load, memory), *peer_rests = (desktop.at_rest(command) for command in [game, *PEERS.values()])
        peak = max(desktop.peak_after_click([*game, "--size", f"1000x1000x{mines}"]) for mines in (0, 200_000))

    def peers(texts):
        return "; ".join(f"{name}: {text}" for name, text in zip(PEERS, texts))

    yield Row("From start to the first board", milliseconds(start), peers(map(milliseconds, peer_starts)), "level with gnome-mines", start <= peer_starts[0])
    size = game[0].stat().st_size / 1e6
    yield Row("The program, unpacked", f"{size:.1f} MB", "", "under 39.5 MB", size < 39.5)
    yield Row("Processor at rest", f"{load:.3%}", peers(f"{load:.3%}" for load, _ in peer_rests), "none", load < 0.00005)
    yield Row("Memory at rest", f"{memory:.0f} MB", peers(f"{memory:.0f} MB" for _, memory in peer_rests), "", None)
    yield Row("Peak memory with 1000² cells, after a click", f"{peak:.0f} MB", "", "under 500 MB", peak < 500)
