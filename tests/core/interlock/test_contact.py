from functools import partial

import pytest

from core.hardware.relay import Reading
from core.hardware.simulated import Simulated
from core.interlock.contact import Contact, disagreements
from core.interlock.messages import Action, State
from core.reasons import Cause


def causes(reasons):
    return [reason.cause for reason in reasons]


def test_an_unreachable_relay_is_a_reason_and_is_tried_again(desk):
    desk.relay.plugged_in = False
    desk.wait(3)
    assert [(r.cause, r.detail) for r in desk.status.reasons] == [
        ("relay_unreachable", "unplugged")
    ]
    desk.relay.plugged_in = True
    desk.wait(3)
    assert desk.status.state is State.READY


def test_after_a_failed_request_off_is_sent_at_once(armed):
    armed.relay.plugged_in = False
    while armed.relay._connected:
        armed.wait()
    armed.relay.plugged_in = True
    armed.wait()
    assert not armed.closed and causes(armed.status.trip) == [Cause.RELAY_UNREACHABLE]


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"coil_on": False}, Cause.RELAY_MISMATCH),
        ({"contact_closed": False}, Cause.RELAY_MISMATCH),
        ({"emergency_stop": True}, Cause.EMERGENCY_STOP),
    ],
)
def test_rule_2_the_read_back_must_agree(armed, inputs, cause):
    armed.relay.inputs = inputs
    armed.wait(0.2)
    assert not armed.closed and causes(armed.status.trip) == [cause]


def test_a_coil_that_something_else_switched_on_is_switched_off(desk):
    desk.wait(3)
    desk.relay.contact.close_for()
    desk.wait(0.2)
    assert not desk.closed and desk.status.state is State.INHIBITED


@pytest.mark.parametrize(
    ("inputs", "allowed_s", "cause"),
    [({"contact_closed": True}, 0.1, Cause.RELAY_WELDED), ({"emitting": True}, 0.3, Cause.BYPASS)],
)
def test_contact_and_beam_get_time_to_stop_and_then_latch_a_fault(armed, inputs, allowed_s, cause):
    armed.relay.inputs = inputs
    armed.wait(1)
    armed.do(Action.STOP)
    armed.wait(allowed_s - 0.02)
    assert armed.status.state is State.READY
    armed.wait(0.2)
    armed.relay.inputs = {}
    armed.wait(1)
    assert causes(armed.status.trip) == [cause]


def test_a_feedback_contact_gets_time_to_close(desk):
    desk.relay.inputs = {"contact_closed": False}
    desk.wait(3)
    desk.do(Action.ARM)
    desk.wait(0.06)
    desk.relay.inputs = {"contact_closed": True}
    desk.wait(1)
    assert desk.closed


def test_the_beacon_shows_a_trip_until_it_is_acknowledged_even_across_a_reconnection(armed):
    assert not armed.relay.beacon
    for plugged_in in (False, True, False, True):
        armed.relay.plugged_in = plugged_in
        armed.wait(1)
    assert armed.relay.beacon
    armed.do(Action.ACKNOWLEDGE)
    armed.wait(0.1)
    assert not armed.relay.beacon


def test_a_siren_that_the_board_kept_on_ends_though_it_was_acknowledged_out_of_reach(armed):
    armed.relay.connect = partial(Simulated.connect, armed.relay)
    armed.says["window"] = None
    armed.wait(2)
    armed.relay.plugged_in = False
    armed.wait(0.5)
    armed.do(Action.ACKNOWLEDGE)
    assert armed.relay.beacon
    armed.relay.plugged_in = True
    armed.wait(1)
    assert not armed.relay.beacon


def test_the_siren_sounds_even_if_every_read_takes_until_the_next_is_due(desk):
    contact = Contact(desk.relay, 0.0)
    for alarm in (False, False, True):
        desk.now += 0.125
        contact.drive(False, alarm, desk.now)
    assert desk.relay.beacon


def test_no_pulse_is_sent_on_a_decision_from_before_a_pause(desk):
    contact, decided_at = Contact(desk.relay, 0.0), desk.now
    contact.drive(False, False, decided_at)
    desk.now += 0.021
    assert not contact.drive(True, False, decided_at) and not desk.closed
    assert contact.drive(True, False, desk.now) and desk.closed


@pytest.mark.parametrize("plugged_in", [True, False])
def test_shutting_down_opens_what_can_be_reached_and_never_raises(desk, plugged_in):
    contact = Contact(desk.relay, 0.0)
    for _ in range(2):
        contact.drive(True, False, desk.now)
    desk.relay.beacon, desk.relay.plugged_in = True, plugged_in
    contact.shut_down()
    assert desk.closed is desk.relay.beacon is (not plugged_in)


def test_shutting_down_before_connecting_sends_nothing(desk):
    desk.relay.beacon = True
    Contact(desk.relay, 0.0).shut_down()
    assert desk.relay.beacon


def requests(desk, duration_s, permitted=False):
    """Each call to the relay and its time in ms, when turns come just as the contact asks."""
    calls, began_at = [], desk.now

    class Spy:
        def __getattr__(self, name):
            calls.append((name, round((desk.now - began_at) * 1000)))
            return getattr(desk.relay, name)

    contact = Contact(Spy(), 0.0)
    for _ in range(50):
        desk.now = max(desk.now, contact.due_at)
        if desk.now - began_at > duration_s:
            break
        contact.drive(permitted, False, desk.now)
        desk.now += 0.001  # the request's own time
        contact.drive(permitted, False, desk.now)  # a turn that a peer's message brings on
    return calls


def test_the_lease_is_renewed_every_100_ms_and_read_back_at_once(desk):
    calls = requests(desk, 0.25, permitted=True)
    assert [name for name, _ in calls] == ["connect", "signal", *["renew", "read"] * 3]
    assert [at_ms for _, at_ms in calls] == [0, 0, 1, 1, 101, 102, 201, 202]


def test_an_open_relay_is_read_every_100_ms_and_sent_nothing_else(desk):
    assert requests(desk, 0.25)[2:] == [("read", 1), ("read", 101), ("read", 201)]


def test_a_missing_relay_is_looked_for_twice_a_second(desk):
    desk.relay.plugged_in = False
    assert requests(desk, 1.2) == [("connect", 0), ("connect", 500), ("connect", 1000)]


def test_rule_2_however_late_the_turns_come_each_renewal_is_read_back_before_the_next(desk):
    contact, renewals = Contact(desk.relay, 0.0), []
    for _ in range(5):
        desk.now += 0.125
        renewals.append(contact.drive(True, False, desk.now))
    assert renewals == [False, True, False, True, False]


def test_a_failed_request_counts_as_neither_a_renewal_nor_a_closed_contact(desk):
    contact = Contact(desk.relay, 0.0)
    for plugged_in in (True, True, False):
        desk.now, desk.relay.plugged_in = desk.now + 1, plugged_in
        assert contact.drive(True, False, desk.now) is contact.closed
    assert not contact.closed


def test_feedback_and_emission_count_only_once_their_time_is_past():
    stuck = Reading(contact_closed=True, emitting=True)
    found = [disagreements(stuck, False, since_s, 0.4) for since_s in (0.1, 0.11, 0.5, 0.51)]
    assert found == [[], *[[Cause.RELAY_WELDED]] * 2, [Cause.BYPASS, Cause.RELAY_WELDED]]
