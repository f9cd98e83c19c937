"""Measures from outside how long a window goes without answering."""

import time
from pathlib import Path

from Xlib import X, display
from Xlib.protocol.event import ClientMessage

# A program is idle once it has read and written less than this in so many seconds.
IDLE_BYTES = 200_000
IDLE_SECONDS = 5
PAUSE_SECONDS = 0.005
PATIENCE_SECONDS = 60


def bytes_moved(pid: int) -> int:
    counts = dict(line.split(": ") for line in Path(f"/proc/{pid}/io").read_text().splitlines())
    return int(counts["rchar"]) + int(counts["wchar"])


def longest_stall_until_idle(display_name: str, pid: int) -> float:
    """Pings the display's only window as a window manager would. The game answers between two frames."""
    server = display.Display(display_name)
    root = server.screen().root
    root.change_attributes(event_mask=X.SubstructureNotifyMask)
    (window,) = (child for child in root.query_tree().children if child.get_attributes().map_state == X.IsViewable)
    protocols, ping = server.intern_atom("WM_PROTOCOLS"), server.intern_atom("_NET_WM_PING")

    longest, moved, busy_at = 0.0, bytes_moved(pid), time.monotonic()
    while (sent_at := time.monotonic()) < busy_at + IDLE_SECONDS:
        window.send_event(ClientMessage(window=window, client_type=protocols, data=(32, [ping, 0, window.id, 0, 0])))
        server.flush()
        while not (server.pending_events() and server.next_event().type == X.ClientMessage):
            assert time.monotonic() < sent_at + PATIENCE_SECONDS, "the window never answered"
            time.sleep(0.001)
        longest = max(longest, time.monotonic() - sent_at)
        if bytes_moved(pid) > moved + IDLE_BYTES:
            moved, busy_at = bytes_moved(pid), time.monotonic()
        time.sleep(PAUSE_SECONDS)
    server.close()
    return longest
