"""Scripted keypoint tracks: no labelled video exists for `too_close` and `unearthed`."""

from dataclasses import replace

import numpy as np
import pytest

from core.conduct.posture import ratios
from core.conduct.skeleton import Joint, bones
from core.conduct.watch import ConductWatch, Study
from core.conduct.workers import UNKNOWN, Figure, Judgement
from core.hazards.marks import Mark
from core.reasons import Cause
from core.site.conduct import Conduct
from core.site.model import Camera

SIZE = (2000, 1000)
FEET_Y = 900
# Across from the body's middle and up from the ground, in heights.
ACROSS, UP = (0.1, 0.12, 0.12, 0.06, 0.06, 0.06), (0.81, 0.63, 0.47, 0.52, 0.28, 0.04)
STANDING = np.array(
    [(0, 0.93)]
    + [(side * across, up) for across, up in zip(ACROSS, UP, strict=True) for side in (1, -1)]
)
RED, BLUE = np.eye(48, dtype=np.float32)[[3, 35]]
CAMERA = Camera(
    name="east",
    source="0",
    live_equipment=[{"points": [(0.8, 0), (0.9, 0), (0.9, 1), (0.8, 1)]}],
    earthing_point=(0.2, 0.75),
)


def figure(x, height=300, colours=RED, hand=None, **calls):
    places = STANDING * (height, -height) + (x, FEET_Y)
    if hand:
        places[Joint.LEFT_WRIST] = hand
    box = (x - 0.15 * height, FEET_Y - height, x + 0.15 * height, FEET_Y)
    judgement = Judgement(
        {Cause(call): seen for call, seen in calls.items()},
        np.column_stack([places, np.ones(len(places))]),
        (x - 40, box[1], x + 40, box[1] + 90),
    )
    return Figure(box, True, colours, judgement)


class Tripod:
    def __init__(self, **settings):
        self.watch, self.now = ConductWatch(), 100.0
        self.watch.configure(CAMERA, Conduct(**settings))

    def see(self, *figures, looks=1, marks=()):
        """The causes in force after that many looks, each with its worker."""
        for _ in range(looks):
            self.now += 0.5
            self.watch.accept(Study(self.now, SIZE, figures))
            self.marks, self.blocks, self.warnings = self.watch.apply(marks, self.now)
        return {(r.cause, r.detail) for r in self.blocks + self.warnings}


def test_a_call_must_persist_and_then_rides_out_a_flicker():
    tripod = Tripod()
    for bare in [True, False, True, True, False, False, True, True]:
        assert not tripod.see(figure(900, no_helmet=bare))
    for bare in [True, False, True, False, False]:
        assert tripod.see(figure(900, no_helmet=bare)) == {("no_helmet", "worker 1")}
    assert not tripod.see(figure(900, no_helmet=False))


def test_a_fall_blocks_and_the_rest_warn():
    tripod = Tripod()
    tripod.see(figure(900, fallen=True, no_vest=True), looks=3)
    assert [r.cause for r in tripod.blocks] == ["fallen"]
    assert [r.cause for r in tripod.warnings] == ["no_vest"]
    assert tripod.marks[0].blocking and tripod.marks[0].conduct == ("fallen", "no_vest")


def test_the_operator_is_warned_while_looks_are_skipped_but_not_for_a_hiccup():
    tripod = Tripod()

    def skip(looks):
        for _ in range(looks):
            tripod.now += 1
            tripod.watch.accept(Study(tripod.now, SIZE, (), skipped=True))
        _, blocks, warnings = tripod.watch.apply([], tripod.now)
        assert not blocks
        return [(warning.cause, warning.camera) for warning in warnings]

    assert not skip(2) and not tripod.see(figure(900), looks=2)
    assert skip(3) == [("unwatched", "east")]
    assert not tripod.see(figure(900), looks=3)
    assert skip(3)
    tripod.now += 7  # everyone has left
    assert not skip(0)


def test_a_doubtful_body_on_the_ground_is_the_worker_who_stood_there_but_nobody_far_off():
    def calls(x):
        tripod = Tripod()
        tripod.see(figure(900))
        return tripod.see(replace(figure(x, colours=BLUE, fallen=True), sure=False), looks=3)

    assert calls(1000) == {("fallen", "worker 1")}
    assert not calls(1950)


