from types import SimpleNamespace

import numpy as np
import pytest

from core.conduct.change import Scene
from core.conduct.observer import Observer
from core.conduct.watch import ConductWatch
from core.conduct.workers import Judgement
from core.labels import Label
from core.reasons import Cause
from core.site.conduct import Conduct
from core.site.model import Camera
from core.vision.detections import Detections

STANDING, LYING, EVERYWHERE = (400, 100, 480, 400), (500, 340, 800, 420), (-50, -50, 2000, 2000)


def scene(*bodies, people=(), height=540):
    image = np.random.default_rng(len(bodies)).integers(140, 170, (height, 960, 3), np.uint8)
    for left, top, right, bottom in bodies:
        image[top:bottom, left:right] = 30
    return Scene(image, people)


def ground(*bodies, shake_px=0):
    image = np.random.default_rng(0).integers(60, 256, (27, 48, 3), np.uint8)
    image = image.repeat(20, axis=0).repeat(20, axis=1)
    for left, top, right, bottom in bodies:
        image[top:bottom, left:right] = 0
    return np.roll(image, shake_px, axis=1)


BEFORE = scene(STANDING, people=[STANDING])


def test_a_body_that_has_appeared_is_boxed_without_the_place_that_it_left():
    pebble = (100, 100, 120, 120)
    assert scene(LYING, pebble).newcomer(BEFORE, EVERYWHERE) == pytest.approx(LYING, abs=5)


def test_nothing_is_found_when_they_walked_off_or_the_change_is_someone_known_or_far():
    assert scene().newcomer(BEFORE, EVERYWHERE) is None
    assert scene(LYING, people=[LYING]).newcomer(BEFORE, EVERYWHERE) is None
    assert scene(LYING).newcomer(BEFORE, (0, 0, 450, 540)) is None


def test_a_resized_picture_is_not_compared():
    assert not scene(LYING, height=720).lines_up_with(BEFORE)


def test_a_body_is_no_shake():
    assert Scene(ground(LYING), []).lines_up_with(Scene(ground(), []))
    assert not Scene(ground(shake_px=8), []).lines_up_with(Scene(ground(), []))


class Spotter:
    """A detector that sees one standing person in its first picture, and nobody afterwards."""

    card = SimpleNamespace(thresholds={Label.PERSON: 0.6})

    def __init__(self):
        self._boxes = [STANDING]

    def detect(self, *_):
        boxes, self._boxes = self._boxes, []
        return Detections(boxes, [1] * len(boxes), [Label.PERSON] * len(boxes))


def after_they_vanish(*pictures):
    """The causes in force after each look."""
    judge = SimpleNamespace(judge=lambda _, box, __: Judgement({Cause.FALLEN: box[1] > 300}))
    observer, watch = Observer(Spotter(), judge), ConductWatch()
    watch.configure(Camera(source="0"), Conduct())
    watch.accept(observer.study(ground(), 0.0, [(0, 0, 960, 540)], lambda: True))
    for number, picture in enumerate(pictures, 1):
        watch.accept(observer.study(picture, number / 2, [], lambda: True))
        _, blocks, warnings = watch.apply([], number / 2)
        yield " ".join(reason.cause for reason in blocks + warnings)


def test_a_shake_that_stops_the_search_for_a_vanished_worker_is_a_warning():
    shaken, still = ground(shake_px=8), ground()
    told = list(after_they_vanish(*[shaken] * 3, still, shaken, *[still] * 3))
    assert told == ["", "", *["unwatched"] * 5, ""]


def test_gusts_give_no_warning_and_the_fall_is_found_between_them():
    shaken, still = ground(LYING, shake_px=8), ground(LYING)
    told = list(after_they_vanish(shaken, shaken, still, still, shaken, still))
    assert told == [""] * 5 + ["fallen"]
