"""Finds a fallen worker whom no detector sees, by what has changed since they last stood."""

from collections.abc import Sequence
from functools import reduce

import cv2
import numpy as np
from numpy.typing import NDArray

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

    def lines_up_with(self, earlier: "Scene") -> bool:
        """Wind on the tripod would pass for one large newcomer."""
        if earlier._small.shape != self._small.shape:
            return False
        steps = cv2.morphologyEx(earlier._small, cv2.MORPH_GRADIENT, SPECK).max(axis=2)
        at_edges = self._change(earlier)[self._vacant(earlier) & (steps >= LEAST_CHANGE)]
        moved_px = np.count_nonzero(at_edges >= LEAST_CHANGE / 2)
        return bool(moved_px <= SHAKEN_SHARE * at_edges.size + NOISE_PX)

    def newcomer(self, earlier: "Scene", region: Box) -> Box | None:
        """What has appeared in the region since a scene that lines up with this one."""
        watched = np.full(self._small.shape[:2], False)
        watched[self._cells(region)] = True
        changed = watched & self._vacant(earlier) & (self._change(earlier) >= LEAST_CHANGE)
        patches = cv2.morphologyEx(changed.astype(np.uint8), cv2.MORPH_OPEN, SPECK)
        stats = cv2.connectedComponentsWithStats(patches)[2][1:]
        if not len(stats):
            return None
        parts = stats[stats[:, 4] >= LEAST_PART * stats[:, 4].max(), :4] * self._step
        return reduce(geometry.hull, [(x, y, x + w, y + h) for x, y, w, h in parts.tolist()])

    def _change(self, earlier: "Scene") -> NDArray[np.uint8]:
        return np.asarray(cv2.absdiff(self._small, earlier._small).max(axis=2))

    def _vacant(self, earlier: "Scene") -> NDArray[np.bool_]:
        """Away from the people of either scene."""
        vacant = np.full(self._small.shape[:2], True)
        for box in (*earlier._people, *self._people):
            vacant[self._cells(box)] = False
        return vacant

    def _cells(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = (max(round(edge / self._step), 0) for edge in box)
        return slice(top, bottom), slice(left, right)
