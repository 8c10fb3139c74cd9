import pytest

from tests.rigs.tracks import blocks, track

OUTSIDE = (100, 450, 140, 550)


def mover(height_px, velocity, **facts):
    return track("motion", (500, 500, 510, 500 + height_px), velocity=velocity, **facts)


@pytest.mark.parametrize("role", ["site", "laser"])
def test_a_thing_that_appears_at_once_blocks_and_a_mere_stirring_does_not(role):
    assert blocks(track("motion", sudden=True), role=role) == ["motion"]
    assert not blocks(track("motion", foreign=True), role=role)


def test_anything_that_travels_blocks_on_a_site_camera():
    assert blocks(track("motion", arrived=True)) == ["motion"]


def test_on_the_laser_camera_it_must_come_from_outside_with_its_own_colours():
    assert blocks(track("motion", arrived=True, foreign=True, first_box=OUTSIDE), role="laser")
    assert not blocks(track("motion", arrived=True, first_box=OUTSIDE), role="laser")
    assert not blocks(track("motion", arrived=True, foreign=True), role="laser")


@pytest.mark.parametrize(
    ("height_px", "velocity", "blocked"),
    [
        (40, (0, 61), False),  # a scrap
        (40, (150, 76), False),  # a scrap in the wind
        (40, (0, 60), True),  # a walk toward the camera
        (40, (160, 80), True),  # a run across
        (40, (0, -200), True),
        (99, (0, 500), False),
        (100, (0, 500), True),  # a large thing falling
        (20, (81, 0), False),  # a distant bird
        (20, (80, 0), True),  # a distant runner
        (30, (500, 0), True),
        (14, (10, 0), False),  # a glint in foliage
        (15, (10, 0), True),
    ],
)
def test_scraps_and_birds_are_told_from_people_by_their_speed(height_px, velocity, blocked):
    assert bool(blocks(mover(height_px, velocity, arrived=True))) == blocked


def test_a_mover_gets_an_arms_reach_and_trips_on_predicted_entry():
    def beside(gap_px, width_px=40, **facts):
        return track(
            "motion", (600 + gap_px, 450, 600 + gap_px + width_px, 550), arrived=True, **facts
        )

    assert blocks(beside(48))
    assert not blocks(beside(49))
    assert blocks(beside(85, velocity=(-100, 0)))
    assert blocks(beside(14, width_px=10))
    assert not blocks(beside(15, width_px=10))


def test_coming_over_the_pictures_edge_is_coming_from_outside():
    whole = (((0, 0), (1000, 0), (1000, 1000), (0, 1000)),)
    entering = track("motion", arrived=True, foreign=True, first_box=(2, 450, 20, 550))
    assert blocks(entering, role="laser", zones=whole)


@pytest.mark.parametrize("first_box", [(3, 450, 20, 550), (450, 3, 550, 20)])
def test_starting_just_inside_the_pictures_edge_is_not_coming_from_outside(first_box):
    whole = (((0, 0), (1000, 0), (1000, 1000), (0, 1000)),)
    born = track("motion", arrived=True, foreign=True, first_box=first_box)
    assert not blocks(born, role="laser", zones=whole)
