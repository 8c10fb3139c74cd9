"""Runs any ONNX detector that has a card."""

from pathlib import Path
from typing import cast

import cv2
import numpy as np

from core.video.enhance import correct_colour, sharpen
from core.video.stills import Picture, resize
from core.vision.card import MAX_SIDE_PX, Card, load_card
from core.vision.detections import Detections
from core.vision.layouts import ADAPTERS, Array, Size
from core.vision.runtime import open_session, run_session
from core.vision.suppression import suppress, suppress_in_stages

FAST, THOROUGH = "fast.onnx", "thorough.onnx"
"""The shipped detectors' names in the weights folder."""

STRIDE_PX = 32
_PAD_GREY = (114, 114, 114)  # what YOLO models saw in training


class Detector:
    def __init__(self, model_path: Path, threads: int = 1, card: Card | None = None) -> None:
        """`card` stands in for the one on disk, to try other settings."""
        self.card = card or load_card(model_path)
        self._adapter = ADAPTERS[self.card.layout]
        self._session = open_session(model_path, threads)
        self._input, *others = (item.name for item in self._session.get_inputs())
        # Hugging Face's DETR exports also ask which pixels are not padding, at any resolution.
        self._mask = {"pixel_mask": np.ones((1, 64, 64), np.int64)} if others else {}
        names = [self.card.labels.get(name) for name in self.card.classes]
        self._labels = np.array([name or "" for name in names])
        self._thresholds = np.array([self.card.thresholds[n] if n else np.inf for n in names])

    def detect(
        self, picture: Picture, size: Size | None = None, min_score: float | None = None
    ) -> Detections:
        """What the picture holds, in its own pixels, best first.

        A model with a dynamic input sees it at `size` (width, height), rounded to multiples of 32.
        `min_score` replaces the card's thresholds.
        """
        height, width = picture.shape[:2]
        input_size = self._input_size(width, height, size)
        fitted, (x_scale, y_scale) = self._fit(picture, input_size)
        outputs = run_session(
            self._session, {self._input: self._adapter.feed(fitted), **self._mask}
        )
        boxes, scores = self._adapter.read(outputs, input_size)
        self._check(boxes, scores)

        floors = self._thresholds
        if min_score is not None:
            floors = np.where(np.isinf(floors), floors, min_score)
        rows, classes = np.divmod(np.flatnonzero(scores >= floors), len(floors))
        if not rows.size:
            return Detections.empty()
        boxes = np.clip(boxes[rows] / ((x_scale, y_scale) * 2), 0, (width, height) * 2)
        found = Detections(boxes, scores[rows, classes], self._labels[classes])
        if self.card.suppression == "multi-stage":
            return suppress_in_stages(found, floors[classes])
        return suppress(found, self.card.suppression_iou)

    def _input_size(self, width: int, height: int, size: Size | None) -> Size:
        if not self.card.dynamic:
            return self.card.size
        if size is None:
            scale = (self.card.size[0] * self.card.size[1] / (width * height)) ** 0.5
            return _whole_strides(width * scale), _whole_strides(height * scale)
        return _whole_strides(size[0]), _whole_strides(size[1])

    def _fit(self, picture: Picture, size: Size) -> tuple[Picture, tuple[float, float]]:
        """The picture as the model should see it, and how much it was scaled each way."""
        height, width = picture.shape[:2]
        inner = size
        if self._adapter.pads:
            scale = min(size[0] / width, size[1] / height)
            inner = max(round(width * scale), 1), max(round(height * scale), 1)
        fitted = resize(picture, inner)
        if self.card.sharpen:
            fitted = sharpen(fitted)
        if self.card.correct_colour:
            fitted = correct_colour(fitted)
        if inner != size:
            border = 0, size[1] - inner[1], 0, size[0] - inner[0]
            padded = cv2.copyMakeBorder(fitted, *border, cv2.BORDER_CONSTANT, value=_PAD_GREY)
            fitted = cast(Picture, padded)
        return fitted, (inner[0] / width, inner[1] / height)

    def _check(self, boxes: Array, scores: Array) -> None:
        """NaN is below every threshold, so unchecked it would read as an empty picture."""
        if scores.shape != (len(boxes), len(self._labels)):
            raise ValueError(f"Scores of shape {scores.shape} do not match the model's card")
        if not (np.isfinite(scores).all() and np.isfinite(boxes).all()):
            raise ValueError("The model's answer holds values that are not finite numbers")


def _whole_strides(side_px: float) -> int:
    return min(max(round(side_px / STRIDE_PX), 1) * STRIDE_PX, MAX_SIDE_PX)
