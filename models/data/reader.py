"""Reads a folder of pictures and label files, and reports what is wrong file by file."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from os.path import commonpath
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from core.errors import InputError
from core.labels import Label
from core.vision.class_names import USUAL_NAMES
from core.vision.detections import Detections
from models.data.example import Example
from models.data.formats import MALFORMED, READERS, Entry, Mark

PICTURE_SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp"})
MAX_PICTURES = 200_000  # more than COCO; training caches about 1 MB of each
_QUARTER_TURNS = (5, 6, 7, 8)  # EXIF orientations that swap width and height


@dataclass
class LabelledSet:
    examples: list[Example] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """One line for each thing that was left out, starting with its file."""


def read_set(
    folder: Path, names: Mapping[str, Label] | None = None, label_file: Path | None = None
) -> LabelledSet:
    """Every labelled picture under `folder`. `names` adds to the class names that are understood,
    and `label_file` is read in place of the folder's own.

    A picture with a faulty label is left out whole: its object would be learnt as background.
    """
    pictures, result = _Pictures(folder), LabelledSet()
    known = USUAL_NAMES | {name.casefold(): label for name, label in (names or {}).items()}
    entries = list(
        _entries([label_file] if label_file else _files(folder), pictures, result.problems)
    )
    seen = {mark.name: path for path, entry in entries for mark in entry.marks}
    listed = {name for _, entry in entries for name in entry.declared} | seen.keys()
    result.problems += [
        f"{path}: the class '{name}' is unknown, and is left out here and in every other file"
        for name, path in seen.items()
        if name.strip().casefold() not in known
    ]
    examples: dict[Path, Example] = {}
    for path, entry in entries:
        try:
            if entry.labelled is None:
                entry = replace(entry, labelled=list(listed))
            example = _example(
                pictures.find(entry.picture_name, folder if label_file else path), entry, known
            )
            if examples.setdefault(example.path, example) is not example:
                raise ValueError("another file already labels this picture")
        except MALFORMED as error:
            result.problems.append(f"{path}: {entry.picture_name}: {error}")
    result.examples = [example for example in examples.values() if example.labelled]
    if not result.examples:
        cause = f" ({result.problems[0]})" if result.problems else ""
        raise InputError(
            f"{folder} holds no usable labelled picture{cause}. Give a folder of pictures with "
            f"VOC, COCO or YOLO (with classes.txt) labels of these classes: {', '.join(Label)}."
        )
    if not label_file and (unlabelled := sorted(set(pictures.paths) - examples.keys())):
        result.problems.append(
            f"{unlabelled[0]}: no usable labels ({len(unlabelled)} such pictures are left out)"
        )
    return result


def find_pictures(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder that holds the pictures.")
    paths = [path for path in _files(folder) if path.suffix.lower() in PICTURE_SUFFIXES]
    if len(paths) > MAX_PICTURES:
        raise InputError(f"{folder} holds over {MAX_PICTURES} pictures. Give a part of it.")
    return paths


def unlabelled_pictures(folder: Path) -> list[Path]:
    """Those that no label file speaks of, in any format."""
    pictures = _Pictures(folder)
    if not pictures.paths:
        raise InputError(f"{folder} holds no pictures. Give a folder of JPEG or PNG files.")
    named = {
        Path(e.picture_name).stem.casefold() for _, e in _entries(_files(folder), pictures, [])
    }
    return [path for path in pictures.paths if path.stem.casefold() not in named]


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.*") if not path.name.startswith("."))


class _Pictures:
    """Finds the picture that a label file means, whatever the layout, suffix or letter case."""

    def __init__(self, folder: Path) -> None:
        self.paths = find_pictures(folder)
        self.by_stem: dict[str, list[Path]] = defaultdict(list)
        for path in self.paths:
            self.by_stem[path.stem.casefold()].append(path)

    def find(self, name: str, label_file: Path) -> Path:
        def closeness(path: Path) -> tuple[bool, int, bool]:
            return (
                path.as_posix().casefold().endswith(f"/{name}".casefold()),
                len(Path(commonpath([path.absolute(), label_file.absolute()])).parts),
                path.parent.name == label_file.parent.name,  # images/val/ beside labels/val/
            )

        ranked = sorted(self.by_stem.get(Path(name).stem.casefold(), []), key=closeness)
        if not ranked:
            raise ValueError("its picture is missing")
        if len(ranked) > 1 and closeness(ranked[-1]) == closeness(ranked[-2]):
            raise ValueError(f"it could mean {ranked[-1]} or {ranked[-2]}")
        return ranked[-1]


def _entries(
    files: list[Path], pictures: _Pictures, problems: list[str]
) -> Iterator[tuple[Path, Entry]]:
    for path in files:
        suffix = path.suffix.lower()
        is_note = suffix == ".txt" and path.stem.casefold() not in pictures.by_stem
        if suffix in READERS and not is_note:
            try:
                yield from [(path, entry) for entry in READERS[suffix](path)]
            except UnicodeDecodeError:
                problems.append(f"{path}: it or its list of classes is not saved as UTF-8")
            except MALFORMED as error:
                problems.append(f"{path}: cannot be read ({type(error).__name__}: {error})")


def _example(path: Path, entry: Entry, known: Mapping[str, Label]) -> Example:
    size = _upright_size(path)
    if entry.size == size[::-1] != size:
        raise ValueError("it was labelled on its side, before its EXIF rotation")
    scale = np.tile(np.divide(size, entry.size or size), 2)
    marks = [
        Mark(known[name], _on_picture(np.multiply(mark.box, scale).tolist(), size), mark.ignore)
        for mark in entry.marks
        if (name := mark.name.strip().casefold()) in known
    ]
    looked_for = (known.get(name.strip().casefold()) for name in entry.labelled or [])
    return Example(
        path,
        size,
        objects=_detections([mark for mark in marks if not mark.ignore]),
        ignored=_detections([mark for mark in marks if mark.ignore]),
        labelled=frozenset(filter(None, looked_for)),
        # Roboflow names its augmented copies ORIGINAL.rf.HASH.
        group=entry.group or path.stem.partition(".rf.")[0],
    )


def _upright_size(path: Path) -> tuple[int, int]:
    with Image.open(path) as image:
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
