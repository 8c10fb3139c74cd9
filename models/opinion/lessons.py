"""Crops of bodies, and of the things that a detector takes for them."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from core.hazards import geometry
from core.hazards.marks import Box
from core.hazards.rules import BODIES
from core.labels import DEBRIS, Label
from core.video.stills import Picture, resize
from core.vision.detections import Detections
from core.watch.second_opinion import SMALLEST_PX
from models.data.cache import Cache
from models.data.example import Example
from models.data.lighting import relight

SCENERY = "scenery"
CROPS = {
    Label.PERSON: 3600,
    Label.VEHICLE: 1400,
    Label.ANIMAL: 600,
    Label.KITE: 900,
    Label.BALLOON: 900,
    Label.SHEET: 200,
    Label.NEST: 400,
    Label.FIRE: 500,
    Label.INSULATOR: 700,
    Label.TOWER: 400,
    SCENERY: 2400,
}
# A lineman who holds the kite must not pass for the kite.
CROPS_BEHIND_DEBRIS = {Label.PERSON: 1500, SCENERY: 300, Label.TOWER: 200}
LARGEST_PX = 200  # of a subject's longer side, as it is shown
HIDDEN_CHANCE, PIECE_CHANCE, TURNED_CHANCE = 0.25, 0.3, 0.08


@dataclass(frozen=True)
class Subject:
    path: Path
    box: Box  # in fractions of the picture
    kind: str
    group: str  # shared by copies of one picture
    cover: "Subject | None" = None


def choose_subjects(
    examples: Sequence[Example], weights: Sequence[float], rng: Generator
) -> list[Subject]:
    """Each kind is drawn from the pictures by their weights, however crowded each one is."""
    pools: dict[str, dict[Subject, float]] = {kind: {} for kind in CROPS}
    for example, weight in zip(examples, weights, strict=True):
        subjects = list(_subjects(example, rng))
        counts = Counter(subject.kind for subject in subjects)
        for subject in subjects:
            pools[subject.kind][subject] = weight / counts[subject.kind]
    chosen = [s for kind, count in CROPS.items() for s in _draw(pools[kind], count, rng)]
    return sorted(chosen, key=lambda subject: subject.path)


def behind_debris(subjects: Sequence[Subject], rng: Generator) -> list[Subject]:
    covers = dict.fromkeys((s for s in subjects if s.kind in DEBRIS | {Label.FIRE}), 1.0)
    covered = [
        subject
        for kind, count in CROPS_BEHIND_DEBRIS.items()
        for subject in _draw(Counter(s for s in subjects if s.kind == kind), count, rng)
    ]
    drawn = _draw(covers, len(covered), rng)
    return [replace(s, cover=cover) for s, cover in zip(covered, drawn, strict=False)]


def _draw(pool: Mapping[Subject, float], count: int, rng: Generator) -> list[Subject]:
    subjects, chances = list(pool), np.array(list(pool.values())) / sum(pool.values())
    return [subjects[n] for n in rng.choice(len(pool), count, p=chances)] if pool else []


def _subjects(example: Example, rng: Generator) -> Iterator[Subject]:
    objects = example.objects
    everyone = Detections.join([objects, example.ignored])
    bodies = everyone[np.isin(everyone.labels, list(BODIES))].boxes.tolist()
    found = list(zip(objects.boxes.tolist(), objects.labels.tolist(), strict=True))
    if example.labelled >= BODIES:
        found += [(_anywhere(example.size, rng), SCENERY) for _ in range(3)]
    for box, kind in found:
        side_px = max(geometry.sides(box))
        in_sight = geometry.grown(geometry.centre(box) * 2, 0.7 * side_px)
        is_mixed = kind not in BODIES and any(
            geometry.area(geometry.common(body, in_sight)) for body in bodies
        )
        if side_px >= SMALLEST_PX and kind in CROPS and not is_mixed:
            fractions = tuple(np.divide(box, example.size * 2).tolist())
            yield Subject(example.path, fractions, kind, example.group)


def _anywhere(size: tuple[int, int], rng: Generator) -> Box:
    side_px = rng.uniform(0.06, 0.5) * min(size)
    x, y = rng.uniform(0, np.subtract(size, side_px)).tolist()
    return x, y, x + side_px, y + side_px


def varied_crop(subject: Subject, cache: Cache, rng: Generator) -> tuple[Picture, Box]:
    """The subject amid its surroundings, farther off, in other light, and loosely boxed."""
    picture = cache.picture(subject.path)
    corners = np.reshape(subject.box, (2, 2)) * picture.shape[1::-1]
    sides = corners[1] - corners[0]
    centre, side_px = corners.mean(axis=0) + rng.normal(0, 0.05, 2) * sides, sides.max()
    if subject.kind not in BODIES and rng.random() < PIECE_CHANCE:
        centre, side_px = centre + rng.uniform(-0.25, 0.25, 2) * sides, side_px / 2
    crop = cv2.getRectSubPix(picture, (round(1.5 * side_px),) * 2, centre.tolist())
    shown_px = min(side_px, math.exp(rng.uniform(math.log(SMALLEST_PX), math.log(LARGEST_PX))))
    crop = resize(np.asarray(crop, np.uint8), (round(1.5 * shown_px),) * 2)
    if cover := subject.cover:
        _hide_part(crop, cache.picture(cover.path), rng, cover.box)
    elif rng.random() < HIDDEN_CHANCE:
        _hide_part(crop, picture, rng)
    if rng.random() < TURNED_CHANCE:  # as someone who has fallen, or hangs in a harness
        crop = np.rot90(crop)
    crop = np.ascontiguousarray(crop[:, :: rng.choice([1, -1])])
    middle = (len(crop) / 2,) * 4
    return relight(crop, rng), geometry.grown(middle, shown_px * rng.uniform(0.45, 0.56))


def _hide_part(crop: Picture, picture: Picture, rng: Generator, cover: Box | None = None) -> None:
    """Up to half of it goes behind `cover`, or any piece of `picture`, from below or one side."""
    edge = np.rot90(crop, rng.choice([0, 0, 1, 3]))
    hole = edge[round(len(crop) * rng.uniform(0.5, 0.65)) :]
    size = picture.shape[1::-1]
    piece = np.multiply(cover, size * 2).clip(0) if cover else _anywhere(size, rng)
    left, top, right, bottom = map(int, piece)
    hole[:] = resize(picture[top : bottom + 1, left : right + 1], (hole.shape[1], hole.shape[0]))
