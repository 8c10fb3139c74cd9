"""The people that conduct is learnt from and measured on. docs/conduct.md names each source."""

import csv
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from core.conduct.judge import POSTURES
from core.errors import InputError
from core.hazards import geometry
from core.hazards.marks import Box
from core.labels import Label
from core.reasons import Cause
from core.video.stills import read_picture
from core.vision.detector import Detector
from models.data.cache import Cache
from models.data.formats import READERS, Mark, read_text

PROVENANCE = [
    "parangeomkar/helmet-detection-tensorflow at 6036393, pictures 0-799: no licence stated there",
    "Omarhersan/PROYECTO_DS at a1c22bf: Roboflow 100 construction-safety, CC BY 4.0",
    "Mehranai/stanford40_pose at 7346ba4: Stanford 40 Actions' training split, no licence stated",
    "anniebf/detectHumans at cc580aa: no licence stated; video frames' postures model-labelled",
    "eRbAa/Fall-Detect at ed7cba9: no licence stated; boxes and postures model-labelled",
    "Changping-Li/FOTL_Drone at 26377c9: no licence stated; postures model-labelled",
]
FOLDERS = ("helmets", "site", "ppe", "stanford", "fallen", "street", "fotl")

_GEAR = {
    **dict.fromkeys(["helmet", "Hardhat"], (Cause.NO_HELMET, False)),
    **dict.fromkeys(["head", "no-helmet", "NO-Hardhat"], (Cause.NO_HELMET, True)),
    **dict.fromkeys(["vest", "Safety Vest"], (Cause.NO_VEST, False)),
    **dict.fromkeys(["no-vest", "NO-Safety Vest"], (Cause.NO_VEST, True)),
}
_USUAL_DEPTH = {Cause.NO_HELMET: 0.08, Cause.NO_VEST: 0.4}  # down the person's box
# The runtueee set lists its classes in a file that is not UTF-8.
_PPE_NAMES = {"0": "Hardhat", "2": "NO-Hardhat", "4": "NO-Safety Vest", "5": "Person", "7": "vest"}
# Bending, reaching and crouching are what a fall or a climb could be mistaken for. Those who do
# the first group of things wear no protective gear.
_UNPROTECTED = (
    "applauding cleaning_the_floor feeding_a_horse fishing fixing_a_bike gardening "
    "holding_an_umbrella looking_through_a_telescope phoning shooting_an_arrow taking_photos "
    "throwing_frisby walking_the_dog waving_hands writing_on_a_board"
)
_OTHER_ACTIONS = (
    "climbing jumping playing_guitar pushing_a_cart riding_a_bike rowing_a_boat running "
    "texting_message using_a_computer writing_on_a_book"
)
_NOT_UPRIGHT = frozenset(read_text(Path(__file__).with_name("not_upright.txt")).splitlines())
_HELMET_PICTURES, _FIRST_HELD_OUT_HELMET = 800, 600
_FIRST_HELD_OUT_STREET = 1300


@dataclass(frozen=True)
class Person:
    path: Path
    box: Box
    calls: dict[Cause, bool]
    """What is known of them; nothing is known about a call that is left out."""
    held_out: bool
    parts: dict[Cause, Box] = field(default_factory=dict)
    """Where the head and the trunk are, if the source says."""


def read_people(sources: Path, detector: Detector, cache: Cache) -> dict[str, list[Person]]:
    if missing := [name for name in FOLDERS if not (sources / name).is_dir()]:
        raise InputError(f"{sources} lacks {', '.join(missing)}. See docs/conduct.md for each.")
    site = sources / "site" / "construction-safety-2"
    ppe = [p for p in sources.glob("ppe/css-data/*/images/*.jpg") if p.parts[-3] != "train"]
    return {
        "helmets": list(_helmets(sources / "helmets", detector, cache)),
        "site": [
            *(p for path in sorted(site.glob("*/images/*.jpg")) for p in _workers(path)),
            *_model_labelled(sources, "site"),
        ],
        # Its pictures named ppe_* are the site set's own.
        "ppe": [p for path in sorted(ppe) if path.name[:4] != "ppe_" for p in _workers(path)],
        "stanford": list(_stanford(sources / "stanford")),
        "fallen": [*_fallen(sources / "fallen" / "dataset2"), *_model_labelled(sources, "fallen")],
        "fotl": list(_model_labelled(sources, "fotl")),
        "street": list(_model_labelled(sources, "street")),
    }


def _posture(name: str) -> dict[Cause, bool]:
    return {call: name == call for call in POSTURES}


def _assumed_posture(path: Path, name: str) -> dict[Cause, bool]:
    """Nothing is assumed in a picture that is listed as showing someone aloft or lying."""
    return {} if path.name in _NOT_UPRIGHT else _posture(name)


def _one_in_four(group: str) -> bool:
    return zlib.crc32(group.encode()) % 4 == 0


def _marks(label_file: Path) -> list[Mark]:
    return next(READERS[label_file.suffix](label_file)).marks


