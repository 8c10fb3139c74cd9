"""Finds a fallen worker whom no detector sees, by what has changed since they last stood."""

from collections.abc import Sequence
from functools import reduce

import cv2
import numpy as np

from core.hazards import geometry
from core.hazards.marks import Box
from core.video.stills import Picture

WIDTH_PX = 240
LEAST_CHANGE = 40  # levels in any colour: more than noise and soft shadows
SHAKEN_SHARE, NOISE_PX = 0.25, 200  # of the edges: a body hides fewer, a shake moves more
SPECK = np.ones((3, 3), np.uint8)
LEAST_PART = 0.2  # of the largest patch's area: a limb, where a smaller patch is something else


class Scene:
    """A small copy of one frame, and where its people were."""

    def __init__(self, image: Picture, people: Sequence[Box]) -> None:
        self._step = max(image.shape[1] // WIDTH_PX, 1)
        self._small = cv2.blur(image[:: self._step, :: self._step], (3, 3))
        self._people = people

    def newcomer(self, earlier: "Scene", region: Box) -> Box | None:
        """What has appeared in the region, away from the people of either scene."""
        if earlier._small.shape != self._small.shape:
            return None
        vacant, watched = (np.full(self._small.shape[:2], start) for start in (True, False))
        for box in (*earlier._people, *self._people):
            vacant[self._cells(box)] = False
        change = cv2.absdiff(self._small, earlier._small).max(axis=2)
        steps = cv2.morphologyEx(earlier._small, cv2.MORPH_GRADIENT, SPECK).max(axis=2)
        at_edges = change[vacant & (steps >= LEAST_CHANGE)]
        if np.count_nonzero(at_edges >= LEAST_CHANGE / 2) > SHAKEN_SHARE * at_edges.size + NOISE_PX:
            return None  # wind on the tripod, which would pass for one large newcomer
        watched[self._cells(region)] = True
        changed = watched & vacant & (change >= LEAST_CHANGE)
        patches = cv2.morphologyEx(changed.astype(np.uint8), cv2.MORPH_OPEN, SPECK)
        stats = cv2.connectedComponentsWithStats(patches)[2][1:]
        if not len(stats):
            return None
        parts = stats[stats[:, 4] >= LEAST_PART * stats[:, 4].max(), :4] * self._step
        return reduce(geometry.hull, [(x, y, x + w, y + h) for x, y, w, h in parts.tolist()])

    def _cells(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = (max(round(edge / self._step), 0) for edge in box)
        return slice(top, bottom), slice(left, right)
