"""Runs detectors over a labelled set, as `detect` would, and sums up how they did."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from core.labels import Label
from core.video.stills import Picture
from core.vision.detections import Floats
from core.vision.merging import merge
from core.watch.stills import StillDetectors
from models.data.example import Example
from models.evaluation.mistakes import Mistakes, count_mistakes
from models.evaluation.precision import precision_curves

LOWEST_SCORE = 0.02  # lower boxes add under 0.001 to any average precision


@dataclass(frozen=True)
class Result:
    curve: Floats
    mistakes: Mistakes

    @property
    def figures(self) -> dict[str, float]:
        return {
            "ap50": round(float(self.curve.mean()), 3),
            "objects": self.mistakes.objects,
            "missed": len(self.mistakes.misses),
            "loose": self.mistakes.loose,
            "empty_pictures": self.mistakes.empty_pictures,
            "false_pictures": self.mistakes.false_pictures,
        }


def evaluate(
    detectors: StillDetectors, examples: Sequence[Example], pictures: Iterable[Picture]
) -> dict[Label, Result]:
    """A result for each label that the set shows and a detector knows."""
    cards = detectors.cards
    ranked, acted_on = [], []
    for picture in pictures:
        answers = detectors.answers(picture, LOWEST_SCORE)
        ranked.append(merge(answers, cards))
        sure = [found.above(card.thresholds) for found, card in zip(answers, cards, strict=True)]
        acted_on.append(merge(sure, cards))
    return {
        label: Result(curve, count_mistakes(label, examples, acted_on))
        for label, curve in precision_curves(examples, ranked).items()
        if any(label in card.thresholds for card in cards)
    }
