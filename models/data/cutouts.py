"""Objects to paste on new backgrounds: cut out of labelled pictures, or drawn."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from core.labels import Label
from core.video.stills import Picture
from core.vision.detections import Floats, intersections
from models.data.cache import STORED_SIDE_PX, Cache, shrink
from models.data.example import Example

_CUT_SIDE_PX = 128  # pasted objects are small, and GrabCut's time grows with area
_MARGIN = 0.15  # of the box, as GrabCut's sample of the background
_FILL = (0.2, 0.8)  # of the box; outside this GrabCut has lost the object or kept the background
_SPAN = 0.88  # of the box each way; with less it has lost a head or legs
# In the stored picture. GrabCut fails without some background round the box.
_MIN_SIDE_PX, _MIN_BORDER_PX = 24, 3
# Greenhouse film, mulch film, dust netting, tarpaulin and banner cloth, in BGR.
_SHEET_COLOURS = [(235, 235, 230)] * 4 + [
    (35, 32, 30),
    (70, 130, 40),
    (190, 110, 30),
    (40, 35, 190),
]


class Cutout(NamedTuple):
    label: Label
    pixels: Picture
    """[height, width, 4]: BGR and opacity."""


def whole_objects(example: Example, label: Label) -> Floats:
    """The boxes of this label that are large enough to cut out, and touch no edge or other box."""
    boxes = example.objects.boxes
    others = boxes[example.objects.labels != Label.TOWER]
    alone = (intersections(boxes, others) > 0).sum(axis=1) == 1
    scale = min(STORED_SIDE_PX / max(example.size), 1)
    borders = np.hstack([boxes[:, :2], example.size - boxes[:, 2:]])
    inside = borders.min(axis=1) * scale >= _MIN_BORDER_PX
    large = (boxes[:, 2:] - boxes[:, :2]).min(axis=1) * scale >= _MIN_SIDE_PX
    return np.asarray(boxes[alone & inside & large & (example.objects.labels == label)])


def cut_out(example: Example, box: Floats, label: Label, cache: Cache) -> Cutout | None:
    """The object in the box, or None if it cannot be told from its background."""

    def cut() -> Picture:
        picture = cache.picture(example.path)
        return _grab(picture, box * picture.shape[1] / example.size[0])

    pixels = np.array(cache.array(example.path, f"cutout {box.tolist()}", cut))
    return Cutout(label, pixels) if pixels[..., 3].any() else None


def _grab(picture: Picture, box: Floats) -> Picture:
    margin = (box[2:] - box[:2]) * _MARGIN
    left, top = np.maximum(box[:2] - margin, 0).astype(int)
    right, bottom = (box[2:] + margin).astype(int)
    crop = picture[top:bottom, left:right]
    small = np.ascontiguousarray(shrink(crop, _CUT_SIDE_PX * (1 + 2 * _MARGIN)))
    inner = (box - (left, top, left, top)) * small.shape[1] / crop.shape[1]
    x1, y1, x2, y2 = inner.round().astype(int).tolist()
    kinds = np.zeros(small.shape[:2], np.uint8)
    mixtures = np.zeros((1, 65)), np.zeros((1, 65))
    cv2.grabCut(small, kinds, (x1, y1, x2 - x1, y2 - y1), *mixtures, 2, cv2.GC_INIT_WITH_RECT)
    mask = (kinds[y1:y2, x1:x2] == cv2.GC_PR_FGD).astype(np.uint8)
    spans = min(mask.any(axis=0).mean(), mask.any(axis=1).mean())
    usable = spans >= _SPAN and _FILL[0] < mask.mean() < _FILL[1]
    return np.dstack([small[y1:y2, x1:x2], mask * np.uint8(255 * usable)])


def draw_sheet(rng: Generator) -> Cutout:
    """Film or cloth that hangs from a wire along its top edge: creased, torn and blown sideways."""
    height, width = _CUT_SIDE_PX, int(_CUT_SIDE_PX * rng.uniform(0.3, 1.2))

    def waves(rows: int, columns: int) -> np.ndarray:
        coarse = rng.standard_normal((rows, columns)).astype(np.float32)
        return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)

    down, across = np.mgrid[0 : 1 : height * 1j, -1 : 1 : width * 1j].astype(np.float32)
    sideways = across - 0.25 * down * waves(4, 1)
    breadth = np.interp(down, [0, 0.5, 1], rng.uniform([0.2, 0.3, 0.05], 0.8))
    hem = 0.8 + 0.1 * waves(1, 7) + 0.03 * waves(1, 30)
    shape = (np.abs(sideways) + 0.06 * waves(12, 4) < breadth) & (down < hem)
    creases = 0.6 * np.abs(waves(3, 10)) + 0.3 * np.abs(waves(7, 24)) + 0.15 * waves(24, 24)
    gathered = (width / 2 * (1 + 0.9 * sideways / breadth)).astype(np.float32)
    creases = cv2.remap(creases, gathered, down * (height - 1), cv2.INTER_LINEAR)[..., None]
    colour = _SHEET_COLOURS[rng.integers(len(_SHEET_COLOURS))] + rng.normal(0, 8, 3)
    shaded = colour * (0.7 + rng.uniform(0.15, 0.4) * creases) + 30 * (creases - 0.7)
    opacity = shape * np.clip(rng.uniform(0.45, 1.2) + 0.3 * creases[..., 0], 0, 1) * 255
    return Cutout(Label.SHEET, np.dstack([shaded, opacity]).clip(0, 255).astype(np.uint8))
