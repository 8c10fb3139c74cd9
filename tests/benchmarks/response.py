"""Times frame to relay, for BeamWarden and for a peer stack, on the same cameras in one run.

python -m tests.benchmarks.response DATA [--peer yolox FILE] [--stream rtsp] [--window]

A person appears in one camera's zone. The clock runs from that frame leaving the camera to "off"
reaching the relay. DATA holds scenes/campus.mp4 and the COCO set fotl/val. The peer needs the
supervision package.
"""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import cv2
import numpy as np
import psutil

from core import clock
from core.hardware.simulators.modbus import PulseBoard
from core.hardware.simulators.server import TcpLine
from core.labels import Label
from core.station.child import Priority, take_priority
from core.video.stills import encode_jpeg
from tests.benchmarks import footage
from tests.rigs import weather
from tests.rigs.cameras import H264Encoder, MjpegCamera, RtspCamera
from tests.rigs.headless import Headless, eventually, write_site

GROUP = 25  # frames from one keyframe to the next
APPEARS_AT = 13
ZONE = ((0.38, 0.55), (0.62, 0.55), (0.62, 0.9), (0.38, 0.9))
STREAMS = {"mjpeg": (MjpegCamera, (1280, 720)), "rtsp": (RtspCamera, (1920, 1080))}


class CuedFilm:
    """Encoded beforehand, so that the camera costs the stacks under test almost nothing."""

    def __init__(self, backdrop, people, stream):
        size = backdrop.shape[1::-1]
        noise = weather.sensor_noise(np.random.default_rng(0), size)

        def group(visited):
            encode = H264Encoder(GROUP) if stream == "rtsp" else lambda p: encode_jpeg(p, 80)
            return [
                encode(noise(visited if n >= APPEARS_AT else backdrop, 0)) for n in range(GROUP)
            ]

        feet = size[0] / 2, 0.85 * size[1]
        self._empty = [group(backdrop) for _ in range(3)]
        self._visits = [group(footage.pasted(backdrop, p, *feet, size[1] / 5)[0]) for p in people]
        self._cue = self._playing = self.appears_in = None

    def cue(self, trial):
        self.appears_in, self._cue = None, self._visits[trial % len(self._visits)]

    def __call__(self, number):
        if not number % GROUP:
            self._playing = self._cue or self._empty[number // GROUP % len(self._empty)]
            self.appears_in, self._cue = number + APPEARS_AT if self._cue else self.appears_in, None
        return self._playing[number % GROUP]


@contextmanager
def headless(site_file, home):
    with Headless(site_file, home) as monitor:
        yield monitor.process, monitor.arm


@contextmanager
def self_arming(home, *module_and_arguments):
    command = [sys.executable, "-m", *map(str, module_and_arguments)]
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "BEAMWARDEN_HOME": str(home)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=environment) as process:
        yield process, lambda: None


def trial(number, camera, board, arm):
    """Milliseconds to "off"; infinite for a miss; None if it had dropped out beforehand."""
    arm()
    eventually(lambda: board.contact.closed)
    time.sleep(0.6)
    camera.film.cue(number)
    sent_at = eventually(lambda: camera.sent_at.get(camera.film.appears_in))
    time.sleep((GROUP - APPEARS_AT) / camera.fps + 0.2)
    held = [c for c in board.contact.closures if c.start < sent_at < c.end]
    if not held:
        return None
    return (held[0].end - sent_at) * 1000 if held[0].end < clock.now() else np.inf


def stays_armed(board, arm, duration_s):
    """The guardian opens on any verdict that is 250 ms old, so this bounds their ages too."""
    arm()
    eventually(lambda: board.contact.closed)
    closed_at = board.contact.closures[-1].start
    time.sleep(duration_s)
    return board.contact.closed and board.contact.closures[-1].start == closed_at


def measure(name, stack, cameras, board, trials, hold_s):
    with stack as (process, arm):
        held = "yes" if stays_armed(board, arm, hold_s) else "no"
        times_ms = [trial(n // 2, cameras[n % len(cameras)], board, arm) for n in range(trials)]
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(True)]
        memory_mb = sum(member.memory_full_info().pss for member in family) / 1e6
        busy_s = sum(sum(member.cpu_times()[:2]) for member in family)
        cores = busy_s / (time.time() - family[0].create_time())
    timed = [ms for ms in times_ms if ms is not None]
    median, p95 = np.percentile(timed, [50, 95], method="higher")
    print(
        f"| {name} | {median:.1f} | {p95:.1f} | {np.isinf(timed).sum()} of {len(timed)} "
        f"| {times_ms.count(None)} | {held} | {memory_mb:.0f} | {cores:.2f} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "--peer", nargs=2, action="append", default=[], help="yolox or yolov8, and its ONNX file"
    )
    parser.add_argument("--stream", choices=STREAMS, default="mjpeg")
    parser.add_argument("--cameras", type=int, choices=[2, 3, 4], default=2)
    parser.add_argument("--window", action="store_true", help="also with the window open")
    # A stack that takes the kite in a photograph for a person never closes its relay.
    parser.add_argument("--photograph", type=int, default=3, help="the laser camera's view")
    parser.add_argument("--trials", type=int, default=20)
    parser.add_argument("--hold", type=float, default=30, help="seconds armed before the trials")
    arguments = parser.parse_args()
    camera_kind, size = STREAMS[arguments.stream]
    campus = arguments.data / "scenes" / "campus.mp4"
    people = footage.cut_outs(campus, Label.PERSON, 3)
    sky, _ = list(footage.debris_photographs(arguments.data / "fotl/val"))[arguments.photograph]
    # A worker stands clear of the zone, near enough for their conduct to be judged all the while.
    ground = cv2.resize(footage.empty_site(campus), size)
    ground, _ = footage.pasted(ground, people[0], 0.1 * size[0], 0.9 * size[1], 0.36 * size[1])
    views = [("laser", cv2.resize(sky, size)), *[("site", ground)] * (arguments.cameras - 1)]
    films = [CuedFilm(view, people, arguments.stream) for _, view in views]

    with ExitStack() as rig:
        folder = Path(rig.enter_context(tempfile.TemporaryDirectory()))
        gc.freeze()  # a collection here would count against whichever stack was being timed
        take_priority(Priority.URGENT)  # for the devices' threads: real ones wait for no core
        line = rig.enter_context(TcpLine(PulseBoard()))
        cameras = [rig.enter_context(camera_kind(film)) for film in films]
        take_priority(Priority.ORDINARY)
        tables = {f"c{n}": (views[n][0], camera.address, ZONE) for n, camera in enumerate(cameras)}
        relay = {"driver": "modbus-pulse", "address": line.address}
        site = write_site(folder / "site.toml", tables, relay)
        stacks = {"BeamWarden, headless": headless(site, folder)}
        if arguments.window:
            stacks["BeamWarden, window open"] = self_arming(
                folder, "tests.benchmarks.windowed", site
            )
        for layout, model in arguments.peer:
            peer = "tests.benchmarks.peer", site, model, layout
            stacks[f"Peer, {Path(model).name}"] = self_arming(folder, *peer)
        print("| Stack | Median ms | p95 ms | Missed | Dropped out | Held | Memory MB | Cores |")
        for name, stack in stacks.items():
            measure(name, stack, cameras, line.board, arguments.trials, arguments.hold)


if __name__ == "__main__":
    main()
