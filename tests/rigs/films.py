"""Films for the test cameras, made from the drawn training scene."""

import numpy as np

from core import clock
from core.simulator.demo import demo_site
from core.simulator.drills import Drill
from core.simulator.scene import Scene
from core.site.model import Role


class DrillFilm:
    """One camera's view of the training scene, in real time."""

    def __init__(self, role):
        self._scene = Scene(role)
        self._started_at = clock.now()
        self.zone = next(c for c in demo_site().cameras if c.role == role).zones[0].points

    def start(self, drill):
        self._scene.start(drill, clock.now() - self._started_at)

    def __call__(self, _number):
        return self._scene.render(clock.now() - self._started_at)


def still(with_worker):
    """One moment of the training scene, with a live camera's noise."""
    scene = Scene(Role.SITE)
    if with_worker:
        scene.start(Drill.INTRUDER, 0.0)
    picture = scene.render(6.0)
    noise = np.random.default_rng(0).integers(0, 4, (7, *picture.shape), np.uint8)
    frames = np.minimum(picture, 250) + noise
    return lambda number: frames[number % len(frames)]
