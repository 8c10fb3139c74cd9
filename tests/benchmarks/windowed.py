"""Runs the real window on a site, arms it whenever it can, and reports how smoothly it drew.

python -m tests.benchmarks.windowed SITE

The end of standard input ends it. BEAMWARDEN_HOME says where its journal goes.
"""

import json
import sys
import threading
from pathlib import Path

import psutil


def main(site_file):
    import time

    import numpy as np
    from PySide6.QtCore import QTimer

    from cli.folders import WEIGHTS, home
    from core.site.file import load_site
    from gui.application import create_application
    from gui.live.launch import show_window
    from gui.live.session import Session
    from gui.picture import PictureView

    application = create_application(home())
    session = Session(WEIGHTS, home())
    window = show_window(session, load_site(Path(site_file)), None)
    window.go("monitor")
    ticks, drawn = [], []
    show_picture = PictureView.show_picture

    def counted(view, *arguments):
        drawn.append(time.time())
        show_picture(view, *arguments)

    def operate():  # straight to the station, past the guided job's steps
        station = session.station
        if not listener.is_alive():
            application.exit()
        elif station.status.state == "ready":
            station.arm()
        elif station.status.trip and not station.status.reasons:
            station.acknowledge()
            station.reset(all_clear=True)

    PictureView.show_picture = counted
    session.ticked.connect(lambda: drawn and ticks.append(time.time()))
    listener = threading.Thread(target=sys.stdin.read, daemon=True)
    listener.start()
    QTimer(window, interval=200, timeout=operate).start()
    application.exec()
    feeds = len(session.cameras)
    session.shut_down()
    gaps_ms = np.diff(ticks) * 1000
    report = {
        "first_picture_s": round(drawn[0] - psutil.Process().create_time(), 1),
        "fps_a_feed": round(len(drawn) / feeds / (drawn[-1] - drawn[0]), 1),
        "longest_tick_ms": round(gaps_ms.max()),
        "longest_at_s": round(ticks[gaps_ms.argmax()] - ticks[0], 1),
        "ticks_over_50_ms": f"{(gaps_ms > 50).sum()} of {len(gaps_ms)}",
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main(sys.argv[1])
