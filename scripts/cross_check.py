"""cross_check.py MINEFIELD FOLDER; see scripts/cross-check."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import ms_toollib

program, folder = sys.argv[1:]
replays = [file for file in Path(folder).iterdir() if file.suffix in (".avf", ".rmv", ".mvf", ".evf", ".rawvf")]
assert replays, f"no replays in {folder}"

with tempfile.TemporaryDirectory() as scratch:
    export = f"{scratch}/export.evf"
    for replay in replays:
        subprocess.run([program, "convert", replay, export], check=True)
        before = json.loads(subprocess.check_output([program, "stats", "--json", replay]))
        video = ms_toollib.EvfVideo(export)
        video.parse()
        video.analyse()
        video.current_time = 1e9
        ours = [before["result"] == "won", before["time_ms"], before["solved_bbbv"], before["zini"]]
        ours += [before["left"], before["right"], before["double"]]
        theirs = [video.is_completed, video.rtime_ms, video.bbbv_solved, video.zini, video.left, video.right, video.double]
        assert ours == theirs, f"{replay.name}: {ours} here, {theirs} in ms-toollib"
print(f"ms-toollib agrees on {len(replays)} exports")
