"""Turns a trained network into the int8 ONNX file that the monitor runs, with its card."""

import re
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from core.labels import Label
from core.video.stills import Picture, read_picture
from core.vision.card import Card, checksum
from core.vision.detections import Detections
from core.vision.detector import Detector
from core.vision.runtime import open_session
from models.classes import CLASSES
from models.data.example import Example
from models.evaluation.precision import average_precisions
from models.evaluation.report import LOWEST_SCORE
from models.export.quantize import quantize_convolutions
from models.export.thresholds import UNMEASURED_THRESHOLD, choose_threshold
from models.network.detector import Network

WHOLE_PICTURE = (416, 320)
"""A whole picture is given this many pixels, in its own shape."""
STILL_SCALES = [0.5, 0.5, 0.7, 0.7, 1, 1, 1.4, 1.4, 1.9, 1.9]
_INT8_OPERATORS = ("Conv", "Add", "Relu", "LeakyRelu", "MaxPool", "Concat", "Resize")
_ROBUST_NODES = re.compile(r"/network/(stages\.[02]|neck|heads\.\d/heads\.\d\.0/)")
_BOX_TOLERANCE_PX, _SCORE_TOLERANCE = 0.1, 1e-3  # rounding alone stays a hundred times below


class _Graph(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, picture: Tensor) -> tuple[Tensor, Tensor]:
        boxes, scores, _ = self.network(picture)
        return boxes[0], scores[0]


def export_float(network: Network, path: Path) -> None:
    torch.onnx.export(
        _Graph(network).eval(),
        (torch.zeros((1, 64, 96, 3), dtype=torch.uint8),),
        path,
        input_names=["picture"],
        output_names=["boxes", "scores"],
        dynamic_axes={"picture": {1: "height", 2: "width"}, "boxes": {0: "n"}, "scores": {0: "n"}},
        opset_version=17,
        dynamo=False,
    )


@torch.no_grad()
def check_parity(network: Network, path: Path, picture: Picture) -> None:
    """Raises unless the float graph answers as torch does."""
    boxes, scores = open_session(path, 1).run(None, {"picture": picture[None]})
    expected = network(torch.tensor(picture)[None])
    np.testing.assert_allclose(boxes, expected.boxes[0], atol=_BOX_TOLERANCE_PX)
    np.testing.assert_allclose(scores, expected.scores[0], atol=_SCORE_TOLERANCE)


def export_fast(
    network: Network,
    path: Path,
    calibration: Sequence[Picture],
    validation: Sequence[Example],
    provenance: list[str],
    blind_spots: list[str],
    earlier_thresholds: dict[Label, float],
) -> Card:
    """`earlier_thresholds` stand for the labels that `validation` cannot measure."""
    card = Card(
        sha256="",
        licence="GPL-3.0-or-later",
        provenance=provenance,
        blind_spots=blind_spots,
        classes=[label.value for label in CLASSES],
        labels={label.value: label for label in CLASSES},
        thresholds=dict.fromkeys(CLASSES, UNMEASURED_THRESHOLD) | earlier_thresholds,
        size=WHOLE_PICTURE,
    )
    with TemporaryDirectory() as folder:
        exact = Path(folder) / "float.onnx"
        export_float(network, exact)
        check_parity(network, exact, calibration[0])
        quantize_convolutions(exact, path, calibration, _INT8_OPERATORS, _delicate_nodes(exact))
        before = average_precisions(validation, _detect(exact, card, validation))
    found = _detect(path, card, validation)
    after = average_precisions(validation, found)
    figures = {f"validation AP50 {label}": value for label, value in after.items()}
    figures["validation mAP50"] = fmean(after.values())
    figures["validation mAP50 before int8"] = fmean(before.values())
    card = card.model_copy(
        update={
            "sha256": checksum(path),
            "still_scales": STILL_SCALES,
            "figures": {name: round(value, 3) for name, value in figures.items()},
            "thresholds": {
                label: choose_threshold(label, validation, found) or card.thresholds[label]
                for label in CLASSES
            },
        }
    )
    card.save(path)
    return card


def _delicate_nodes(path: Path) -> list[str]:
    """The heads' last layers and the decoding, whose pixels and scores need more than 8 bits, and
    the stem and second stage, which caused three quarters of int8's error for 1 ms saved."""
    names = (node.name for node in onnx.load(path).graph.node)
    return [name for name in names if not _ROBUST_NODES.match(name)]


def _detect(path: Path, card: Card, examples: Sequence[Example]) -> list[Detections]:
    detector = Detector(path, card=card)
    return [detector.detect(read_picture(e.path), min_score=LOWEST_SCORE) for e in examples]
