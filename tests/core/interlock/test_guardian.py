import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager

import pytest

from core.clock import now
from core.interlock.guardian import Peers, run_guardian
from core.interlock.messages import (
    Action,
    Command,
    Heartbeat,
    Quit,
    Refusal,
    State,
    Status,
    Verdict,
)
from core.journal.events import AlarmEnded, AlarmRaised, Note
from core.link import Link
from core.reasons import Cause, Reason
from tests.rigs.relays import MODBUS, soon

PERSON = Reason(Cause.PERSON, "tripod")


class Live:
    """A guardian's own loop, on real links and a Modbus board, with this test for its peers."""

    def __init__(self, contact, window, journal, camera):
        self.contact, self.window, self.journal, self.camera = contact, window, journal, camera
        self.status = None

    def pump(self, command=None):
        self.camera.send(Verdict("tripod", now(), 0, (), checked_at=now()))
        for link in (self.window, self.journal):
            link.send(Heartbeat(now()))
        if command:
            self.window.send(Command(command, now()))
        for message in self.window.receive():
            if isinstance(message, Status):
                self.status = message
        return self.status

    def arm(self):
        """A busy machine may trip it on the way."""
        acts = (Action.ACKNOWLEDGE, Action.RESET, Action.ARM)
        assert soon(lambda: [self.pump(act) for act in acts] and self.contact.closed, 60)


@contextmanager
def live(last=None):
    with MODBUS["pulse-tcp"]() as bench, ExitStack() as links:
        ours, its = zip(*(Link.pair() for _ in range(3)), strict=True)
        for link in (*ours, *its):
            links.enter_context(closing(link))
        peers = Peers(its[0], its[1], {"tripod": its[2]})
        thread = threading.Thread(target=run_guardian, args=(bench.settings, 0.02, peers, last))
        thread.start()
        guardian = Live(bench.board.contact, *ours)
        try:
            yield guardian
        finally:
            guardian.window.send(Quit())
            thread.join()


def test_rule_1_the_contact_is_open_at_exit(monkeypatch):
    monkeypatch.setattr("core.interlock.machine.SETTLE_S", 0.1)
    with live() as guardian:
        guardian.arm()
    assert not guardian.contact.closed


