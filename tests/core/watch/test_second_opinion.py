"""The shipped second opinion, on the drawn training scene."""

from dataclasses import replace

import pytest

from cli.folders import WEIGHTS
from core.labels import Label
from core.vision.detector import THOROUGH, Detector
from core.vision.tracking import Sighting
from core.watch.second_opinion import MOST_QUESTIONS, SecondOpinion
from tests.rigs.detectors import worker_picture

EVERYWHERE = [(0, 0, 9999, 9999)]
SKY = Sighting("person", 0.9, (20, 20, 60, 100))


@pytest.fixture(scope="module")
def disputed():
    opinion, picture = SecondOpinion(WEIGHTS), worker_picture()
    return lambda *seen, near=EVERYWHERE: [s.unlike for s in opinion.check(picture, seen, near)]


def test_empty_sky_is_disputed_and_the_worker_is_not(disputed):
    found = Detector(WEIGHTS / THOROUGH).detect(worker_picture()).labelled(Label.PERSON)
    assert disputed(SKY, replace(SKY, box=tuple(found.boxes[0].tolist()))) == [True, False]


@pytest.mark.parametrize(
    "change", [{"score": 0.99}, {"label": "animal"}, {"box": (20, 20, 30, 43)}]
)
def test_the_certain_the_tiny_and_animals_are_not_questioned(disputed, change):
    assert disputed(replace(SKY, **change)) == [False]


def test_time_goes_to_the_least_certain_near_a_zone_and_the_rest_stand(disputed):
    crowd = [replace(SKY, score=0.9 - n / 100) for n in range(MOST_QUESTIONS + 1)]
    assert disputed(*crowd) == [False, *[True] * MOST_QUESTIONS]
    assert disputed(SKY, near=[(200, 200, 300, 300)]) == [False]
