"""What a detector saw in one picture, as parallel arrays."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.labels import Label

Floats = NDArray[np.float32]

_LABELS = frozenset(Label)


@dataclass(frozen=True, init=False, eq=False)
class Detections:
    boxes: Floats
    """[N, 4] as x1, y1, x2, y2 in pixels."""
    scores: Floats
    labels: NDArray[np.str_]

    def __init__(self, boxes: ArrayLike, scores: ArrayLike, labels: ArrayLike) -> None:
        corners = np.asarray(boxes, np.float32)
        object.__setattr__(self, "boxes", corners if corners.size else corners.reshape(0, 4))
        object.__setattr__(self, "scores", np.asarray(scores, np.float32))
        object.__setattr__(self, "labels", np.asarray(labels, np.str_))
        count = self.scores.size
        shapes = (self.boxes.shape, self.scores.shape, self.labels.shape)
        if shapes != ((count, 4), (count,), (count,)):
            raise ValueError(f"Boxes, scores and labels do not match: {shapes}")
        if not (np.isfinite(self.boxes).all() and np.isfinite(self.scores).all()):
            raise ValueError("A box or a score is not a finite number")
        if unknown := set(self.labels.tolist()) - _LABELS:
            raise ValueError(f"Unknown labels: {sorted(unknown)}")

    @classmethod
    def empty(cls) -> Self:
        return cls([], [], [])

    @classmethod
    def join(cls, parts: Iterable["Detections"]) -> Self:
        columns = [(part.boxes, part.scores, part.labels) for part in parts]
        return cls(*map(np.concatenate, zip(*columns, strict=True))) if columns else cls.empty()

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: NDArray[Any] | list[int] | slice) -> Self:
        return type(self)(self.boxes[rows], self.scores[rows], self.labels[rows])

    def labelled(self, *labels: Label) -> Self:
        """Only the detections with one of these labels."""
        return self[np.array([label in labels for label in self.labels.tolist()], bool)]

    def above(self, thresholds: Mapping[Label, float], min_score: float | None = None) -> Self:
        """Only the detections that reach their label's threshold, or `min_score` in its place."""
        floors = [min_score or thresholds[label] for label in self.labels]
        return self[self.scores >= np.array(floors)]

    def shifted(self, dx: float, dy: float) -> Self:
        """From a crop's pixels to the picture's, given the crop's top left corner."""
        return type(self)(self.boxes + np.array([dx, dy, dx, dy]), self.scores, self.labels)


def areas(boxes: NDArray[Any]) -> Floats:
    sides = boxes[:, 2:] - boxes[:, :2]
    return np.asarray(sides[:, 0] * sides[:, 1], np.float32)


def intersections(a: NDArray[Any], b: NDArray[Any]) -> Floats:
    """The area that each box of `a` shares with each box of `b`, as [len(a), len(b)]."""
    sides = np.minimum(a[:, None, 2:], b[None, :, 2:]) - np.maximum(a[:, None, :2], b[None, :, :2])
    sides = np.maximum(sides, 0)
    return np.asarray(sides[..., 0] * sides[..., 1], np.float32)


def iou(a: NDArray[Any], b: NDArray[Any]) -> Floats:
    """Intersection over union of each box of `a` with each box of `b`, as [len(a), len(b)]."""
    shared = intersections(a, b)
    union = areas(a)[:, None] + areas(b)[None, :] - shared
    return np.asarray(shared / np.maximum(union, 1e-9), np.float32)
