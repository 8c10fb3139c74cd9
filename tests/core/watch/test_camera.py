from dataclasses import replace

import numpy as np
import pytest

from core.hazards import geometry
from core.site.model import Zone
from core.vision.tracking import MAX_TRACKS, Sighting
from tests.rigs import weather
from tests.rigs.watching import IN_ZONE, Watching, person, with_block

INSULATOR = (300, 200, 420, 320)
STRING = ((300, 310), (410, 200), (420, 210), (310, 320))


def test_rule_3_a_camera_with_no_zone_or_no_thorough_verdict_blocks():
    assert Watching(zones=[]).play(2)[-1] == ["no_zone"]
    assert all(Watching().play(2, sees=None))
    assert Watching().settled().play(1.2, sees=None)[-2:] == [[], ["unchecked"]]


def test_rule_3_a_detector_that_raises_blocks():
    class Broken:
        @property
        def card(self):
            raise ValueError("not a finite number")

    assert Watching(fast=Broken()).play(2)[-1] == ["detector_failed"]


def test_under_strain_clear_dates_from_the_last_frame_that_the_detector_saw():
    watching = Watching().settled()
    watching.watch.detect_every_s = 0.15
    watching.play(0.1)
    assert watching.verdict.seen_at == pytest.approx(watching.watch.overlay.seen_at - 0.1)


@pytest.mark.parametrize("role", ["site", "laser"])
def test_a_thing_that_appears_blocks_on_its_first_frame_before_any_detector(role):
    watching = Watching(role).settled()
    assert watching.play(0.1, lambda p, _: with_block(p, (530, 390, 560, 480))) == [["motion"]]
    assert [reason.cause for reason in watching.alerts[-1].reasons] == ["motion"]


def test_a_tiny_walker_that_no_detector_sees_blocks_before_the_zone_and_while_standing():
    def walking(picture, time_s):
        left = 345 + 18 * min(time_s, 3)
        return with_block(picture, (left, 440, left + 7, 460))

    watching = Watching().settled()
    assert all(watching.play(15, walking)[17:])  # they reach the zone at 1.8 s
    assert watching.verdict.occupants
    watching.change(boresight=(0.5, 0.5))
    assert watching.play(3, lambda picture, _: walking(picture, 3))[-1] == ["motion"]


def test_a_disputed_person_blocks_at_the_first_undisputed_look_and_from_then_on():
    watching, disputed = Watching("laser").settled(), [replace(person(), unlike=True)]
    watching.play(2)
    assert not any(watching.play(1, sees=disputed))
    assert watching.play(0.5, sees=[person()])[1] == ["person"]
    assert all(watching.play(1, sees=disputed))


def test_a_disputed_person_blocks_at_once_if_the_thorough_detector_starts_late():
    watching = Watching("laser")
    watching.play(5, sees=None)
    assert watching.play(1, sees=[replace(person(), unlike=True)])[1:] == [["person"]] * 9


def test_rule_6_someone_lost_in_the_zone_blocks_for_five_seconds_and_stays_missing():
    watching = Watching().settled()
    assert watching.play(3, sees=[person()])[1:] == [["person"]] * 29
    (track,) = watching.verdict.occupants
    causes = watching.play(6)
    assert all(causes[:53])
    assert causes[50] == ["vanished"]
    assert causes[-1] == []
    assert track not in watching.verdict.departed


def test_rule_6_someone_seen_walking_out_has_departed():
    watching = Watching().settled()
    watching.play(1, sees=[person()])
    occupants = watching.verdict.occupants
    causes = watching.play(4, sees=lambda t: [person(geometry.moved(IN_ZONE, 70 * t, 0))])
    assert causes[-1] == []
    assert watching.verdict.departed == occupants != frozenset()


def test_rule_6_a_zone_edit_does_not_forget_who_vanished():
    watching = Watching().settled()
    watching.play(1, sees=[person()])
    watching.change(zones=[Zone(points=((0.45, 0.5), (0.6, 0.5), (0.5, 0.9)))])
    assert watching.play(3)[-1] == ["vanished"]


def test_rule_6_moving_the_zone_away_does_not_count_as_their_leaving():
    watching = Watching().settled()
    watching.play(1, sees=[person()])
    watching.play(2)
    watching.change(zones=[Zone(points=((0, 0.5), (0.1, 0.5), (0, 0.9)))])
    assert watching.play(2)[-1] == []
    assert not watching.verdict.departed


