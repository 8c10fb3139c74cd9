"""Label files as their tools write them: COCO, VOC (LabelImg), YOLO and Supervisely."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple
from xml.etree import ElementTree

import yaml

_NAME_FILES = ("classes.txt", "obj.names", "classes.names", "data.yaml", "dataset.yaml")
_NAME_FILE_LEVELS = 3  # exports keep the names above train/labels/
_CORNERS = ("xmin", "ymin", "xmax", "ymax")


class Mark(NamedTuple):
    name: str
    box: tuple[float, ...]
    ignore: bool = False


@dataclass
class Entry:
    """What a label file says about one picture."""

    file: Path
    picture_name: str
    marks: list[Mark]
    size: tuple[float, float] | None = None
    """The width and height that the boxes are measured against, if the file says."""
    declared: tuple[str, ...] = ()
    """The classes that the whole set lists."""
    labelled: list[str] | None = None
    """The classes looked for in this picture, if the file says."""
    group: str | None = None

    def problem(self, cause: object) -> str:
        picture = "" if self.picture_name == self.file.name else f"{self.picture_name}: "
        return f"{self.file}: {picture}{cause}"


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def filled_lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _read_voc(path: Path) -> Iterator[Entry]:
    root = ElementTree.fromstring(read_text(path).strip())
    if root.tag != "annotation":
        return
    marks = [
        Mark(
            item.findtext("name", ""),
            tuple(float(item.findtext(f"bndbox/{corner}", "")) for corner in _CORNERS),
            item.findtext("difficult", "").strip() == "1",
        )
        for item in root.findall("object")
    ]
    width, height = (float(root.findtext(f"size/{side}") or 0) for side in ("width", "height"))
    # The <filename> inside goes stale when files are renamed, so the label file's own name counts.
    size = (width, height) if width and height else None
    yield Entry(path, path.name, marks, size, tuple(_listed_names(path.parent).values()))


def _read_json(path: Path) -> Iterator[Entry]:
    document = json.loads(read_text(path))
    if "images" in document and "categories" in document:
        yield from _coco_entries(path, document)
    elif "objects" in document and "size" in document:
        marks = [
            Mark(item["classTitle"], _bounds(*zip(*item["points"]["exterior"], strict=True)))
            for item in document["objects"]
        ]
        yield Entry(path, path.stem, marks, (document["size"]["width"], document["size"]["height"]))


def _coco_entries(path: Path, document: dict[str, Any]) -> Iterator[Entry]:
    names = {str(category["id"]): str(category["name"]) for category in document["categories"]}
    marks = defaultdict(list)
    for note in document.get("annotations", []):
        x, y, width, height = map(float, note["bbox"])
        box = x, y, x + width, y + height
        marks[str(note["image_id"])].append(
            Mark(names[str(note["category_id"])], box, bool(note.get("iscrowd")))
        )
    for image in document["images"]:
        yield Entry(
            path,
            PureWindowsPath(image["file_name"]).as_posix(),
            marks[str(image["id"])],
            (image["width"], image["height"]) if image.get("width") else None,
            tuple(names.values()),
            image.get("labelled"),
            str(image["group"]) if "group" in image else None,
        )


def _read_yolo(path: Path) -> Iterator[Entry]:
    names, marks = _listed_names(path.parent), []
    for line in filled_lines(read_text(path)):
        number, *values = map(float, line.split())
        if not number.is_integer() or len(values) < 4 or max(values) > 1.5:
            raise ValueError(f"'{line}' is not a class and fractions of the picture's size")
        if names and int(number) not in names:
            raise ValueError(f"class {number:.0f} is not among the {len(names)} that are listed")
        if len(values) <= 5:  # a fifth value is a detector's score
            x, y, width, height = values[:4]
            box = _bounds((x - width / 2, x + width / 2), (y - height / 2, y + height / 2))
        else:
            box = _bounds(values[::2], values[1::2])
        marks.append(Mark(names.get(int(number), f"{number:.0f}"), box))
    yield Entry(path, path.name, marks, (1, 1), tuple(names.values()))


def _listed_names(folder: Path) -> dict[int, str]:
    for level in [folder, *folder.resolve().parents][:_NAME_FILE_LEVELS]:
        for path in filter(Path.is_file, (level / name for name in _NAME_FILES)):
            return _parse_names(read_text(path), path.suffix)
    return {}


@lru_cache(maxsize=8)  # asked once for every label file
def _parse_names(text: str, suffix: str) -> dict[int, str]:
    # A blank line between two names keeps its number, as it does in LabelImg.
    names = yaml.safe_load(text)["names"] if suffix == ".yaml" else text.strip().splitlines()
    pairs = names.items() if isinstance(names, dict) else enumerate(names)
    return {int(number): str(name) for number, name in pairs}


def _bounds(xs: Any, ys: Any) -> tuple[float, ...]:
    return min(xs), min(ys), max(xs), max(ys)


READERS: dict[str, Callable[[Path], Iterator[Entry]]] = {
    ".json": _read_json,
    ".xml": _read_voc,
    ".txt": _read_yolo,
}
MALFORMED = (OSError, ValueError, LookupError, TypeError, ElementTree.ParseError, yaml.YAMLError)
"""What a reader raises on a file that it cannot make sense of."""
