"""Chooses the score at which the monitor acts on each label, from held-out pictures."""

from collections.abc import Sequence

import numpy as np

from core.labels import Label
from core.vision.detections import Detections
from models.data.example import Example
from models.evaluation.mistakes import count_mistakes

UNMEASURED_THRESHOLD = 0.5
_CANDIDATES = np.arange(0.2, 0.81, 0.02).round(2).tolist()
# One false find of these latches a trip, and the thorough detector catches what is missed.
_TRIPPING = (Label.PERSON, Label.VEHICLE, Label.ANIMAL)
_FALSE_PICTURE_SHARE = 0.01
_LOWEST_TRIPPING = 0.6  # falling scraps and painted clutter score up to about this
_RECALL_WEIGHT = {Label.INSULATOR: 1.5}  # no other detector knows one; more trips on kite tails
_MIN_OBJECTS = 20  # with fewer, the choice would be chance


def choose_threshold(
    label: Label, examples: Sequence[Example], found: Sequence[Detections]
) -> float | None:
    """None if the pictures hold too few of the label to tell."""
    pairs = [(e, f.labelled(label)) for e, f in zip(examples, found, strict=True)]
    pairs = [(example, answers) for example, answers in pairs if label in example.labelled]
    judged = [example for example, _ in pairs]
    if sum(len(example.objects.labelled(label)) for example in judged) < _MIN_OBJECTS:
        return None
    merits: dict[float, float] = {}
    for score in _CANDIDATES:
        answers = [every[every.scores >= score] for _, every in pairs]
        mistakes = count_mistakes(label, judged, answers)
        quiet = mistakes.false_pictures <= _FALSE_PICTURE_SHARE * mistakes.empty_pictures
        if label in _TRIPPING and quiet and score >= _LOWEST_TRIPPING:
            return float(score)
        hits = mistakes.objects - len(mistakes.misses)
        wanted = _RECALL_WEIGHT.get(label, 1) ** 2 * mistakes.objects
        merits[score] = hits / (wanted + sum(map(len, answers)))  # in proportion to the F score
    if label in _TRIPPING:  # no score was quiet enough, so the quietest
        return float(_CANDIDATES[-1])
    return max(merits, key=merits.__getitem__)