@pytest.mark.parametrize(
    ("meanwhile", "believed"), [({}, False), ({"step": 20}, True), ({"noisy": False}, True)]
)
def test_a_still_vehicle_is_believed_at_once_after_a_gap_or_a_freeze(meanwhile, believed):
    watching = Watching().settled()
    watching.play(2, **meanwhile)
    causes = watching.play(1, sees=[Sighting("vehicle", 0.99, IN_ZONE, confirming=True)])
    assert ("vehicle" in causes[-1]) is believed


def test_a_waiver_clears_a_look_alike_but_not_a_real_person_beside_it():
    watching = Watching()
    watching.play(3, sees=[person()])
    watching.watch.annotations.waive(watching.mark("person").track)
    assert not any(
        watching.play(1, sees=[person()]) + watching.play(2) + watching.play(1, sees=[person()])
    )
    beside = person(geometry.moved(IN_ZONE, 20, 0))
    assert watching.play(1, sees=[person(), beside])[-1] == ["person"]


def test_someone_seen_walking_in_cannot_be_waived_even_after_being_lost():
    watching = Watching()
    watching.play(2.1, sees=lambda t: [person(geometry.moved(IN_ZONE, 50 * t - 100, 0))])
    watching.play(2)
    watching.play(3, sees=[person()])
    assert not watching.mark("person").waivable
    watching.watch.annotations.waive(watching.mark("person").track)
    assert watching.play(0.5, sees=[person()])[-1] == ["person"]


def test_the_boresight_must_lie_in_the_irradiation_zone():
    Watching("laser", boresight=(0.5, 0.7)).settled()
    assert Watching("laser", boresight=(0.5, 0.4)).play(2)[-1] == ["boresight"]


@pytest.fixture
def outlined():
    watching = Watching("laser")
    speckled = np.random.default_rng(0).integers(0, 255, (12, 12, 3)).repeat(10, 0).repeat(10, 1)
    watching.backdrop = with_block(watching.backdrop, INSULATOR, speckled)
    seen = [Sighting("insulator", 0.9, INSULATOR)]
    assert watching.play(2, sees=seen)[-1] == ["insulator"]
    watching.watch.annotations.outline(STRING, replaces=watching.mark("insulator").track)
    assert not any(watching.play(1, sees=seen))
    return watching


def test_an_outline_follows_the_scene_into_the_zone(outlined):
    causes = outlined.play(2, lambda p, t: weather.shifted(p, 30 * t, 0))
    assert causes[0] == []
    assert causes[-1] == ["equipment"]
    assert outlined.mark("equipment").box[0] == pytest.approx(357, abs=3)


def test_losing_an_outline_blocks_until_it_is_cleared(outlined):
    def hidden(picture, _):
        return with_block(picture, (280, 180, 440, 340), picture[100, 480])

    assert "outline_lost" in outlined.play(1.5, hidden)[-1]
    outlined.watch.annotations.clear_outlines()
    assert "outline_lost" not in outlined.play(0.1, hidden)[-1]


@pytest.mark.parametrize(("pan_px_s", "causes"), [(0, []), (40, ["insulator"])])
def test_a_faint_insulator_on_newly_seen_ground_is_not_doubted(pan_px_s, causes):
    def panning(picture, time_s):
        return weather.shifted(picture, pan_px_s * min(time_s, 1), 0)

    watching = Watching("laser").settled().settled()
    watching.play(1.5, panning)
    seen = Sighting("insulator", 0.3, IN_ZONE), Sighting("tower", 0.6, (0, 0, 99, 500))
    assert watching.play(0.3, lambda picture, _: panning(picture, 1), seen)[-1] == causes


def test_an_insulator_keeps_the_score_of_its_best_look():
    watching = Watching("laser").settled()
    watching.play(0.5, sees=[Sighting("insulator", 0.7, IN_ZONE)])
    assert watching.play(1, sees=[Sighting("insulator", 0.3, IN_ZONE)])[-1] == ["insulator"]


def test_a_flood_of_insulators_does_not_push_out_someone_who_vanished():
    watching = Watching("laser").settled()
    watching.play(0.5, sees=[person()])
    boxes = [(x, y, x + 8, y + 8) for x in range(0, 900, 20) for y in range(0, 100, 20)]
    flood = [Sighting("insulator", 0.9, box) for box in boxes]
    assert len(flood) > MAX_TRACKS
    assert watching.play(2, sees=flood)[-1] == ["vanished"]
