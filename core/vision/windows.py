"""Which parts of a picture each channel looks at, and how finely."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from core.hazards import geometry
from core.hazards.marks import Box, Points
from core.site.model import Camera, Role
from core.video.stills import Picture

# A person too tall for their margin to fit in this border is plain even in the `near` window.
BORDER_SHARE = 0.125  # of the picture's height
MIN_BORDER_PX = 64
MAX_WINDOWS = 3
WORTH_MERGING = 1.3  # one window may be this much larger than the two that it replaces

# Pixel budgets for one camera's windows together.
MOTION_PX, MOST_MOTION_PX = 256 * 192, 480 * 384
FAST_PX = 416 * 320  # also the size at which the fast detector best knows towers and nests
TILE_PX = 640 * 480  # what the thorough detector takes about 0.1 s for
STATION_TILES = 5  # one round of every camera's zones must fit well inside the lease's 1.5 s
CROWDED_TILES = 2.5
MOST_TILES = 2.5
MAGNIFICATION = 2.5  # enlarging further shows the detectors nothing new
NEAR_PX = TILE_PX // 4
SMALLEST_PERSON_PX = 28  # in the thorough detector's input


@dataclass(frozen=True, slots=True)
class Window:
    box: tuple[int, int, int, int]
    scale: float
    coarse: bool = False  # good for large people, and for nothing else

    @property
    def size(self) -> tuple[int, int]:
        """Width and height once scaled."""
        width, height = geometry.sides(self.box)
        return max(round(width * self.scale), 1), max(round(height * self.scale), 1)

    def cut(self, image: Picture) -> Picture:
        left, top, right, bottom = self.box
        return image[top:bottom, left:right]


@dataclass(frozen=True, slots=True)
class Plan:
    zones: tuple[Points, ...]  # in pixels
    motion: tuple[Window, ...]
    fast: tuple[Window, ...]
    thorough: tuple[Window, ...]
    equipment: tuple[Window, ...]  # the fast detector's slower, closer look for small insulators
    whole: Window
    near: Window
    overview: Window  # the whole picture, for the fast detector

    @property
    def smallest_person_px(self) -> tuple[int, ...]:
        """Every zone's window has the same scale."""
        return tuple(math.ceil(SMALLEST_PERSON_PX / self.thorough[0].scale) for _ in self.zones)


def is_crowded(camera_count: int) -> bool:
    """More cameras than cores leave the thorough detector under half of each core."""
    return camera_count > (os.cpu_count() or 1)


@lru_cache(maxsize=16)
def plan_windows(camera: Camera, size: tuple[int, int], camera_count: int = 1) -> Plan:
    width, height = size
    picture = (0, 0, width, height)
    zones = tuple(tuple((x * width, y * height) for x, y in zone.points) for zone in camera.zones)
    border_px = max(BORDER_SHARE * height, MIN_BORDER_PX)
    surrounds = [geometry.grown(geometry.bounds(zone), border_px) for zone in zones]
    boxes = _merged([geometry.common(box, picture) for box in surrounds])
    total_px = max(sum(map(geometry.area, boxes)), 1)

    def scale_for(budget_px: float) -> float:
        return math.sqrt(budget_px / total_px)

    def windows(scale: float) -> tuple[Window, ...]:
        return tuple(Window((int(a), int(b), round(c), round(d)), scale) for a, b, c, d in boxes)

    # Small zones are enlarged. Large ones get more pixels, so as to keep distant people visible.
    tiles = CROWDED_TILES if is_crowded(camera_count) else STATION_TILES
    most_px = TILE_PX * min(tiles / camera_count, MOST_TILES)
    enlarged = min(scale_for(min(TILE_PX, most_px)), MAGNIFICATION)
    thorough = max(enlarged, min(scale_for(most_px), 1))
    motion = max(min(scale_for(MOTION_PX), 1), min(scale_for(MOST_MOTION_PX), 0.5))
    return Plan(
        zones,
        windows(motion),
        windows(min(scale_for(FAST_PX), 1)),
        windows(thorough),
        windows(enlarged) if camera.role is Role.LASER else (),
        Window(picture, min(math.sqrt(TILE_PX / (width * height)), MAGNIFICATION)),
        Window(picture, min(math.sqrt(NEAR_PX / (width * height)), 1), coarse=True),
        Window(picture, math.sqrt(FAST_PX / (width * height))),
    )


def _merged(boxes: Sequence[Box]) -> list[Box]:
    def waste(pair: tuple[Box, Box]) -> float:
        return geometry.area(geometry.hull(*pair)) / sum(map(geometry.area, pair))

    boxes = list(boxes)
    while len(boxes) > 1:
        pair = min(combinations(boxes, 2), key=waste)
        if waste(pair) > WORTH_MERGING and len(boxes) <= MAX_WINDOWS:
            break
        for box in pair:
            boxes.remove(box)
        boxes.append(geometry.hull(*pair))
    return boxes
