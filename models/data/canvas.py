"""One training picture under construction, with its boxes and what is known about each spot."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from core.labels import Label
from core.video.stills import Picture, resize
from core.vision.detections import Detections, Floats, areas, intersections
from models.classes import CLASSES
from models.data.cutouts import Cutout
from models.data.example import Example

CELL_PX = 8  # the finest stride, at which the loss is masked
_MIN_VISIBLE = 0.25  # of a box; a zone's crop cuts people off, so a part must still be found
_MIN_LONG_PX, _MIN_SHORT_PX = 9, 3  # anything smaller is a smudge
_STRETCH, _TILT_DEGREES, _SHEAR = 0.15, 10, 0.08  # more would leave boxes loose round their objects

Tile = tuple[int, int, int, int]
"""x1, y1, x2, y2, each a multiple of CELL_PX."""


class View(NamedTuple):
    scale: float
    focus: np.ndarray
    """The point of the example that lands near the middle of the tile."""
    turned: bool = False
    """Whether it may be turned by right angles."""


class Canvas:
    def __init__(self, side_px: int, rng: Generator) -> None:
        self._rng = rng
        self.picture: Picture = np.zeros((side_px, side_px, 3), np.uint8)
        self.objects = Detections.empty()
        self.known = np.zeros((side_px // CELL_PX, side_px // CELL_PX, len(CLASSES)), bool)
        """Whether each cell, if it has no box of a label, is known not to show one."""

    def place(self, example: Example, source: Picture, tile: Tile, view: View) -> None:
        """Fills the tile with a warped view of the example."""
        x1, y1, x2, y2 = tile
        size = np.array([x2 - x1, y2 - y1])
        matrix = self._warp(example, size, view)
        scale = abs(np.linalg.det(matrix[:, :2])) ** 0.5
        if scale * example.size[0] < 0.6 * source.shape[1]:  # warping alone would skip pixels
            width, height = (max(round(side * scale), 1) for side in example.size)
            source = resize(source, (width, height))
        from_source = matrix * [*np.divide(example.size, source.shape[1::-1]), 1]
        from_source[:, 2] += from_source[:, :2].sum(axis=1) / 2 - 0.5  # OpenCV counts from centres
        fill = self._rng.integers(256) * np.ones(3)
        self.picture[y1:y2, x1:x2] = cv2.warpAffine(
            source, from_source, size.tolist(), borderValue=fill.tolist()
        )
        self._mark(tile, example.labelled, True)
        matrix[:, 2] += x1, y1
        self._add(_moved(example.objects, matrix), _moved(example.ignored, matrix), tile)

    def _warp(self, example: Example, size: np.ndarray, view: View) -> np.ndarray:
        """The affine map from the example to a tile: flip, rotate, shear, stretch, crop, shift."""
        rng, extent = self._rng, np.array(example.size)
        tilt = rng.uniform(-1, 1, 2) * (_TILT_DEGREES, _SHEAR) * (rng.random() < 0.3)
        quarters = rng.integers(4) if view.turned else 0
        stretch = math.exp(rng.uniform(-_STRETCH, _STRETCH))
        linear = _rotation(tilt[0] + 90 * quarters) @ [
            [view.scale * stretch * rng.choice([-1, 1]), view.scale * tilt[1]],
            [0, view.scale / stretch],
        ]
        shift = linear @ (extent / 2 - view.focus) + rng.uniform(-0.3, 0.3, 2) * size
        slack = np.abs(np.abs(linear) @ extent - size) / 2  # shows no more border than it must
        return np.column_stack([linear, size / 2 + shift.clip(-slack, slack) - linear @ extent / 2])

    def _add(self, objects: Detections, ignored: Detections, tile: Tile) -> None:
        low, high = tile[:2] * 2, tile[2:] * 2
        seen = Detections(objects.boxes.clip(low, high), objects.scores, objects.labels)
        sides = seen.boxes[:, 2:] - seen.boxes[:, :2]
        kept = (
            (areas(seen.boxes) >= _MIN_VISIBLE * areas(objects.boxes))
            & (sides.max(axis=1) >= _MIN_LONG_PX)
            & (sides.min(axis=1) >= _MIN_SHORT_PX)
        )
        self.objects = Detections.join([self.objects, seen[kept]])
        # Tails and strings pass for insulators unless every kite and balloon teaches otherwise.
        for box in seen[kept].labelled(Label.KITE, Label.BALLOON).boxes:
            self._mark(box, [Label.INSULATOR], True)
        doubtful = Detections.join([ignored, seen[~kept]])
        for box, label in zip(doubtful.boxes.clip(low, high), doubtful.labels, strict=True):
            if (box[2:] > box[:2]).all():
                self._mark(box, [label], False)

    def _mark(self, box: Tile | Floats, labels: Iterable[Label], known: bool) -> None:
        x1, y1 = (int(edge // CELL_PX) for edge in box[:2])
        x2, y2 = (math.ceil(edge / CELL_PX) for edge in box[2:])
        self.known[y1:y2, x1:x2, [CLASSES.index(label) for label in labels]] = known

    def paste(self, cutout: Cutout, longest_px: float, tilt_degrees: float) -> None:
        """Puts the cut-out somewhere at random, unless it would hide another object there."""
        pixels = _turned(cutout.pixels[:, :: self._rng.choice([-1, 1])], longest_px, tilt_degrees)
        height, width = pixels.shape[:2]
        room = np.subtract(len(self.picture), (width, height))
        if min(width, height) < _MIN_SHORT_PX or room.min() <= 0:
            return
        x, y = self._rng.integers(room)
        box = np.array([[x, y, x + width, y + height]])
        if (intersections(box, self.objects.boxes) > 0.2 * areas(self.objects.boxes)).any():
            return
        behind, opacity = self.picture[y : y + height, x : x + width], pixels[..., 3:] / 255
        behind[:] = behind * (1 - opacity) + pixels[..., :3] * opacity * self._rng.uniform(0.6, 1)
        self.objects = Detections.join([self.objects, Detections(box, [1], [cutout.label])])

    def occlude(self) -> None:
        """Draws conductors or steelwork across everything."""
        rng, side = self._rng, len(self.picture)
        colour, thickness = [int(rng.integers(20, 210))] * 3, int(rng.choice([1, 1, 1, 2, 3, 5]))
        for _ in range(rng.integers(1, 6)):
            through, along = rng.uniform(0, side, 2), _rotation(rng.uniform(0, 180))[0] * 2 * side
            ends = np.array([through - along, through + along]).astype(int).tolist()
            cv2.line(self.picture, ends[0], ends[1], colour, thickness, cv2.LINE_AA)


def _rotation(degrees: float) -> np.ndarray:
    return cv2.getRotationMatrix2D((0, 0), float(degrees), 1)[:, :2]


def _moved(found: Detections, matrix: np.ndarray) -> Detections:
    """An object does not fill its box's corners, so a tilted box is sized half as an ellipse."""
    centres = found.boxes.reshape(-1, 2, 2).mean(axis=1) @ matrix[:, :2].T + matrix[:, 2]
    halves = (found.boxes[:, 2:] - found.boxes[:, :2]) / 2
    reach = (halves @ np.abs(matrix[:, :2].T) + np.sqrt(halves**2 @ matrix[:, :2].T ** 2)) / 2
    return Detections(np.hstack([centres - reach, centres + reach]), found.scores, found.labels)


def _turned(pixels: Picture, longest_px: float, degrees: float) -> Picture:
    """Rotated, scaled and trimmed to what is opaque."""
    scale = longest_px / max(pixels.shape[:2])
    size = [max(round(side * scale), 1) for side in pixels.shape[1::-1]]
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    side = math.ceil(math.hypot(*size))
    linear = _rotation(degrees)
    matrix = np.column_stack([linear, side / 2 - linear @ size / 2])
    turned = cv2.warpAffine(small, matrix, (side, side))
    x, y, width, height = cv2.boundingRect((turned[..., 3] > 64).astype(np.uint8))
    return np.asarray(turned[y : y + height, x : x + width], np.uint8)
