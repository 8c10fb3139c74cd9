"""Each fault that the campaign injects.

An injection is a context manager: the fault lasts while it is held. It yields the moment from
which the contact's opening is timed, or None for the moment at which it was entered.
"""

import os
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unittest.mock import patch

import cv2
import numpy as np
import psutil

from core.clock import now
from core.lease import FRAME_AGE_LIMIT_S
from tests.benchmarks.stand import INPUTS, KEYFRAME_EVERY, Stand
from tests.rigs.headless import beamwarden, eventually

QUICK_S, SLOW_S = 0.5, 1.8
DISK_SIZE = "size=4g"


@dataclass(frozen=True)
class Fault:
    name: str
    inject: Callable
    causes: str = ""  # the monitor must give one of these as its reason
    limit_s: float = QUICK_S
    fatal: bool = False  # the program has to be started again
    mute: bool = False  # the program cannot report until the fault is over


class Laptop(Stand):
    """A stand whose program has a disk and a wall clock of its own, for faults to tamper with."""

    def __enter__(self):
        self.home.mkdir()
        run("mount", "-t", "tmpfs", "-o", DISK_SIZE, "tmpfs", self.home)
        self.callback(run, "umount", "--lazy", self.home)
        self._shim, self._shift = self.folder / "clock_shift.so", self.folder / "clock_shift"
        run("cc", "-shared", "-fPIC", "-o", self._shim, Path(__file__).with_name("clock_shift.c"))
        self._shift.touch()
        self.shift_clock(0)
        return super().__enter__()

    def restart(self):
        with patch.dict(os.environ, LD_PRELOAD=str(self._shim), CLOCK_SHIFT_FILE=str(self._shift)):
            super().restart()

    def shift_clock(self, shift_s):
        with self._shift.open("r+b") as file:
            file.write(shift_s.to_bytes(8, sys.byteorder, signed=True))


def run(*command):
    subprocess.run(command, check=True)


@contextmanager
def changed(thing, **attributes):
    with patch.multiple(thing, **attributes):
        yield


def seen(effect):
    return lambda stand: changed(stand.site_camera.film, effect=effect)


def noisy(level, picture):
    noise = np.random.default_rng().integers(0, 4, picture.shape, np.uint8)
    return noise + np.uint8(level)


def moved(shift_share, turn_degrees, picture):
    height, width = picture.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), turn_degrees, 1)
    matrix[0, 2] += shift_share * width
    return cv2.warpAffine(picture, matrix, (width, height), borderMode=cv2.BORDER_REFLECT)


stalled = seen(lambda picture: None)


@contextmanager
def hung_up(stand):
    with stalled(stand):
        time.sleep(0.05)  # lets a frame that is on its way out go first
        stand.site_camera.hang_up()
        yield


def frozen(stand, clock=False):
    still = stand.site_camera.film.latest

    def effect(_picture):
        caption = time.strftime("%H:%M:%S") if clock else ""
        return cv2.putText(still.copy(), caption, (12, 28), 0, 0.8, (255, 255, 255), 2)

    return seen(effect)(stand)


@contextmanager
def frozen_h264(stand):
    camera, still = stand.laser_camera, stand.laser_camera.film.latest
    numbers = []

    def effect(_picture):
        numbers.append(camera.number)
        return still

    with changed(camera.film, effect=effect):
        first = eventually(lambda: numbers)[0]
        second_keyframe = first + -first % KEYFRAME_EVERY + KEYFRAME_EVERY
        yield eventually(lambda: camera.sent_at.get(second_keyframe))


@contextmanager
def lagging(stand):
    camera, too_late_at = stand.laser_camera, []

    def effect(picture):
        camera.behind_s = min(camera.behind_s + 0.5 / camera.fps, 3 * FRAME_AGE_LIMIT_S)
        if camera.behind_s > FRAME_AGE_LIMIT_S:
            too_late_at.append(now())
        return picture

    with changed(camera, behind_s=0.0), changed(camera.film, effect=effect):
        yield eventually(lambda: too_late_at)[0]


def victims(stand, name):
    if name in ("all", "window"):
        return stand.processes()[: None if name == "all" else 1]
    return [stand.monitor.child(name)]


@contextmanager
def suspended(name, stand, at_least_s=0.0):
    with ExitStack() as thaw:
        processes, at = victims(stand, name), now()
        for process in processes:
            process.suspend()
            thaw.callback(resume, process)
        time.sleep(at_least_s)
        yield at


def resume(process):
    with suppress(psutil.NoSuchProcess):  # the monitor has replaced it
        process.resume()


@contextmanager
def killed(name, stand):
    processes, at = victims(stand, name), now()
    for process in processes:
        process.kill()
    yield at


@contextmanager
def disk_full(stand):
    used_bytes = shutil.disk_usage(stand.home).used
    run("mount", "-o", f"remount,size={used_bytes + (1 << 20)}", stand.home)
    filler = stand.home / "filler"
    try:
        with suppress(OSError):
            filler.write_bytes(bytes(2 << 20))
        yield
    finally:
        filler.unlink()
        run("mount", "-o", f"remount,{DISK_SIZE}", stand.home)


@contextmanager
def disk_read_only(stand):
    journal = stand.home / "journal"
    run("mount", "--bind", "-o", "ro", journal, journal)
    try:
        yield
    finally:
        run("umount", "--lazy", journal)


