"""Made-up footage on real photographs, judged by the monitor's own per-camera code."""

import json
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from cli.folders import WEIGHTS
from core.hazards import geometry
from core.site.model import Camera, Models, Site, Zone
from core.video.frame import Frame
from core.video.recording import Recording
from core.video.stills import read_picture
from core.vision.detections import iou
from core.vision.detector import THOROUGH, Detector
from core.watch.looks import ModelFiles
from core.watch.replay import judge_recording
from tests.rigs import weather

FPS = 12.5


def empty_site(clip: Path):
    """A clip's scene with everything that moves taken out."""
    frames = [
        frame.image for number, frame in enumerate(Recording(clip).frames()) if not number % 12
    ]
    return np.median(frames, axis=0).astype(np.uint8)


def debris_photographs(folder: Path):
    """Each photograph in a COCO set whose only subject is debris, with that debris's box."""
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    names = {category["id"]: category["name"] for category in labels["categories"]}
    scenes = {image["group"]: image for image in labels["images"] if image.get("kind") == "photo"}
    for image in scenes.values():
        boxes = [a for a in labels["annotations"] if a["image_id"] == image["id"]]
        found = {names[box["category_id"]] for box in boxes}
        if found and found <= {"kite", "balloon"}:
            scale = 960 / max(image["width"], image["height"])
            picture = cv2.resize(
                read_picture(folder / image["file_name"]), None, fx=scale, fy=scale
            )
            x, y, width, height = (side * scale for side in boxes[0]["bbox"])
            yield picture, (x, y, x + width, y + height)


def film(backdrop, effects, seconds, seed=0):
    size = backdrop.shape[1::-1]
    random = np.random.default_rng(seed)
    painters = [effect(random, size) for effect in (*effects, weather.sensor_noise)]
    for number in range(round(seconds * FPS)):
        picture = backdrop
        for paint in painters:
            picture = paint(picture, number / FPS)
        yield Frame(picture.view, number / FPS)


def box_zone(box, size):
    left, top, right, bottom = np.clip(np.divide(box, size * 2), 0, 1).tolist()
    return (left, top), (right, top), (right, bottom), (left, bottom)


def judged(frames, role, *zones):
    camera = Camera(role=role, source="film", zones=tuple(Zone(points=zone) for zone in zones))
    return judge_recording(frames, Site(cameras=(camera,)), ModelFiles.find(WEIGHTS, Models()))


def cut_outs(clip: Path, label, count):
    """Whole, lone subjects from a fixed camera's clip, each as a picture and its opacity."""
    plate, detector, found = empty_site(clip), Detector(WEIGHTS / THOROUGH), []
    for frame in islice(Recording(clip).frames(), 10, None, 30):
        seen = detector.detect(frame.image).labelled(label)
        alone = (iou(seen.boxes, seen.boxes) > 0).sum(axis=1) == 1
        for left, top, right, bottom in seen[alone & (seen.scores > 0.97)].boxes.astype(int):
            part = slice(top, bottom), slice(left, right)
            mask = np.uint8(cv2.absdiff(frame.image[part], plate[part]).max(axis=2) > 25)
            mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
            if bottom - top > 40 and mask.mean() > 0.45:
                found.append((frame.image[part].copy(), cv2.blur(np.float32(mask), (2, 2))))
                break
        if len(found) == count:
            break
    return found


def pasted(picture, cut_out, x, y, height_px, shown=1.0):
    """The subject with its feet at (x, y) and only its top `shown` share in sight, and its box."""
    scale = height_px / len(cut_out[0])
    smoothing = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    sprite, opacity = (
        cv2.resize(layer, None, fx=scale, fy=scale, interpolation=smoothing)[
            : round(height_px * shown)
        ]
        for layer in cut_out
    )
    left, top = round(x - sprite.shape[1] / 2), round(y - height_px)
    box = left, top, left + sprite.shape[1], top + sprite.shape[0]
    if geometry.covered_share(box, (0, 0, *picture.shape[1::-1])) < 1:
        return picture, None
    picture = picture.copy()
    ground = picture[box[1] : box[3], box[0] : box[2]]
    ground[:] = cv2.blendLinear(sprite, ground.copy(), opacity, 1 - opacity)
    return picture, box
