import threading

import pytest

from core.vision.spare_time import SpareTime


def test_work_runs_on_another_thread_and_its_errors_come_back():
    spare = SpareTime()
    assert spare.run(threading.get_ident) != threading.get_ident()
    with pytest.raises(ZeroDivisionError):
        spare.run(lambda: 1 / 0)


def test_work_that_gets_no_processor_is_done_by_the_caller_from_then_on():
    spare, caller, released = SpareTime(), threading.get_ident(), threading.Event()

    def work():
        if threading.get_ident() != caller:
            released.wait()
        return threading.get_ident()

    assert spare.run(work) == caller
    released.set()
    assert spare.run(threading.get_ident) == caller
