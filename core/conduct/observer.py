"""The costly half of watching conduct. It runs after the thorough detector, in the time left."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

import cv2
import numpy as np

from core.conduct.change import Scene
from core.conduct.judge import SMALLEST_HEAD_PX, Judge
from core.conduct.search import SAME_BODY_IOU, search, search_turned
from core.conduct.watch import Study
from core.conduct.workers import Figure
from core.hazards import geometry
from core.hazards.marks import Box
from core.labels import Label
from core.video.stills import Picture, resize
from core.vision.detections import Detections, Floats, areas
from core.vision.detector import Detector
from core.vision.suppression import suppress

SEARCH_PX = 448 * 352  # anyone large enough to judge is still plain at this size
SEARCH_MARGIN = 0.8  # of a person's height: room to walk or fall since the last look
FOLLOW_S = 5.0
MOST_FIGURES = 12
MOST_JUDGED = 3  # in one look
LYING_ADVANTAGE = 0.5
FALL_REACH = 1.2  # of their last box's length, which may have been a crouch
# Above a still's share: video gives many chances, and a false fall stops the work.
LEAST_VIDEO_VOTES = 0.4
LEAST_UNSEEN_VOTES = 0.6  # no detector vouches that it is a person at all


class Observer:
    """Follows one camera's people. It costs nothing while nobody is near enough to judge."""

    def __init__(self, detector: Detector, judge: Judge) -> None:
        self._detector, self._judge = detector, judge
        self._followed: list[tuple[float, Box]] = []
        self._calm: Scene | None = None  # the last in which nobody was lost or fallen
        self._chance = random.Random(0)  # seeded, because a replay must repeat

    def leads(self, seen_at: float, people: Sequence[Box]) -> list[Box]:
        """Where there is someone to judge, or lately was."""
        self._followed = [(at, box) for at, box in self._followed if seen_at - at <= FOLLOW_S]
        return [*filter(may_be_judged, people), *(box for _, box in self._followed)]

    def study(
        self, image: Picture, seen_at: float, people: Sequence[Box], has_time: Callable[[], bool]
    ) -> Study | None:
        """`people` were just seen by the zones' looks. One of them is judged however late it is."""
        if not (leads := self.leads(seen_at, people)):
            return None
        followed = self._followed
        rooms = [geometry.grown(box, SEARCH_MARGIN * max(geometry.sides(box))) for box in leads]
        found = search(self._detector, image, reduce(geometry.hull, rooms), SEARCH_PX)
        figures = self._figures(image, found)
        standing = [figure.box for figure in figures if figure.sure]
        if lost := _unaccounted(followed, figures):
            lying = search_turned(self._detector, image, _ground(max(lost)[1]))
            figures = self._figures(image, suppress(Detections.join([found, lying]), SAME_BODY_IOU))
        self._followed = _unaccounted(followed, figures)[:MOST_FIGURES]
        self._followed += [(seen_at, figure.box) for figure in figures if figure.sure]

        for count, row in enumerate(self._order(figures)[:MOST_JUDGED]):
            if count and not has_time():
                break
            figures[row] = self._judged(image, figures[row], LEAST_VIDEO_VOTES)
        unseen: list[Figure] | None = []
        if not any(figure.has_fallen for figure in figures):
            scene = Scene(image, standing)
            if lost:
                unseen = self._fallen_unseen(image, scene, max(lost)[1], not figures or has_time())
            else:
                self._calm = scene
        size = image.shape[1], image.shape[0]
        return Study(seen_at, size, (*figures, *(unseen or ())), skipped=unseen is None)

    def _judged(self, image: Picture, figure: Figure, least_votes: float) -> Figure:
        return replace(figure, judgement=self._judge.judge(image, figure.box, least_votes))

    def _fallen_unseen(
        self, image: Picture, scene: Scene, last_box: Box, has_time: bool
    ) -> list[Figure] | None:
        """A fallen body that has appeared near someone who vanished. None if it cannot be told."""
        if self._calm is None or not scene.lines_up_with(self._calm):
            return None
        reach = geometry.grown(last_box, FALL_REACH * max(geometry.sides(last_box)))
        box = scene.newcomer(self._calm, reach)
        if not box or not may_be_judged(box):
            return []
        if not has_time:
            return None
        unseen = Figure(box, False, clothing_colours(image, box))
        figure = self._judged(image, unseen, LEAST_UNSEEN_VOTES)
        return [figure] if figure.has_fallen else []

    def _figures(self, image: Picture, found: Detections) -> list[Figure]:
        sure_score = (1 + self._detector.card.thresholds[Label.PERSON]) / 2
        figures: list[Figure] = []
        for row in np.argsort(-areas(found.boxes)):
            box, sure = tuple(found.boxes[row].tolist()), bool(found.scores[row] >= sure_score)
            # A doubtful box, or a limb, inside someone else is not a second person.
            around = [
                f for f in figures if geometry.covered_share(box, f.box) > (0.9 if sure else 0.6)
            ]
            if may_be_judged(box) and not any(other.sure or not sure for other in around):
                figures.append(Figure(box, sure, clothing_colours(image, box)))
        return figures[:MOST_FIGURES]

    def _order(self, figures: Sequence[Figure]) -> list[int]:
        """By lot, so that nobody is passed over for long. Whoever may be lying usually wins."""
        sides = [geometry.sides(figure.box) for figure in figures]
        lots = [self._chance.random() - LYING_ADVANTAGE * (w > h) for w, h in sides]
        return sorted(range(len(figures)), key=lots.__getitem__)


def _unaccounted(
    followed: list[tuple[float, Box]], figures: list[Figure]
) -> list[tuple[float, Box]]:
    """Each sure figure accounts for the nearest of the followed, if within a body's length."""
    left = list(followed)
    for figure in figures:
        gaps = [
            math.dist(geometry.centre(box), geometry.centre(figure.box)) / max(geometry.sides(box))
            for _, box in left
        ]
        if figure.sure and min(gaps, default=1) < 1:
            del left[int(np.argmin(gaps))]
    return left


def _ground(box: Box) -> Box:
    """Where someone last seen in this box would lie."""
    x, length = geometry.centre(box)[0], max(geometry.sides(box))
    return x - 1.1 * length, box[3] - 0.6 * length, x + 1.1 * length, box[3] + 0.35 * length


def may_be_judged(box: Box) -> bool:
    """A quick test that spares the models anyone whose head is plainly too small."""
    short, long = sorted(geometry.sides(box))
    fewest_heads = 4.5 if long > 2 * short else 2  # a whole body, or head and shoulders
    return long / fewest_heads >= SMALLEST_HEAD_PX and short >= SMALLEST_HEAD_PX


def clothing_colours(image: Picture, box: Box) -> Floats:
    """A hue-saturation histogram of the middle of the box, where there is least background."""
    width, height = geometry.sides(box)
    left, top, right, bottom = map(int, geometry.grown(box, -0.2 * width, -0.15 * height))
    middle = cv2.cvtColor(resize(image[top:bottom, left:right], (32, 32)), cv2.COLOR_BGR2HSV)
    counts = cv2.calcHist([middle], [0, 1], None, [12, 4], [0, 180, 0, 256]).ravel()
    return np.asarray(counts / counts.sum(), np.float32)
