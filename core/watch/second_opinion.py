"""Checks the thorough detector, which takes burning kites for people and steelwork for trucks."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from core.conduct.appearance import shared_appearance
from core.hazards import geometry
from core.hazards.marks import Box
from core.labels import Label
from core.video.stills import Picture
from core.vision.runtime import CheckedModel
from core.vision.tracking import Sighting

OPINION_MODEL = "opinion.onnx"
UNLIKE_A_BODY = 0.2  # the model's card gives the share of people, and of kites, below this

# Whatever is not questioned stands.
QUESTIONED = frozenset({Label.PERSON, Label.VEHICLE})  # birds in nests pass for the nest
SMALLEST_PX = 24  # the smallest that it learnt from
CERTAIN_SCORE = 0.99
MOST_QUESTIONS = 3  # a look; each takes 14 ms


class SecondOpinion:
    def __init__(self, weights: Path, threads: int = 1) -> None:
        self._appearance = shared_appearance(weights, threads)
        self._model = CheckedModel(weights / OPINION_MODEL)

    def check(
        self, image: Picture, sightings: Sequence[Sighting], near_zones: Sequence[Box]
    ) -> list[Sighting]:
        """The sightings, with those marked that look nothing like a body."""
        doubtful = sorted(
            (s for s in sightings if _is_open_to_doubt(s, near_zones)), key=lambda s: s.score
        )
        unlike = [s for s in doubtful[:MOST_QUESTIONS] if self._disputes(image, s)]
        return [replace(s, unlike=True) if s in unlike else s for s in sightings]

    def _disputes(self, image: Picture, sighting: Sighting) -> bool:
        """It must also be surer of "no" than the detector is of "yes"."""
        _, chances = self._model.run(X=self._appearance.scene(image, sighting.box)[None])
        return float(chances[0, 1]) < min(UNLIKE_A_BODY, 1 - sighting.score)


def _is_open_to_doubt(sighting: Sighting, near_zones: Sequence[Box]) -> bool:
    return (
        sighting.sure
        and sighting.label in QUESTIONED
        and sighting.score < CERTAIN_SCORE
        and max(geometry.sides(sighting.box)) >= SMALLEST_PX
        and any(geometry.covered_share(sighting.box, ground) for ground in near_zones)
    )
