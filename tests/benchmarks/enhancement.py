"""What sharpening, colour correction and multi-stage NMS do to a detector's AP50.

python -m tests.benchmarks.enhancement MODEL.onnx FOLDER [EVERY_NTH_PICTURE]
"""

import sys
from pathlib import Path

import cv2
import numpy as np

from core.video.stills import read_picture
from core.vision.card import load_card
from core.vision.detector import Detector
from core.watch.stills import StillDetectors
from models.data.reader import read_set
from models.evaluation.report import evaluate

PLAIN = {"sharpen": False, "correct_colour": False, "suppression": "standard"}
SETTINGS = {
    "plain": {},
    "sharpened": {"sharpen": True},
    "colour corrected": {"correct_colour": True},
    "multi-stage NMS": {"suppression": "multi-stage"},
}


def dim(picture):
    noise = np.random.default_rng(0).normal(0, 2, picture.shape)
    return np.clip(picture * 0.25 + noise, 0, 255).astype(np.uint8)


def blurred(picture):
    return cv2.GaussianBlur(picture, (0, 0), max(picture.shape) / 400)


def main(model, folder, step=1):
    cv2.setNumThreads(1)
    examples = read_set(Path(folder)).examples[:: int(step)]
    for weather, spoil in {"as taken": np.asarray, "dim": dim, "blurred": blurred}.items():
        pictures = [spoil(read_picture(example.path)) for example in examples]
        for name, setting in SETTINGS.items():
            if "suppression" in setting and weather != "as taken":
                continue
            card = load_card(Path(model)).model_copy(update=PLAIN | setting)
            results = evaluate(
                StillDetectors([Detector(Path(model), card=card)]), examples, pictures
            )
            precisions = {str(label): result.figures["ap50"] for label, result in results.items()}
            mean = np.mean(list(precisions.values()))
            print(f"{weather:10}{name:18}{mean:.3f}", precisions, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
