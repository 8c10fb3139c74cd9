"""Works out a card for a detector that was trained elsewhere."""

from pathlib import Path

import numpy as np

from core.errors import InputError
from core.vision.card import Card, Layout, checksum
from core.vision.class_names import label_for
from core.vision.detector import Detector
from core.vision.runtime import open_session

# The scores that each family's own demonstration programs default to.
USUAL_THRESHOLDS: dict[Layout, float] = {"detr": 0.7, "rt-detr": 0.5}
USUAL_YOLO_THRESHOLD = 0.25
USUAL_SIZE = (640, 640)  # for a model that takes any

# Of COCO's classes, only these are of any concern near a laser.
# Each run of names has its first number among 80 classes, and among 91.
_COCO_RUNS = {
    "person bicycle car motorcycle airplane bus train truck boat": (0, 1),
    "bird cat dog horse sheep cow elephant bear zebra giraffe": (14, 16),
    "kite": (33, 38),
}


def coco_classes(layout: Layout) -> list[str]:
    """DETR keeps COCO's original 91 numbers, some unused. The others close the gaps."""
    has_gaps = layout == "detr"
    names = {
        number: name
        for run, firsts in _COCO_RUNS.items()
        for number, name in enumerate(run.split(), firsts[has_gaps])
    }
    return [names.get(number, f"coco-{number}") for number in range(91 if has_gaps else 80)]


def describe(model_path: Path, layout: Layout, classes: list[str], threshold: float | None) -> Card:
    """The model's card, after a trial run has shown that its answers fit the description."""
    sha256 = checksum(model_path)
    labels = {name: label for name in classes if (label := label_for(name))}
    if not labels:
        raise InputError(
            "None of the classes has a name that BeamWarden knows. In the list of classes, "
            "use names such as person, vehicle or insulator."
        )
    threshold = threshold or USUAL_THRESHOLDS.get(layout, USUAL_YOLO_THRESHOLD)
    sides = open_session(model_path).get_inputs()[0].shape[2:4][::-1]
    fixed = all(isinstance(side, int) for side in sides)
    try:
        card = Card(
            sha256=sha256,
            licence="not stated",
            provenance=[f"{model_path.name}, described by `beamwarden card`"],
            layout=layout,
            classes=classes,
            labels=labels,
            thresholds=dict.fromkeys(labels.values(), threshold),
            size=tuple(sides) if fixed else USUAL_SIZE,
            dynamic=not fixed,
        )
        Detector(model_path, card=card).detect(np.zeros((480, 640, 3), np.uint8))
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise InputError(
            f"{model_path} is not a {layout} model of {len(classes)} classes "
            f"({str(error).splitlines()[0]}). Check --layout and --classes, and that it was "
            "exported with a float32 input and without NMS."
        ) from error
    return card
