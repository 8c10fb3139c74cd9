"""Looks for people in part of a picture. Detectors lose someone who lies until it is turned."""

import math
from collections.abc import Callable

import numpy as np

from core.conduct.judge import SMALLEST_HEAD_PX, Judge
from core.hazards import geometry
from core.hazards.marks import Box
from core.labels import Label
from core.reasons import Cause
from core.video.stills import Picture
from core.vision.detections import Detections, iou
from core.vision.detector import Detector
from core.vision.scales import detect_still
from core.vision.suppression import suppress

FOLLOW_SCORE = 0.25  # detectors grow unsure of someone who has fallen
GROUND_PX = 448 * 192
SAME_BODY_IOU = 0.4
# The five fallen people whom the thorough detector missed in `fallen`'s training pictures scored
# 0.07 or more upright, and 0.93 or more turned.
HINT_SCORE, TURNED_SCORE = 0.05, 0.9
SHORTEST_BODY_PX = 4.5 * SMALLEST_HEAD_PX
HINT_MARGIN = 0.25  # of its length
MOST_HINTS = 2


def search(
    detector: Detector, image: Picture, region: Box, budget_px: int, turns: int = 0
) -> Detections:
    """The people in a region, seen after that many quarter turns, in the picture's own pixels."""
    whole = (0, 0, image.shape[1], image.shape[0])
    left, top, right, bottom = map(int, geometry.common(region, whole))
    if right <= left or bottom <= top:  # the camera has changed its picture's size
        return Detections.empty()
    crop = np.ascontiguousarray(np.rot90(image[top:bottom, left:right], turns))
    height, width = crop.shape[:2]
    scale = math.sqrt(budget_px / (width * height))
    size = round(width * scale), round(height * scale)
    found = detector.detect(crop, size, FOLLOW_SCORE).labelled(Label.PERSON)
    x1, y1, x2, y2 = found.boxes.T
    edges = {
        0: (x1, y1, x2, y2),
        1: (height - y2, x1, height - y1, x2),
        -1: (y1, width - x2, y2, width - x1),
    }[turns]
    return Detections(np.column_stack(edges), found.scores, found.labels).shifted(left, top)


def search_turned(detector: Detector, image: Picture, region: Box) -> Detections:
    found = Detections.join(search(detector, image, region, GROUND_PX, n) for n in (1, -1))
    return found.above(detector.card.thresholds)


def detect_with_the_fallen(
    detector: Detector, picture: Picture, min_score: float | None, judge: Callable[[], Judge]
) -> Detections:
    """As `detect_still`, with a turned look at whatever might be someone lying down."""
    thresholds = detector.card.thresholds
    faint = detect_still(detector, picture, min(min_score or 1, HINT_SCORE))
    found, people = faint.above(thresholds, min_score), faint.labelled(Label.PERSON)
    for hint in _hints(people[people.scores >= HINT_SCORE], thresholds[Label.PERSON]):
        region = geometry.grown(hint, HINT_MARGIN * max(geometry.sides(hint)))
        turned = suppress(search_turned(detector, picture, region), SAME_BODY_IOU)
        turned = turned[turned.scores >= max(TURNED_SCORE, min_score or 0)]
        body = turned[iou(turned.boxes, np.array([hint]))[:, 0] >= SAME_BODY_IOU][:1]
        if len(body) and judge().judge(picture, _boxes(body)[0]).calls.get(Cause.FALLEN):
            found = suppress(Detections.join([found, body]), detector.card.suppression_iou)
    return found


def _hints(people: Detections, threshold: float) -> list[Box]:
    """Wide bodies, large enough to judge, that are no part of anyone already found."""
    known = _boxes(people[people.scores >= threshold])
    hints: list[Box] = []
    for box in _boxes(people):
        width, height = geometry.sides(box)
        is_new = all(geometry.covered_share(box, other) < 0.5 for other in known + hints)
        if width > max(height, SHORTEST_BODY_PX) and is_new:
            hints.append(box)
    return hints[:MOST_HINTS]


def _boxes(found: Detections) -> list[Box]:
    return [tuple(box) for box in found.boxes.tolist()]
