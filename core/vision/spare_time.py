"""Runs slow work where it never keeps another thread waiting for a core, unless that starves it.

Only Linux needs this. On Windows the cameras' higher priority takes a core at once, and a lowly
thread would only lose out to other programs, or be kept to the slow cores.
"""

import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import TypeVar

from core import clock

CHECK_EVERY_S = 0.2
LEAST_CORE_SHARE = 0.35  # with less, a round of the zones would outlast the lease
INSIST_FOR_S = 20.0

Answer = TypeVar("Answer")


class SpareTime:
    """For a process that does nothing else meanwhile. An ordinary user cannot raise a priority
    again, so starved work starts afresh on the caller's thread, and may run twice."""

    def __init__(self) -> None:
        self._lowly = ThreadPoolExecutor(1, initializer=_give_way)
        self._insist_until = 0.0

    def run(self, work: Callable[[], Answer]) -> Answer:
        if clock.now() >= self._insist_until:
            attempt, used_s = self._lowly.submit(work), time.process_time()
            while not wait([attempt], CHECK_EVERY_S).done:
                before_s, used_s = used_s, time.process_time()
                if used_s - before_s < LEAST_CORE_SHARE * CHECK_EVERY_S:
                    break
            else:
                return attempt.result()
            attempt.cancel()
            self.insist()
        return work()

    def insist(self) -> None:
        """Take an ordinary share of the processor for a while."""
        self._insist_until = clock.now() + INSIST_FOR_S


def _give_way() -> None:
    if sys.platform == "linux":
        # A high nice value would not do: the thread would still finish its slice of 3 ms first.
        with suppress(OSError):  # a sandbox may refuse, and the work must still be done
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