def test_a_site_chooses_its_calls():
    seen = Tripod(calls=["No_Vest"]).see(figure(900, no_helmet=True, no_vest=True), looks=3)
    assert seen == {("no_vest", "worker 1")}
    with pytest.raises(ValueError, match="no_helmet"):
        Conduct(calls=["person"])


def test_unknown_is_never_a_violation_and_an_old_call_lapses():
    tripod, hidden = Tripod(), replace(figure(1590), judgement=UNKNOWN)
    assert not tripod.see(hidden, looks=10)
    assert tripod.see(figure(1400, no_helmet=True), looks=3)
    assert tripod.see(hidden, looks=4)
    assert not tripod.see(hidden, looks=10)


def test_colours_keep_identities_through_a_crossing():
    tripod = Tripod()
    for offset in range(-330, 400, 120):  # each lands where the other last stood
        seen = tripod.see(
            figure(900 - offset / 2, colours=BLUE, no_helmet=False),
            figure(900 + offset / 2, colours=RED, no_helmet=True),
        )
    assert seen == {("no_helmet", "worker 2")}
    assert next(mark for mark in tripod.marks if mark.conduct).box[0] > 1000


def test_each_worker_has_a_reason_of_their_own_and_keeps_it_after_an_absence():
    tripod, pair = Tripod(), (figure(500, no_vest=True), figure(900, colours=BLUE, no_vest=True))
    first = tripod.see(*pair, looks=3)
    assert len(first) == 2
    assert not tripod.see(looks=20)
    assert tripod.see(*pair[::-1], looks=3) == first


@pytest.mark.parametrize("height", [200, 600])
def test_too_close_is_measured_in_the_workers_own_height(height):
    def causes(gap_heights, hand_heights=None):
        hand = hand_heights and (1600 - hand_heights * height, FEET_Y - 0.8 * height)
        worker = figure(1600 - gap_heights * height, height, hand=hand)
        return {cause for cause, _ in Tripod().see(worker, looks=3)}

    assert causes(0.7) == set()
    assert causes(0.55) == causes(0.8, hand_heights=0.4) == {"too_close", "unearthed"}


@pytest.mark.parametrize(("looks_at_work", "earthed"), [(3, False), (8, True)])
def test_work_at_the_earthing_point_must_come_first_and_take_time(looks_at_work, earthed):
    tripod = Tripod()
    tripod.see(figure(300, hand=(400, 750)), looks=looks_at_work)
    causes = {cause for cause, _ in tripod.see(figure(1500, colours=BLUE), looks=3)}
    assert causes == ({"too_close"} if earthed else {"too_close", "unearthed"})


def test_two_glimpses_of_a_hand_at_the_earthing_point_are_not_earthing():
    tripod, at_work = Tripod(), figure(300, hand=(400, 750))
    tripod.see(at_work)
    tripod.see(replace(at_work, judgement=None), looks=8)
    tripod.see(at_work)
    assert not tripod.watch.earthed


def test_a_waived_or_doubtful_figure_is_no_worker():
    bush = figure(900, fallen=True)
    assert not Tripod().see(replace(bush, sure=False), looks=6)
    assert not Tripod().see(
        bush, looks=6, marks=[Mark("person", 1, bush.box, bush.box, waived=True)]
    )


def test_the_skeleton_and_portrait_follow_the_tracked_mark():
    tripod, moved = Tripod(), figure(920).box
    tripod.see(figure(900), marks=[Mark("person", 0.9, moved, moved, track=7)])
    (mark,) = tripod.marks
    assert (mark.track, mark.keypoints[Joint.NOSE][0], mark.portrait[0]) == (7, 920, 880)
    assert {point for bone in bones(mark.keypoints) for point in bone} == set(mark.keypoints)


def test_posture_ratios_do_not_depend_on_range():
    near, far = (ratios(f.judgement.keypoints, f.box) for f in (figure(500, 800), figure(90, 150)))
    assert near == pytest.approx(far, abs=1e-5)
