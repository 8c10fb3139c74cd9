from dataclasses import replace

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from core.hazards import rules
from core.hazards.marks import Mark
from core.reasons import Reason
from core.site.laser import Laser
from core.site.model import Role
from tests.rigs.tracks import INSIDE, ZONE, blocks, outcome, track, view

FAR = (0, 0, 40, 30)


def beside(gap_px, width_px=30):
    """A box 100 px tall, that far to the zone's right."""
    return 600 + gap_px, 450, 600 + gap_px + width_px, 550


@pytest.mark.parametrize(
    ("label", "laser", "site"),
    [
        ("person", (["person"], []), (["person"], [])),
        ("vehicle", (["vehicle"], []), (["vehicle"], [])),
        ("animal", (["animal"], []), (["animal"], [])),
        ("aircraft", (["aircraft"], []), ([], ["aircraft"])),
        ("insulator", (["insulator"], []), ([], [])),
        ("tower", ([], ["tower"]), ([], [])),
        ("fire", ([], ["fire"]), (["fire"], [])),
        *((debris, ([], []), ([], [])) for debris in ("kite", "balloon", "nest", "sheet")),
    ],
)
def test_what_blocks(label, laser, site):
    assert outcome(track(label, confirmed=True), role="laser") == laser
    assert outcome(track(label, confirmed=True), role="site") == site


def test_rule_5_any_overlap_counts():
    assert blocks(track("vehicle", (0, 0, 1000, 1000))) == ["vehicle"]
    assert blocks(track("insulator", (598, 598, 700, 700)), role="laser") == ["insulator"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    corner=st.tuples(st.integers(0, 900), st.integers(0, 900)),
    size=st.tuples(st.integers(1, 400), st.integers(1, 400)),
    role=st.sampled_from(Role),
)
def test_rule_5_a_person_blocks_on_overlap_and_never_from_afar(corner, size, role):
    notched = ((400, 400), (600, 400), (450, 500), (600, 600), (400, 600))
    box = (*corner, corner[0] + size[0], corner[1] + size[1])
    gap_px = shapely.box(*box).distance(shapely.Polygon(notched))
    blocked = bool(blocks(track("person", box), role=role, zones=(notched,)))
    assert blocked if gap_px <= 0.4 * size[1] else not (blocked and gap_px > 1.2 * max(size))


def test_rule_5_a_person_gets_the_distance_they_cover_before_the_beam_stops():
    assert blocks(track("person", beside(82))) == ["person"]
    assert not blocks(track("person", beside(83)))
    assert blocks(track("person", beside(125)), laser=Laser(stop_time_ms=500)) == ["person"]


def test_rule_5_someone_lying_down_keeps_their_margin():
    assert blocks(track("person", (680, 500, 780, 525))) == ["person"]


@pytest.mark.parametrize(("role", "margin_px"), [("laser", 82), ("site", 41)])
def test_rule_5_the_ground_is_foreshortened_on_a_site_camera_alone(role, margin_px):
    def above(gap_px):
        return track("person", (480, 300 - gap_px, 510, 400 - gap_px))

    assert blocks(above(margin_px), role=role)
    assert not blocks(above(margin_px + 1), role=role)


def test_rule_5_a_vehicles_margin_extends_along_its_velocity():
    assert blocks(track("vehicle", beside(19, 200))) == ["vehicle"]
    assert not blocks(track("vehicle", beside(21, 200)))
    assert blocks(track("vehicle", beside(130, 200), velocity=(-300, 0))) == ["vehicle"]
    assert not blocks(track("vehicle", beside(132, 200), velocity=(-300, 0)))
    assert not blocks(track("vehicle", beside(50, 200), velocity=(300, 0)))
    assert blocks(track("vehicle", (450, 200, 550, 300), velocity=(0, 300))) == ["vehicle"]


def test_rule_5_equipment_gets_a_few_pixels_and_a_pan_adds_to_them():
    assert blocks(track("insulator", beside(4)), role="laser")
    assert not blocks(track("insulator", beside(5)), role="laser")
    assert blocks(track("insulator", beside(24)), role="laser", slack_px=20)
    assert blocks(track("person", beside(102)), role="laser", slack_px=20)


