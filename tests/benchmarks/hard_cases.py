"""Counts occupied frames called clear, with real people and cars pasted into awkward places.

python -m tests.benchmarks.hard_cases DATA [--only WORD]

DATA holds scenes/campus.mp4, scenes/highway.mp4 and the COCO set fotl/val.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from core.hazards import geometry
from core.interlock.machine import SETTLE_S
from core.labels import Label
from tests.benchmarks import footage
from tests.rigs import weather

SIZE = (1920, 1080)
LARGE_ZONE = (500, 540, 1140, 1020)  # 640x480
AIM_ZONE = (880, 460, 1040, 620)
SUBJECTS = 4


@dataclass
class Case:
    name: str
    height_px: int
    path: list  # (time_s, x, y) of the feet; absent before the first
    zones: tuple = (LARGE_ZONE,)
    shown: float = 1.0
    label: Label = Label.PERSON
    role: str = "site"
    pan_px_s: float = 0.0  # once it could be armed
    fade_s: float = 0.0  # too slowly for motion to see; the frames count once it is over
    subjects: int = SUBJECTS


def cases():
    for px in (20, 30, 40):
        start_x = LARGE_ZONE[0] - 2.5 * px
        yield Case(f"{px} px, walks in", px, [(2.5, start_x, 800), (7, start_x + 4 * px, 800)])
        yield Case(f"{px} px, still from the start", px, [(0, 800, 800), (4, 800, 800)])
    yield Case("appears at once", 60, [(3, 800, 800), (5, 800, 800)])
    yield Case("half hidden, still from the start", 120, [(0, 800, 800), (4, 800, 800)], shown=0.5)
    yield Case("half hidden, walks in", 60, [(2.5, 380, 800), (6, 600, 800)], shown=0.5)
    yield Case("walks toward the camera", 60, [(2.5, 800, 470), (7, 800, 600)])
    stays = [(2.5, 400, 800), (6, 560, 800), (186, 560, 800)]
    yield Case("stands for three minutes", 40, stays, subjects=1)
    yield Case(
        "pan onto a lineman",
        90,
        [(0, 640, 580), (8, 640, 580)],
        (AIM_ZONE,),
        role="laser",
        pan_px_s=70,
    )
    lingers = [(4, 960, 580), (11, 960, 580)]
    yield Case("comes out of smoke", 90, lingers, (AIM_ZONE,), role="laser", fade_s=4)
    yield Case("parked vehicle", 110, [(0, 800, 800), (4, 800, 800)], label=Label.VEHICLE)
    yield Case("fast vehicle", 110, [(2.5, 100, 800), (3.7, 1500, 800)], label=Label.VEHICLE)
    yield Case(
        "tiny zone, large body", 500, [(0, 900, 950), (4, 900, 950)], ((895, 640, 905, 650),)
    )
    yield Case("zone fills the picture", 70, [(0, 800, 800), (4, 800, 800)], ((0, 0, *SIZE),))
    apart = (60, 700, 300, 900), (1600, 760, 1860, 980)
    yield Case("zones far apart", 50, [(0, 1700, 900), (4, 1700, 900)], apart)


def exposure(case, backdrop, cut_out, lowered_px):
    """The number of occupied frames, and how many of them were called clear."""
    boxes = {}

    def subject(_random, _size):
        times_s, xs, ys = zip(*case.path, strict=True)

        def paint(picture, time_s):
            if time_s < times_s[0]:
                return picture
            x, y = (np.interp(time_s, times_s, axis) for axis in (xs, ys))
            fading_s = times_s[0] + case.fade_s - time_s
            sprite = cut_out[0], cut_out[1] * (1 - fading_s / case.fade_s if fading_s > 0 else 1)
            picture, box = footage.pasted(
                picture, sprite, x, y + lowered_px, case.height_px, case.shown
            )
            dx = case.pan_px_s * max(time_s - 2.5, 0)
            boxes[time_s] = fading_s <= 0 and box and geometry.moved(box, dx, 0)
            return weather.shifted(picture, dx, 0) if dx else picture

        return paint

    frames = footage.film(backdrop, [subject], case.path[-1][0])
    zones = [footage.box_zone(zone, SIZE) for zone in case.zones]
    clear = [
        not overlay.reasons
        for frame, overlay in footage.judged(frames, case.role, *zones)
        if frame.seen_at >= SETTLE_S  # nothing can be armed before
        and (box := boxes.get(frame.seen_at))
        and any(geometry.covered_share(box, zone) for zone in case.zones)
    ]
    return len(clear), sum(clear)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", default="", help="the cases whose name holds this")
    arguments = parser.parse_args()
    campus, highway = (arguments.data / "scenes" / f"{n}.mp4" for n in ("campus", "highway"))
    sites = [cv2.resize(footage.empty_site(clip), SIZE) for clip in (campus, highway)]
    skies = [
        cv2.resize(p, SIZE) for p, _ in footage.debris_photographs(arguments.data / "fotl/val")
    ]
    cut_outs = {
        Label.PERSON: footage.cut_outs(campus, Label.PERSON, SUBJECTS),
        Label.VEHICLE: footage.cut_outs(highway, Label.VEHICLE, SUBJECTS),
    }
    print("| Case | Occupied frames | Called clear | Runs with a miss |")
    for case in (case for case in cases() if arguments.only in case.name):
        backdrops = skies if case.role == "laser" else sites
        runs = [
            exposure(case, backdrops[run % len(backdrops)], cut_out, 10 * run)
            for run, cut_out in enumerate(cut_outs[case.label][: case.subjects])
        ]
        occupied, exposed = map(sum, zip(*runs, strict=True))
        missed = sum(clear > 0 for _, clear in runs)
        print(f"| {case.name} | {occupied} | {exposed} | {missed} of {len(runs)} |", flush=True)


if __name__ == "__main__":
    main()
