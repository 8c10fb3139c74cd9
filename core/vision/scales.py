"""A still picture has no next frame, so it is looked at several times over, at different sizes."""

import math

import numpy as np

from core.video.stills import Picture
from core.vision.detections import Detections, Floats, iou
from core.vision.detector import Detector
from core.vision.merging import SAME_OBJECT_IOU

FAINTEST_SCORE = 0.03  # what one look doubts, the others may bear out
MOST_A_LOOK = 300
# An object's longer side in the input, between which a look has its full say on it.
PLAIN_SIDES_PX = 32, 260


def detect_still(
    detector: Detector, picture: Picture, min_score: float | None = None
) -> Detections:
    """Best first. `min_score` replaces the card's thresholds."""
    card = detector.card
    if not card.still_scales:
        return detector.detect(picture, min_score=min_score)
    height, width = picture.shape[:2]
    scales = np.multiply(card.still_scales, math.sqrt(math.prod(card.size) / (width * height)))
    looks = [
        _look(detector, picture, scale, min(min_score or 1, FAINTEST_SCORE), mirrored=bool(n % 2))
        for n, scale in enumerate(scales.tolist())
    ]
    found = Detections.join(
        vote([look.labelled(label) for look in looks], scales) for label in card.thresholds
    )
    found = found.above(card.thresholds, min_score)
    return found[np.argsort(-found.scores, kind="stable")]


def _look(
    detector: Detector, picture: Picture, scale: float, min_score: float, mirrored: bool
) -> Detections:
    height, width = picture.shape[:2]
    seen = np.ascontiguousarray(picture[:, ::-1]) if mirrored else picture
    found = detector.detect(seen, (round(width * scale), round(height * scale)), min_score)
    found = found[:MOST_A_LOOK]
    x1, y1, x2, y2 = found.boxes.T
    boxes = np.column_stack([width - x2, y1, width - x1, y2]) if mirrored else found.boxes
    return Detections(boxes, found.scores, found.labels)


def vote(looks: list[Detections], scales: Floats) -> Detections:
    """One label's boxes, as one box an object. Its score is the mean of all the looks', in which
    those that saw it too small or too large count for less."""
    found = Detections.join(looks)
    look_of = np.repeat(np.arange(len(looks)), [len(look) for look in looks])
    sides_px = np.outer((found.boxes[:, 2:] - found.boxes[:, :2]).max(axis=1).clip(1), scales)
    says = np.minimum(sides_px / PLAIN_SIDES_PX[0], PLAIN_SIDES_PX[1] / sides_px).clip(max=1) ** 3
    votes = found.scores * says[np.arange(len(found)), look_of]
    agree = (iou(found.boxes, found.boxes) > SAME_OBJECT_IOU) | np.eye(len(found), dtype=bool)
    waiting = np.ones(len(found), bool)
    leaders, boxes, scores = [], [], []
    for row in np.argsort(-votes):
        if waiting[row]:
            members = agree[row] & waiting
            waiting &= ~members
            best = np.zeros(len(looks))
            np.maximum.at(best, look_of[members], votes[members])
            leaders.append(row)
            boxes.append(np.average(found.boxes[members], axis=0, weights=votes[members]))
            scores.append(min(best.sum() / says[row].sum(), found.scores[members].max()))
    return Detections(boxes, scores, found.labels[leaders])