def test_rule_5_a_tight_outline_replaces_its_box():
    def diagonal(shift_px):
        points = ((540 + shift_px, 700), (700 + shift_px, 540), (710 + shift_px, 550))
        box = 540 + shift_px, 540, 710 + shift_px, 700
        reach = box[0] - 4, box[1] - 4, box[2] + 4, box[3] + 4
        return [Mark("equipment", 1.0, box, reach, outline=points)]

    assert not rules.would_block(diagonal(0), ZONE, Role.LASER)
    assert not rules.would_block(diagonal(-33), ZONE, Role.LASER)
    assert rules.would_block(diagonal(-35), ZONE, Role.LASER)


def test_a_walker_is_carried_on_between_sightings_but_not_for_ever():
    walker = track("person", beside(150), velocity=(-100, 0), due_at=20)
    assert not blocks(walker, now=10.6)
    assert blocks(walker, now=10.7) == ["person"]
    assert not blocks(replace(walker, box=beside(160)), now=15)


@pytest.mark.parametrize(
    ("label", "confirmed", "hold_s", "cause"),
    [
        ("person", True, 5, "vanished"),
        ("person", False, 0.5, "person"),
        ("insulator", True, 5, "insulator"),
    ],
)
def test_rule_6_vanishing_is_not_leaving(label, confirmed, hold_s, cause):
    lost = track(label, confirmed=confirmed)
    assert blocks(lost, role="laser", now=10.5) == [label]
    assert blocks(lost, role="laser", now=10.5 + hold_s) == [cause]
    assert not blocks(lost, role="laser", now=10.51 + hold_s)


def test_rule_6_heading_for_the_way_out_is_not_leaving():
    lost = track("person", confirmed=True, velocity=(300, 0))
    assert blocks(lost, now=15) == ["vanished"]
    assert rules.mark_of(lost, view(now=15)).box == INSIDE


def test_rule_6_someone_last_seen_outside_the_zone_has_left():
    assert not blocks(track("person", beside(10), confirmed=True), now=10.6)


@pytest.mark.parametrize(
    ("box", "outward"),
    [
        ((3, 400, 50, 500), (-0.5, 0)),
        ((400, 3, 450, 100), (0, -0.5)),
        ((950, 400, 997, 500), (0.5, 0)),
        ((400, 900, 450, 997), (0, 0.5)),
    ],
)
def test_rule_6_walking_out_of_the_picture_is_leaving(box, outward):
    whole = (((0, 0), (1000, 0), (1000, 1000), (0, 1000)),)
    leaver = track("person", box, confirmed=True, velocity=outward)
    assert not rules.has_left(leaver, view(now=10.5, zones=whole))
    assert not blocks(leaver, now=11, zones=whole)
    for velocity in ((0, 0), (-outward[0], -outward[1])):
        assert blocks(replace(leaver, velocity=velocity), now=11, zones=whole) == ["vanished"]


def test_a_lost_tower_stops_warning():
    assert outcome(track("tower", confirmed=True), role="laser", now=11) == ([], [])


def test_an_aircraft_blocks_anywhere_unless_it_is_the_target():
    assert blocks(track("aircraft", FAR), role="laser") == ["aircraft"]
    assert blocks(track("aircraft", FAR), track("kite", FAR), role="laser") == ["aircraft"]
    assert blocks(track("aircraft"), track("kite", beside(0)), role="laser") == ["aircraft"]
    assert not blocks(track("aircraft"), track("kite"), role="laser")


def test_rule_9_a_person_blocks_even_where_a_kite_is_seen_too():
    assert blocks(track("person"), track("kite"), role="laser") == ["person"]


def test_only_sustained_fire_blocks_on_the_ground():
    assert blocks(track("fire", first_seen_at=7)) == ["fire"]
    assert not blocks(track("fire", first_seen_at=7.1))
    assert not blocks(track("fire", velocity=(0, 400)))


def test_one_doubtful_glimpse_of_an_animal_does_not_block():
    assert not blocks(track("animal"))


@pytest.mark.parametrize("label", ["vehicle", "animal"])
def test_on_still_ground_a_vehicle_or_animal_from_nowhere_must_persist(label):
    late = track(label, confirmed=True, first_seen_at=7.6, sightings=6)
    assert not blocks(late, watched_since=5)
    assert blocks(late, watched_since=5.1)
    assert blocks(late, watched_since=5, role="laser")
    for change in ({"stirred": True}, {"arrived": True}, {"label": "person"}, {"seen_at": 10.1}):
        assert blocks(replace(late, **change), watched_since=5)
    assert not blocks(replace(late, seen_at=10.1, sightings=5), watched_since=5)


