import time
from contextlib import closing
from functools import partial
from unittest.mock import Mock, patch

import pytest

from core.link import Link
from core.station import child as supervision
from core.station.child import Child, Priority, keep_to_share_of_cores


@pytest.fixture
def silent(tmp_path, monkeypatch):
    """A child that spoke once, and a way to move the clock."""
    clock = Mock(now=Mock(return_value=0.0))
    monkeypatch.setattr(supervision, "clock", clock)
    ours, its = Link.pair()
    with closing(ours), closing(its):
        child = Child("idle", tmp_path, Priority.ORDINARY, ours, lambda: partial(time.sleep, 600))

        def poll_after(duration_s):
            clock.now.return_value += duration_s
            child.receive()
            child.supervise()

        its.send("hello")
        poll_after(1.5)
        yield child, poll_after
        child.end()


def test_a_silent_child_is_replaced_but_not_for_the_time_that_the_laptop_slept(silent):
    child, poll_after = silent
    for duration_s in (3600, 1, 1, 1):
        poll_after(duration_s)
    assert not child.restarts
    poll_after(1.5)
    assert (child.restarts, child.has_failed) == (1, True)


@pytest.mark.timeout(30)
def test_a_child_that_will_not_die_does_not_hang_the_window(silent):
    child, _ = silent
    with patch("multiprocessing.process.BaseProcess.kill"):
        child.end()
    assert not child.wait(0)


@pytest.mark.parametrize(
    ("platform", "cores", "shares"),
    [("linux", {2, 3, 4, 5}, [[2, 5], [3], [4]]), ("linux", {1}, [[1]] * 3), ("win32", {0, 1}, [])],
)
def test_cameras_share_out_the_cores_on_linux_and_survive_a_refusal(
    monkeypatch, platform, cores, shares
):
    pin = Mock(side_effect=PermissionError)
    system = Mock(sched_getaffinity=lambda _: cores, sched_setaffinity=pin)
    monkeypatch.setattr(supervision, "os", system)
    monkeypatch.setattr(supervision, "sys", Mock(platform=platform))
    for place in range(3):
        keep_to_share_of_cores(place, 3)
    assert [call.args[1] for call in pin.call_args_list] == shares
