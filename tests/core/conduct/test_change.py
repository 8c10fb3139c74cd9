import numpy as np
import pytest

from core.conduct.change import Scene

STANDING, LYING, EVERYWHERE = (400, 100, 480, 400), (500, 340, 800, 420), (-50, -50, 2000, 2000)


def scene(*bodies, people=(), height=540):
    image = np.random.default_rng(len(bodies)).integers(140, 170, (height, 960, 3), np.uint8)
    for left, top, right, bottom in bodies:
        image[top:bottom, left:right] = 30
    return Scene(image, people)


BEFORE = scene(STANDING, people=[STANDING])


def test_a_body_that_has_appeared_is_boxed_without_the_place_that_it_left():
    pebble = (100, 100, 120, 120)
    assert scene(LYING, pebble).newcomer(BEFORE, EVERYWHERE) == pytest.approx(LYING, abs=5)


def test_nothing_is_found_when_they_walked_off_or_the_change_is_someone_known_or_far():
    assert scene().newcomer(BEFORE, EVERYWHERE) is None
    assert scene(LYING, people=[LYING]).newcomer(BEFORE, EVERYWHERE) is None
    assert scene(LYING).newcomer(BEFORE, (0, 0, 450, 540)) is None


def test_a_resized_picture_is_not_compared():
    assert scene(LYING, height=720).newcomer(BEFORE, EVERYWHERE) is None


def test_a_shaken_picture_is_not_compared():
    ground = np.random.default_rng(0).integers(0, 256, (27, 48, 3), np.uint8)
    ground = ground.repeat(20, axis=0).repeat(20, axis=1)
    earlier, later = Scene(ground, []), ground.copy()
    later[340:420, 500:800] = 0
    assert Scene(later, []).newcomer(earlier, EVERYWHERE)
    assert Scene(np.roll(later, 8, axis=1), []).newcomer(earlier, EVERYWHERE) is None
