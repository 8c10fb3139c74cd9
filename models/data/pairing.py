"""Pairs a folder's pictures with their label files, whatever the layout, suffix or letter case."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from os.path import commonpath
from pathlib import Path

from core.errors import InputError
from models.data.formats import MALFORMED, READERS, Entry

PICTURE_SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp"})
MAX_PICTURES = 200_000  # more than COCO has


@dataclass(frozen=True)
class Pairing:
    labelled: dict[Path, Entry]
    unlabelled: list[Path]
    problems: list[str]
    """One line for each label file that could not be used, starting with its path."""


def find_pictures(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the folder that holds the pictures.")
    paths = [path for path in _files(folder) if path.suffix.lower() in PICTURE_SUFFIXES]
    if not paths:
        raise InputError(f"{folder} holds no pictures. Give a folder of JPEG or PNG files.")
    if len(paths) > MAX_PICTURES:
        raise InputError(f"{folder} holds over {MAX_PICTURES} pictures. Give a part of it.")
    return paths


def pair_labels(folder: Path, label_file: Path | None = None) -> Pairing:
    """`label_file` is read in place of the folder's own. Of two files that label one picture, the
    nearer counts."""
    pictures = _Pictures(folder)
    problems: list[str] = []
    claims: dict[Path, list[Entry]] = defaultdict(list)
    for entry in _entries([label_file] if label_file else _files(folder), pictures, problems):
        try:
            claims[pictures.find(entry)].append(entry)
        except ValueError as error:
            problems.append(entry.problem(error))
    labelled = {}
    for picture, rivals in claims.items():
        best, *rest = sorted(rivals, key=lambda e: pictures.closeness(picture, e), reverse=True)
        labelled[picture] = best
        problems += [entry.problem(f"{best.file} already labels this picture") for entry in rest]
    return Pairing(labelled, [path for path in pictures.paths if path not in labelled], problems)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.*") if not path.name.startswith("."))


class _Pictures:
    def __init__(self, folder: Path) -> None:
        self.paths = find_pictures(folder)
        self._root, self._folders = folder, {path.parent for path in self.paths}
        self.by_stem: dict[str, list[Path]] = defaultdict(list)
        for path in self.paths:
            self.by_stem[path.stem.casefold()].append(path)

    def find(self, entry: Entry) -> Path:
        namesakes = self.by_stem.get(Path(entry.picture_name).stem.casefold(), [])
        if entry.picture_name == entry.file.name and entry.file.parent in self._folders:
            # Cameras reuse names: a deleted picture's labels must not pass to another day's.
            namesakes = [path for path in namesakes if path.is_relative_to(entry.file.parent)]
        if not namesakes:
            raise ValueError("its picture is missing")
        best, *rest = sorted(namesakes, key=lambda path: self.closeness(path, entry), reverse=True)
        if rest and self.closeness(best, entry) == self.closeness(rest[0], entry):
            raise ValueError(f"it could mean {best} or {rest[0]}")
        return best

    def closeness(self, picture: Path, entry: Entry) -> tuple[bool, int, bool]:
        """A label file from outside the folder counts as lying at its top."""
        file = entry.file if entry.file.is_relative_to(self._root) else self._root
        picture, file = picture.absolute(), file.absolute()
        return (
            picture.as_posix().casefold().endswith(f"/{entry.picture_name}".casefold()),
            len(Path(commonpath([picture, file])).parts),
            picture.parent.name == file.parent.name,  # images/val/ beside labels/val/
        )


def _entries(files: list[Path], pictures: _Pictures, problems: list[str]) -> Iterator[Entry]:
    for path in files:
        suffix = path.suffix.lower()
        is_note = suffix == ".txt" and path.stem.casefold() not in pictures.by_stem
        if suffix in READERS and not is_note:
            try:
                yield from list(READERS[suffix](path))  # a file counts whole or not at all
            except UnicodeDecodeError:
                problems.append(f"{path}: it or its list of classes is not saved as UTF-8")
            except MALFORMED as error:
                problems.append(f"{path}: cannot be read ({type(error).__name__}: {error})")