def _yolo_marks(label_file: Path, picture: Path) -> list[Mark]:
    size = read_picture(picture).shape[1::-1] * 2
    return [mark._replace(box=tuple(np.multiply(mark.box, size))) for mark in _marks(label_file)]


def _box(values: object) -> Box:
    left, top, right, bottom = np.asarray(values, float).tolist()
    return left, top, right, bottom


def dressed(people: list[Person], marks: list[Mark]) -> Iterator[Person]:
    """Gives each head and trunk to the person whom it fits best."""
    for call in _USUAL_DEPTH:
        parts = [mark for mark in marks if _GEAR.get(mark.name, [None])[0] is call]
        misfits = np.array([[misfit(_box(m.box), p.box, call) for m in parts] for p in people])
        pairs = linear_sum_assignment(misfits.reshape(len(people), len(parts)))
        for row, column in zip(*pairs, strict=True):
            if misfits[row, column] < 1:
                people[row].calls[call] = _GEAR[parts[column].name][1]
                people[row].parts[call] = _box(parts[column].box)
    return (person for person in people if person.parts)


def misfit(part: Box, person: Box, call: Cause) -> float:
    if geometry.covered_share(part, person) < 0.6:
        return 9
    across, down = np.subtract(geometry.centre(part), person[:2]) / geometry.sides(person)
    return float(abs(across - 0.5) + 1.5 * abs(down - _USUAL_DEPTH[call]))


def _helmets(folder: Path, detector: Detector, cache: Cache) -> Iterator[Person]:
    """This set boxes only heads, so the detector supplies the bodies."""
    for number in range(_HELMET_PICTURES):
        path = folder / "images" / f"hard_hat_workers{number}.png"

        def bodies(path: Path = path) -> np.ndarray:
            return detector.detect(read_picture(path), (480, 480)).labelled(Label.PERSON).boxes

        boxes = cache.array(path, "bodies", bodies)
        marks = _marks(folder / "annotations" / f"{path.stem}.xml")
        held_out = number >= _FIRST_HELD_OUT_HELMET
        people = list(dressed([Person(path, _box(b), {}, held_out) for b in boxes], marks))
        yield from people
        if held_out:  # a head whose body went unseen still counts against the result
            owned = [person.parts[Cause.NO_HELMET] for person in people]
            strays = [mark for mark in marks if _box(mark.box) not in owned]
            yield from dressed([Person(path, _box(m.box), {}, True) for m in strays], strays)


def _workers(path: Path) -> Iterator[Person]:
    label_file = path.parents[1] / "labels" / f"{path.stem}.txt"
    marks = [m._replace(name=_PPE_NAMES.get(m.name, m.name)) for m in _yolo_marks(label_file, path)]
    held_out = label_file.parts[-3] != "train"
    boxes = [_box(mark.box) for mark in marks if mark.name.lower() == "person"]
    people = [Person(path, box, _assumed_posture(path, "upright"), held_out) for box in boxes]
    return dressed(people, marks)


def _stanford(folder: Path) -> Iterator[Person]:
    for action in f"{_UNPROTECTED} {_OTHER_ACTIONS}".split():
        bare = dict.fromkeys(_USUAL_DEPTH, True) if action in _UNPROTECTED.split() else {}
        names = read_text(folder / "ImageSplits" / f"{action}_train.txt").split()
        for name in names if action == Cause.CLIMBING else names[:60]:
            box = _box(_marks((folder / "XMLAnnotations" / name).with_suffix(".xml"))[0].box)
            path = folder / "JPEGImages" / name
            yield Person(path, box, _assumed_posture(path, action) | bare, _one_in_four(name))


def _fallen(folder: Path) -> Iterator[Person]:
    """Posture is in the file's name. Pictures with close numbers are often of one scene."""
    for path in sorted(folder.glob("images/train/*fall*")):
        label_file = folder / "labels" / "train" / f"{path.stem}.txt"
        if label_file.exists() and (marks := _yolo_marks(label_file, path)):
            box = max((_box(mark.box) for mark in marks), key=geometry.area)
            posture = _posture("upright" if path.name.startswith("not") else "fallen")
            number = int(path.stem[-3:])
            if path.stem != "fall022":  # a copy of fall019, which is held out
                yield Person(path, box, posture, held_out=number // 10 in (1, 3))


def _model_labelled(sources: Path, folder: str) -> Iterator[Person]:
    rows = csv.reader(read_text(Path(__file__).with_name("postures.csv")).splitlines()[1:])
    for name, posture, *box in rows:
        if name.startswith(folder):
            yield Person(sources / name, _box(box), _posture(posture), _is_held_out(Path(name)))


def _is_held_out(name: Path) -> bool:
    if name.parts[0] == "street":
        return int(name.stem.removeprefix("fall_")) >= _FIRST_HELD_OUT_STREET
    return name.parts[:2] == ("fotl", "val")