def test_each_zone_is_named_and_a_body_speaks_for_the_motion_in_its_zone():
    seen = view(zones=(ZONE, ((0, 0), (50, 0), (0, 50))))
    tracks = track("person"), track("motion", sudden=True), track("motion", FAR, sudden=True)
    marks, reasons, _ = rules.judge([rules.mark_of(t, seen) for t in tracks], seen, "east")
    assert reasons == (Reason("person", "east", 0), Reason("motion", "east", 1))
    assert [mark.blocking for mark in marks] == [True, False, True]


def test_the_editor_sees_what_a_half_drawn_zone_would_block():
    person, insulator = (rules.mark_of(track(label), view()) for label in ("person", "insulator"))
    bow_tie = ((400, 400), (600, 600), (600, 400), (400, 600))
    assert rules.would_block([person, insulator], bow_tie, Role.SITE) == [person]
    assert rules.would_block([replace(person, waived=True)], ZONE, Role.SITE) == []
    assert rules.would_block([person], ZONE[:2], Role.SITE) == []


def test_rule_6_stopping_short_of_the_pictures_edge_is_not_leaving():
    whole = (((0, 0), (1000, 0), (1000, 1000), (0, 1000)),)
    lost = track("person", (4, 400, 50, 500), confirmed=True, velocity=(-0.5, 0))
    assert blocks(lost, now=11, zones=whole) == ["vanished"]


def test_a_mark_is_drawn_where_its_track_has_got_to_and_only_while_it_counts():
    walker = track("person", velocity=(100, 0))
    assert rules.mark_of(walker, view(now=10.5)).box == (530, 450, 570, 550)
    assert rules.mark_of(track("person"), view(now=10.5)).box == INSIDE
    assert rules.mark_of(walker, view(now=20)) is None


def test_a_mark_outside_every_zone_is_neither_blocking_nor_waivable():
    mark = rules.mark_of(track("person", FAR), view())
    assert rules.judge([mark], view(), "east")[0] == [mark]
    assert not (mark.blocking or mark.waivable)


def test_an_aircraft_that_only_half_matches_the_target_blocks():
    half = track("kite", (480, 450, 520, 500))
    assert blocks(track("aircraft"), half, role="laser") == ["aircraft"]


def test_the_editor_judges_a_zone_from_its_third_point():
    person = rules.mark_of(track("person"), view())
    assert rules.would_block([person], ZONE[:3], Role.SITE) == [person]


@pytest.mark.parametrize("role", ["laser", "site"])
def test_a_disputed_person_waits_only_if_they_came_from_nowhere(role):
    late = track("person", unlike=True, first_seen_at=9)
    watched = {"watched_since": 5, "role": role}
    assert not blocks(late, **watched)
    assert blocks(replace(late, unlike=False), **watched)
    assert blocks(replace(late, arrived=True), **watched)
    assert blocks(replace(late, seen_at=11.5), **watched)
    assert blocks(replace(late, first_seen_at=7.5, seen_at=9), **watched)
    assert bool(blocks(replace(late, stirred=True), **watched)) == (role == "site")


def test_on_the_laser_camera_a_vehicle_from_nowhere_waits_only_if_disputed():
    late = track("vehicle", first_seen_at=9)
    assert blocks(late, role="laser", watched_since=5)
    assert not blocks(replace(late, unlike=True), role="laser", watched_since=5)


def test_a_faint_insulator_with_nothing_to_hang_from_only_warns():
    faint = track("insulator", score=0.59)
    assert outcome(faint, track("kite"), role="laser") == ([], ["insulator"])
    assert not blocks(faint, track("insulator", FAR, score=0.59), role="laser")
    assert blocks(replace(faint, score=0.6), role="laser")
    assert blocks(faint, track("kite"), track("tower", FAR, score=0.4), role="laser")
    assert blocks(faint, track("insulator", FAR, score=0.6), role="laser")


def test_a_faint_insulator_that_turns_up_late_must_persist():
    late, tower = (
        track("insulator", score=0.59, first_seen_at=7.6, sightings=6),
        track("tower", FAR),
    )
    assert not blocks(late, tower, watched_since=5, role="laser")
    assert blocks(late, tower, watched_since=5.1, role="laser")
    for change in ({"score": 0.6}, {"seen_at": 10.1}):
        assert blocks(replace(late, **change), tower, watched_since=5, role="laser")


def test_a_late_glimpse_of_a_tower_does_not_vouch_for_a_faint_insulator():
    faint, glimpse = track("insulator", score=0.3), track("tower", FAR, score=0.4, first_seen_at=9)
    assert not blocks(replace(faint, first_seen_at=5), glimpse, watched_since=5, role="laser")