@contextmanager
def then_stalled(stand):
    """For a fault that need not trip by itself: it must not stop the next one from tripping."""
    at = now()
    with stalled(stand):
        yield at


@contextmanager
def clock_changed(stand):
    stand.shift_clock(random.choice([-3600, 3600]))
    try:
        with then_stalled(stand) as at:
            yield at
    finally:
        stand.shift_clock(0)


def wired(name, level, stand):
    levels = list(stand.line.board.inputs)
    levels[INPUTS[name] - 1] = level
    return changed(stand.line.board, inputs=levels)


@contextmanager
def stuck(name, stand):
    with wired(name, True, stand), then_stalled(stand) as at:
        yield at


def second_copy(stand):
    home = random.choice([stand.home, stand.folder / "another home"])
    home.mkdir(exist_ok=True)
    copy = beamwarden("run", "--headless", "--site", stand.site_file, home=home)
    assert copy.returncode == 2 and "Another copy" in copy.stderr, "a second copy was let in"
    return then_stalled(stand)


@contextmanager
def starved(stand):
    """Every thread of the program gets only what two busy loops leave of one core."""
    cores = os.sched_getaffinity(0)
    threads = [thread.id for process in stand.processes() for thread in process.threads()]

    def schedule(thread, policy, allowed):
        with suppress(ProcessLookupError):
            os.sched_setaffinity(thread, allowed)
            os.sched_setscheduler(thread, policy, os.sched_param(os.sched_get_priority_min(policy)))

    with ExitStack() as relief:
        for _ in range(2):
            hog = relief.enter_context(subprocess.Popen(["sh", "-c", "while :; do :; done"]))
            relief.callback(hog.kill)
            os.sched_setaffinity(hog.pid, {max(cores)})
        for thread in threads:
            usual = os.sched_getscheduler(thread), os.sched_getaffinity(thread)
            relief.callback(schedule, thread, *usual)
        with then_stalled(stand) as at:
            for thread in threads:
                schedule(thread, os.SCHED_IDLE, {max(cores)})
            yield at


def process_faults(title, name, causes, limit_s=QUICK_S):
    whole = name in ("all", "window")
    return [
        Fault(f"{title} frozen", partial(suspended, name), causes, limit_s, mute=whole),
        Fault(f"{title} killed", partial(killed, name), causes, limit_s, fatal=whole),
    ]


FAULTS = [
    Fault("camera stalled", stalled, "stalled"),
    Fault("camera disconnected", hung_up, "camera_offline"),
    Fault("MJPEG frozen", frozen, "frozen", SLOW_S),
    Fault("MJPEG frozen, clock ticking", partial(frozen, clock=True), "frozen", SLOW_S),
    Fault("H.264 frozen", frozen_h264, "frozen"),
    Fault("stream lagging", lagging, "lagging"),
    Fault("camera at 3 fps", lambda stand: changed(stand.site_camera, fps=3), "too_slow"),
    Fault("dark", seen(lambda picture: picture // 40), "dark"),
    Fault("covered", seen(partial(noisy, 90)), "covered"),
    Fault("dazzled", seen(partial(noisy, 250)), "dazzled"),
    Fault("blurred", seen(lambda picture: cv2.GaussianBlur(picture, (0, 0), 8)), "blurred"),
    Fault("picture resized", seen(cv2.pyrDown), "resized"),
    Fault("camera knocked", seen(partial(moved, 0.08, 0)), "camera_moved"),
    Fault("camera turned", seen(partial(moved, 0, 8)), "camera_moved"),
    *process_faults("camera worker", "camera-1", "stalled"),
    *process_faults("thorough detector", "thorough", "unchecked detector_failed", SLOW_S),
    *process_faults("journal writer", "journal", "journal_silent journal_failed", SLOW_S),
    *process_faults("guardian", "guardian", "guardian_lost lease_gap"),
    *process_faults("window", "window", "window_silent", SLOW_S),
    *process_faults("all processes", "all", "lease_gap"),
    Fault(
        "sleep of 5 s",
        partial(suspended, "all", at_least_s=5),
        "lease_gap guardian_lost",
        mute=True,
    ),
    Fault("disk full", disk_full, "journal_failed", SLOW_S),
    Fault("disk read-only", disk_read_only, "journal_failed", SLOW_S),
    Fault("clock changed, camera stalled", clock_changed, "stalled"),
    Fault("second copy, camera stalled", second_copy, "stalled"),
    Fault("CPU starved, camera stalled", starved, "stalled lease_gap", mute=True),
    Fault("relay unplugged", lambda stand: changed(stand.line, cut=True), "relay_unreachable"),
    Fault(
        "relay answers wrongly",
        lambda stand: changed(stand.line, distort=lambda answer: answer[::-1]),
        "relay_unreachable",
    ),
    Fault(
        "relay ignores commands",
        lambda stand: changed(stand.line.board, linkage_mode=True),
        "relay_mismatch",
    ),
    Fault("pulse held up", lambda stand: changed(stand.line, delay_s=0.6), "relay_unreachable"),
    Fault("emergency stop", partial(wired, "emergency_stop_input", False), "emergency_stop"),
    Fault(
        "feedback stuck closed, camera stalled", partial(stuck, "feedback_input"), "relay_welded"
    ),
    Fault("laser keeps emitting, camera stalled", partial(stuck, "emission_input"), "bypass"),
]
