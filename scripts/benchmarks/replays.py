"""From the bytes of a replay to its time, 3BV, solved 3BV and clicks."""

import multiprocessing
import os
import sys
import tempfile
from pathlib import Path
from statistics import mean

import ms_toollib

from .measure import ours_on_each, peer_on_each, run
from .table import race

# The peer has no reader of RAWVF.
READERS = {
    ".avf": ms_toollib.AvfVideo,
    ".evf": ms_toollib.EvfVideo,
    ".mvf": ms_toollib.MvfVideo,
    ".rmv": ms_toollib.RmvVideo,
}


def rows(setup):
    if setup.replays:
        yield compare(setup, setup.replays)
        return
    with tempfile.TemporaryDirectory() as folder:
        run(setup.build / "examples/samples", folder)
        yield compare(setup, Path(folder))


def compare(setup, folder):
    files = [file for file in sorted(folder.iterdir()) if file.suffix.lower() in READERS and peer_can_read(file)]
    if not files:
        sys.exit(f"{folder} has no replay that ms-toollib reads")
    ours = ours_on_each(setup, files)
    peers = peer_on_each(peer_score, [load(file) for file in files])
    for file, our, peer in zip(files, ours, peers, strict=True):
        if our.answer != peer.answer:
            print(f"{file.name}: {our.answer} here, {peer.answer} in ms-toollib", file=sys.stderr)
    our_seconds, peer_seconds = (mean(one.seconds for one in side) for side in (ours, peers))
    work = f"Reading and scoring a replay, the mean of {len(files)}"
    return race(work, our_seconds, "ms-toollib", peer_seconds, factor=5)


def load(file):
    return READERS[file.suffix.lower()], file.read_bytes()


def peer_score(replay):
    reader, content = replay
    video = reader(raw_data=content)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return [video.rtime_ms, video.bbbv, video.bbbv_solved, video.left, video.right, video.double]


def peer_can_read(file):
    """Tried in a process and a folder of its own, since on some files the peer aborts and leaves a crash.log."""

    def score_in(folder, replay):
        os.chdir(folder)
        peer_score(replay)

    with tempfile.TemporaryDirectory() as folder:
        trial = multiprocessing.get_context("fork").Process(target=score_in, args=[folder, load(file)])
        trial.start()
        trial.join()
    if trial.exitcode:
        print(f"{file.name} is left out, since ms-toollib fails on it", file=sys.stderr)
    return not trial.exitcode
