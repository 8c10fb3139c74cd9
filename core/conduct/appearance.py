"""What a person looks like, as DINOv2 describes them."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

from core.hazards.marks import Box
from core.video.stills import Picture, resize
from core.vision.detections import Floats
from core.vision.runtime import CheckedModel

APPEARANCE = "appearance.onnx"
PATCH_PX = 14
PATCH_FEATURES = 384
SCENE_FEATURES = 2 * PATCH_FEATURES
FIGURE_SIZE = (10 * PATCH_PX, 16 * PATCH_PX)
FIGURE_MARGIN = 0.08  # of the box, each side: a detector's box may clip the helmet
SCENE_SIZE = (9 * PATCH_PX, 9 * PATCH_PX)
SCENE_MARGIN = 0.12  # enough to show the ladder or the floor


class AppearanceModel:
    def __init__(self, weights: Path, threads: int = 1) -> None:
        self._model = CheckedModel(weights / APPEARANCE, threads)

    def figure(self, picture: Picture, box: Box) -> Floats:
        """A row for each patch of the person, stretched to one shape, after one for the whole."""
        corners = np.reshape(box, (2, 2))
        return self._describe(picture, corners, corners[1] - corners[0], FIGURE_MARGIN, FIGURE_SIZE)

    def scene(self, picture: Picture, box: Box) -> Floats:
        """One row for the person, undistorted, with what they stand on or hang from."""
        corners = np.reshape(box, (2, 2))
        sides = np.full(2, (corners[1] - corners[0]).max())
        tokens = self._describe(picture, corners, sides, SCENE_MARGIN, SCENE_SIZE)
        return np.concatenate([tokens[0], tokens[1:].mean(axis=0)])

    def _describe(
        self, picture: Picture, corners: Floats, sides: Floats, margin: float, size: tuple[int, int]
    ) -> Floats:
        width, height = np.maximum(sides * (1 + 2 * margin), 1).astype(int).tolist()
        crop = cv2.getRectSubPix(picture, (width, height), corners.mean(axis=0).tolist())
        return self._model.run(picture=resize(np.asarray(crop, np.uint8), size)[None])[0]


shared_appearance = cache(AppearanceModel)
"""One copy a process: conduct and the second opinion both use it."""
