"""Reads a folder of pictures and label files, and reports what is wrong file by file."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from core.errors import InputError
from core.labels import Label
from core.vision.class_names import label_for
from core.vision.detections import Detections
from models.data.example import Example
from models.data.formats import MALFORMED, Entry, Mark
from models.data.pairing import pair_labels

_QUARTER_TURNS = (5, 6, 7, 8)  # EXIF orientations that swap width and height


@dataclass
class LabelledSet:
    examples: list[Example]
    problems: list[str]
    """One line for each thing that was left out, starting with its file."""


def read_set(
    folder: Path, names: Mapping[str, Label] | None = None, label_file: Path | None = None
) -> LabelledSet:
    """Every labelled picture under `folder`. `names` adds to the class names that are understood,
    and `label_file` is read in place of the folder's own.

    A picture with a faulty label is left out whole: its object would be learnt as background.
    """
    own_names = {name.casefold(): label for name, label in (names or {}).items()}

    def label_of(name: str) -> Label | None:
        return own_names.get(name.strip().casefold()) or label_for(name)

    pairing = pair_labels(folder, label_file)
    entries = pairing.labelled.values()
    examples, problems = [], list(pairing.problems)
    problems += [
        f"{file}: the class '{name}' is unknown, and is left out here and in every other file "
        f'(to use it, add --name "{name}=LABEL")'
        for name, file in {m.name: entry.file for entry in entries for m in entry.marks}.items()
        if not label_of(name)
    ]
    classes = _classes_of_each_set(entries)
    for path, entry in pairing.labelled.items():
        looked_for = classes[entry.declared] if entry.labelled is None else entry.labelled
        try:
            if labels := frozenset(filter(None, map(label_of, looked_for))):
                examples.append(_example(path, entry, labels, label_of))
        except (*MALFORMED, Image.DecompressionBombError) as error:
            problems.append(entry.problem(error))
    if not examples:
        cause = f" ({problems[0]})" if problems else ""
        raise InputError(
            f"{folder} holds no usable labelled picture{cause}. Give a folder of pictures with "
            f"VOC, COCO or YOLO (with classes.txt) labels of these classes: {', '.join(Label)}."
        )
    used = {example.path for example in examples}
    unused = [path for path in (*pairing.unlabelled, *pairing.labelled) if path not in used]
    if unused and not label_file:
        problems.append(f"{unused[0]}: no usable labels ({len(unused)} such pictures are left out)")
    return LabelledSet(examples, problems)


def _classes_of_each_set(entries: Iterable[Entry]) -> dict[tuple[str, ...], set[str]]:
    """A folder may hold several sets, each with its own list of classes. One that boxes only
    insulators says nothing about the people in its pictures, whatever another boxes."""
    classes: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for entry in entries:
        classes[entry.declared].update(entry.declared, (mark.name for mark in entry.marks))
    return classes


def _example(
    path: Path, entry: Entry, labelled: frozenset[Label], label_of: Callable[[str], Label | None]
) -> Example:
    size = _upright_size(path)
    if entry.size == size[::-1] != size:
        raise ValueError("it was labelled on its side, before the picture was turned upright")
    scale = np.tile(np.divide(size, entry.size or size), 2)
    marks = [
        Mark(label, _on_picture(np.multiply(mark.box, scale).tolist(), size), mark.ignore)
        for mark in entry.marks
        if (label := label_of(mark.name))
    ]
    original, is_copy, _ = path.stem.partition(".rf.")  # Roboflow's copies: ORIGINAL.rf.HASH
    return Example(
        path,
        size,
        objects=_detections([mark for mark in marks if not mark.ignore]),
        ignored=_detections([mark for mark in marks if mark.ignore]),
        labelled=labelled,
        group=entry.group or (original if is_copy else str(path)),
    )


def _upright_size(path: Path) -> tuple[int, int]:
    with Image.open(path) as image:
        if image.format == "TIFF":  # Pillow turns these itself
            return image.size
        turned = image.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS
        return (image.height, image.width) if turned else image.size


def _on_picture(box: list[float], size: tuple[int, int]) -> tuple[float, ...]:
    x1, x2 = (min(max(x, 0), size[0]) for x in sorted(box[::2]))
    y1, y2 = (min(max(y, 0), size[1]) for y in sorted(box[1::2]))
    if not (all(map(math.isfinite, box)) and x2 > x1 and y2 > y1):
        corners = ", ".join(f"{value:.0f}" for value in box)
        raise ValueError(f"the box {corners} is empty or outside the picture")
    return x1, y1, x2, y2


def _detections(marks: list[Mark]) -> Detections:
    return Detections([mark.box for mark in marks], [1] * len(marks), [mark.name for mark in marks])