def test_rule_1_a_crash_in_the_loop_opens_the_contact(armed, monkeypatch):
    monkeypatch.setattr("core.link.wait", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        armed.guardian.run()
    assert not armed.closed


def test_alarms_that_are_still_open_end_with_the_guardian(armed, monkeypatch):
    monkeypatch.setattr("core.link.wait", lambda *_: None)
    armed.says["tripod"] = {"reasons": (PERSON,)}
    armed.wait()
    armed.pipes["window"].waiting.append(Quit())
    armed.guardian.run()
    (alarm,), (ended,) = armed.told("journal", AlarmRaised), armed.told("journal", AlarmEnded)
    assert ended.alarm_id == alarm.alarm_id


@pytest.mark.parametrize(
    ("last", "trip", "alarms"),
    [
        (Status(1.0, State.PERMITTED), (Reason(Cause.GUARDIAN_LOST),), 1),
        (Status(1.0, State.TRIPPED, trip=(PERSON,), missing=frozenset({7})), (PERSON,), 0),
        (Status(1.0, State.READY), (), 0),
    ],
)
def test_a_new_guardian_takes_over_the_latch_and_never_the_permission(last, trip, alarms):
    with live(last) as guardian:
        assert soon(guardian.pump)
        assert (guardian.status.trip, guardian.status.missing) == (trip, last.missing)
        assert sum(isinstance(m, AlarmRaised) for m in guardian.journal.receive()) == alarms
    assert not guardian.contact.closures


def test_rule_8_opening_waits_for_nothing(armed):
    closed_when_told = []
    for peer in ("window", "journal"):
        armed.pipes[peer].send = lambda _: closed_when_told.append(armed.closed)
    armed.says["tripod"] = {"reasons": (PERSON,)}
    armed.wait()
    assert closed_when_told and not any(closed_when_told)


def test_the_loop_sleeps_15_ms_at_most_and_never_past_the_relays_turn(desk, monkeypatch):
    waits_ms = []

    def wait(_links, timeout_s):
        waits_ms.append(round(timeout_s * 1000))
        desk.now += max(timeout_s, 0)
        if len(waits_ms) == 9:
            desk.pipes["window"].waiting.append(Quit())

    monkeypatch.setattr("core.link.wait", wait)
    desk.guardian.run()
    assert waits_ms[2:] == [15] * 6 + [10]


def test_the_window_hears_of_a_change_at_once_and_otherwise_ten_times_a_second(desk):
    desk.wait(3)
    desk.pipes["window"].sent.clear()
    desk.wait(1)
    assert len(desk.told("window", Status)) == 8  # every fourth tick
    for action, state in ((Action.ARM, State.PERMITTED), (Action.STOP, State.READY)):
        desk.do(action)
        assert desk.status.state is state


def test_a_blocking_word_trips_though_a_clear_one_is_close_behind(armed):
    armed.pipes["tripod"].waiting.append(armed.word("tripod", reasons=(PERSON,)))
    armed.wait()
    assert armed.status.trip == (PERSON,)


def test_clear_words_that_queued_up_are_weighed_together(desk):
    desk.wait(3)
    desk.now += 0.5
    desk.wait()
    assert desk.status.state is State.READY


def test_a_trip_that_opened_nothing_has_no_response_time(desk):
    desk.relay.inputs = {"emitting": True}
    desk.wait(1)
    assert [alarm.response_s for alarm in desk.told("journal", AlarmRaised)] == [None]


def test_a_message_on_the_wrong_link_is_neither_evidence_nor_a_command(desk):
    desk.wait(3)
    desk.pipes["journal"].waiting.append(Command(Action.ARM, desk.now))
    desk.pipes["tripod"].waiting.append(Command(Action.ARM, desk.now))
    desk.pipes["window"].waiting.append(desk.word("tripod", reasons=(PERSON,)))
    desk.wait()
    assert desk.status.state is State.READY


def test_every_act_refusal_and_change_of_state_is_journalled(desk):
    desk.wait(1)
    desk.do(Action.ARM)
    desk.arm()
    desk.do(Action.ARM)
    desk.says["tripod"] = {"reasons": (PERSON,), "occupants": {7}}
    desk.wait()
    desk.says.clear()
    desk.wait()
    desk.do(Action.ACKNOWLEDGE)
    desk.do(Action.RESET, all_clear=True)
    assert [(note.kind, note.facts) for note in desk.told("journal", Note)] == [
        ("refused", {"action": "arm", "denial": "not_clear", "reasons": ["settling"]}),
        ("state", {"state": "ready", "reasons": []}),
        ("arm", {}),
        ("state", {"state": "permitted", "reasons": []}),
        ("extend", {}),
        ("state", {"state": "tripped", "reasons": ["person"]}),
        ("acknowledge", {}),
        ("reset", {"all_clear": True, "missing": 1}),
        ("state", {"state": "inhibited", "reasons": ["settling"]}),
    ]
    assert len(desk.told("window", Refusal)) == 1


def test_a_lapse_opens_the_contact_and_says_so(desk, monkeypatch):
    monkeypatch.setattr("core.interlock.machine.PERMISSION_S", 1.0)
    desk.arm()
    desk.wait(0.5)
    assert not desk.closed and desk.status.warnings == (Reason(Cause.PERMISSION_LAPSED),)


def test_the_guardian_loads_nothing_that_could_crash_or_stall_it():
    probe = "import sys, core.interlock.guardian; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, check=True).stdout
    assert not {b"av", b"cv2", b"onnxruntime", b"PySide6"} & set(loaded.split())
