import threading
from unittest.mock import Mock

import pytest

from core.vision import runtime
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


def test_work_is_done_even_where_priorities_may_not_be_changed(monkeypatch):
    monkeypatch.setattr("os.sched_setscheduler", Mock(side_effect=PermissionError), raising=False)
    assert SpareTime().run(lambda: 7) == 7


@pytest.mark.parametrize(("platform", "on_the_caller"), [("win32", True), ("linux", False)])
def test_on_windows_models_run_at_ordinary_priority(monkeypatch, platform, on_the_caller):
    monkeypatch.setattr(runtime, "sys", Mock(platform=platform))
    monkeypatch.setattr(runtime, "_spare_time", None)
    runtime.run_models_in_spare_time()
    ran_on = runtime.run_session(Mock(run=lambda *_: [threading.get_ident()]), {})
    assert (ran_on == [threading.get_ident()]) is on_the_caller
