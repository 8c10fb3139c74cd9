"""One supervised process: how it starts, how it is known to be alive, and how it is replaced."""

import contextlib
import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from enum import Enum
from pathlib import Path

import psutil

from core import clock
from core.link import Link
from core.logs import start_log

log = logging.getLogger(__name__)

STARTING_S = 60.0  # a cold start from a slow disk, with a virus scanner reading along
HUNG_AFTER_S = 4.0  # the contact opened long before; this only decides when to replace it
RESTART_EVERY_S = 1.0
DYING_S = 1.0  # on Windows, a process that is stuck in a driver outlasts being killed
_SPAWN = multiprocessing.get_context("spawn")


class Priority(Enum):
    """As a Windows priority class, and as a nice value."""

    URGENT = "HIGH_PRIORITY_CLASS", -20
    PROMPT = "ABOVE_NORMAL_PRIORITY_CLASS", -19
    # Not lower: Windows would let any busy program starve it.
    ORDINARY = "NORMAL_PRIORITY_CLASS", 0


def take_priority(priority: Priority) -> None:
    with contextlib.suppress(psutil.AccessDenied):  # on Linux, only root may raise a priority
        windows_class, nice = priority.value
        psutil.Process().nice(getattr(psutil, windows_class) if sys.platform == "win32" else nice)
    hold_the_core(priority is Priority.URGENT)


def hold_the_core(holds: bool) -> None:
    """For brief work on this thread, which Linux would else break off for 4 ms at any nice value.

    On Windows a higher priority always does this.
    """
    if sys.platform == "linux":
        with contextlib.suppress(PermissionError):
            policy = os.SCHED_RR if holds else os.SCHED_OTHER
            os.sched_setscheduler(0, policy, os.sched_param(int(holds)))


def keep_to_share_of_cores(place: int, sharers: int) -> None:
    """Linux otherwise often queues two cameras whose frames arrive together on one core.

    Windows finds an idle core by itself, and a share there could be all slow cores or busy ones.
    """
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            cores = sorted(os.sched_getaffinity(0))
            os.sched_setaffinity(0, cores[place % len(cores) :: sharers])


class Child:
    def __init__(
        self,
        name: str,
        home: Path,
        priority: Priority,
        link: Link,
        job: Callable[[], Callable[[], None]],
        orphan_s: float = 0.0,
    ) -> None:
        """`job` makes the body for each start. It outlives its parent by `orphan_s`."""
        self.link = link
        self.restarts = 0
        self.has_failed = False  # from its death until its replacement is heard from
        self._name = name
        self._arguments = name, home, priority, orphan_s
        self._job = job
        self._supervised_at = clock.now()
        self._start()

    def receive(self) -> list[object]:
        messages = self.link.receive()
        # What comes sooner may be its predecessor's, still in the pipe.
        if messages and clock.now() - self._started_at > RESTART_EVERY_S:
            self._hung_at, self.has_failed = clock.now() + HUNG_AFTER_S, False
        return messages

    def supervise(self) -> None:
        """Call often, and after `receive`."""
        now = clock.now()
        paused_s, self._supervised_at = now - self._supervised_at, now
        if paused_s > HUNG_AFTER_S / 2:  # the laptop may have slept, and the child with it
            self._hung_at = max(self._hung_at, now + HUNG_AFTER_S)
        if now - self._started_at < RESTART_EVERY_S:
            return
        if not self._process.is_alive() or now > self._hung_at:
            log.warning("Restarting %s (exit status %s)", self._name, self._process.exitcode)
            self.end()
            self.restarts, self.has_failed = self.restarts + 1, True
            self._start()

    def wait(self, timeout_s: float) -> bool:
        """True once it has ended by itself."""
        self._process.join(timeout_s)
        return not self._process.is_alive()

    def end(self) -> None:
        self._process.kill()
        if self.wait(DYING_S):
            self._process.close()

    def _start(self) -> None:
        arguments = (self._job(), *self._arguments)
        self._process = _SPAWN.Process(target=_live, args=arguments, name=self._name, daemon=True)
        self._process.start()
        log.info("Started %s as process %s", self._name, self._process.pid)
        self._started_at = clock.now()
        self._hung_at = self._started_at + STARTING_S


def _live(
    body: Callable[[], None], name: str, home: Path, priority: Priority, orphan_s: float
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl+C, and ends us in order
    take_priority(priority)
    threading.Thread(target=_follow_parent, args=(orphan_s,), daemon=True).start()
    start_log(home, name)
    gc.freeze()  # or a full collection walks the libraries too, and holds a verdict up for 20 ms
    try:
        body()
    except Exception:
        log.exception("%s failed", name)
        sys.exit(1)


def _follow_parent(orphan_s: float) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        time.sleep(orphan_s)
        os._exit(1)
