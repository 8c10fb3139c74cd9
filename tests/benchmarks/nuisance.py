"""Counts trips an hour on footage with nobody in it.

python -m tests.benchmarks.nuisance DATA [--seconds 60]

DATA holds scenes/campus.mp4, scenes/highway.mp4, scenes/trees.mp4 and the COCO set fotl/val.
"""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path
from unittest.mock import patch

import cv2

from core.hazards import geometry
from core.interlock.machine import SETTLE_S
from core.watch.camera import CameraWatch
from tests.benchmarks.footage import FPS, box_zone, debris_photographs, empty_site, film, judged
from tests.rigs import weather

SITE_ZONE = ((0.3, 0.62), (0.62, 0.62), (0.7, 0.92), (0.25, 0.92))
SITE_WEATHER = (
    weather.swaying,
    weather.cloud_shadows,
    weather.shake,
    weather.dusk,
    weather.rain,
    weather.far_birds,
    weather.falling_scraps,
)


def scenes(data, seconds, photographs="fotl/val"):
    """Yields each scene's kind, its role, its zone and its frames."""
    for seed, clip in enumerate(("campus", "highway", "trees")):
        backdrop = cv2.resize(empty_site(data / "scenes" / f"{clip}.mp4"), (960, 720))
        for effect in SITE_WEATHER:
            yield effect.__name__, "site", SITE_ZONE, film(backdrop, [effect], seconds, seed)
    for seed, (backdrop, box) in enumerate(debris_photographs(data / photographs)):
        zone = box_zone(geometry.grown(box, 20), backdrop.shape[1::-1])
        flutter = partial(weather.swaying, box=box, hertz=2.5)
        burn = [flutter, partial(weather.burning, box=box), weather.shake]
        yield "burning_target", "laser", zone, film(backdrop, burn, seconds / 2, seed)
        yield (
            "slow_pan",
            "laser",
            zone,
            film(backdrop, [flutter, weather.slow_pan], seconds / 2, seed),
        )


class WaivingWatch(CameraWatch):
    """As a crew would after a head count, it waives whatever blocks and may be waived."""

    def settle(self):
        super().settle()
        for mark in self.overlay.marks:
            if mark.blocking and mark.waivable:
                self.annotations.waive(mark.track)


def trips(overlays):
    """As if the crew armed again at the first chance. Returns the causes, and the seconds armed."""
    causes, armed_s, clear_since = [], 0.0, None
    for overlay in overlays:
        armed = clear_since is not None and overlay.seen_at - clear_since >= SETTLE_S
        armed_s += armed / FPS
        if overlay.reasons:
            causes += [overlay.reasons[0].cause.value] * armed
            clear_since = None
        elif clear_since is None:
            clear_since = overlay.seen_at
    return causes, armed_s


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seconds", type=float, default=60, help="of each site scene")
    arguments = parser.parse_args()
    causes, armed_s, never_armed = {}, Counter(), Counter()
    for kind, role, zone, frames in scenes(arguments.data, arguments.seconds):
        with patch(
            "core.watch.replay.CameraWatch", WaivingWatch if role == "laser" else CameraWatch
        ):
            tripped, seconds = trips(overlay for _, overlay in judged(frames, role, zone))
        for row in (kind, "all"):
            causes.setdefault(row, Counter()).update(tripped)
            armed_s[row] += seconds
            never_armed[row] += not seconds
    print("| Footage | Minutes armed | Trips | Trips an hour | Scenes never armed | Causes |")
    for kind in sorted(causes, key="all".__eq__):
        count = causes[kind].total()
        print(
            f"| {kind} | {armed_s[kind] / 60:.1f} | {count} "
            f"| {count * 3600 / max(armed_s[kind], 1):.1f} | {never_armed[kind]} "
            f"| {dict(causes[kind])} |"
        )


if __name__ == "__main__":
    main()
