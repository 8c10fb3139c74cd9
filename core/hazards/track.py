"""One object followed over time, in the picture's present pixels."""

import math
from dataclasses import dataclass

from core.hazards import geometry
from core.hazards.marks import Box

MOTION = "motion"  # the label of a moving thing of no known class
COAST_S = 0.75  # how far past its last sighting a track is carried on its velocity


@dataclass(slots=True)
class Track:
    id: int
    label: str
    score: float
    box: Box  # where it was last seen
    seen_at: float
    due_at: float  # lost, unless seen again by then
    first_box: Box
    first_seen_at: float
    velocity: tuple[float, float] = (0.0, 0.0)  # pixels a second, over the ground
    sightings: int = 1
    confirmed: bool = False
    arrived: bool = False  # was seen coming, so it is no part of the scenery
    stirred: bool = False  # the motion channel has seen something move where it is
    unlike: bool = False  # at every sighting, a second opinion found it nothing like a body
    sudden: bool = False  # a mover that appeared at once, large and solid
    foreign: bool = False  # a mover whose colours its surroundings lack

    @property
    def extent_px(self) -> float:
        """The longer side: a person's height even when they lie down or only half show."""
        return max(geometry.sides(self.box))

    @property
    def speed_px_s(self) -> float:
        return math.hypot(*self.velocity)

    def box_at(self, moment: float) -> Box:
        ahead_s = max(min(moment - self.seen_at, COAST_S), -COAST_S)
        return geometry.moved(self.box, self.velocity[0] * ahead_s, self.velocity[1] * ahead_s)
