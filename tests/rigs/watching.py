"""Plays pictures to a camera's real watch, with the thorough detector's answers scripted."""

from types import SimpleNamespace

import numpy as np

from core.simulator.scene import Scene
from core.site.model import Camera, Role, Site, Zone
from core.video.frame import Frame
from core.vision.detections import Detections
from core.vision.tracking import Sighting, Tracker
from core.vision.windows import plan_windows
from core.watch.camera import CameraWatch
from core.watch.looks import ROUND_S, Look
from tests.rigs import weather

ZONE = ((0.4, 0.5), (0.6, 0.5), (0.6, 0.9), (0.4, 0.9))  # x 384 to 576, y 270 to 486
IN_ZONE = (460, 330, 490, 420)
FPS = 10


def person(box=IN_ZONE):
    return Sighting("person", 0.99, box, confirming=True)


def with_block(picture, box, colour=(90, 30, 20)):
    picture = picture.copy()
    picture[round(box[1]) : round(box[3]), round(box[0]) : round(box[2])] = colour
    return picture


class Blind:
    """Stands in for the fast detector, so that a test alone decides what is seen."""

    card = SimpleNamespace(thresholds={"person": 0.5})

    def detect(self, *_):
        return Detections.empty()


class Watching:
    def __init__(self, role="site", fast=None, **camera):
        self.backdrop = Scene(Role(role)).render(0)
        self.size = self.backdrop.shape[1::-1]
        self.watch = CameraWatch("east", fast or Blind(), Tracker(1))
        self.camera = Camera(name="east", role=role, source="0", zones=[Zone(points=ZONE)])
        self.change(**camera)
        self.alerts = []
        self._noise = weather.sensor_noise(np.random.default_rng(0), self.size)
        self._frames = 0

    def change(self, **camera):
        self.camera = self.camera.changed(**camera)
        self.watch.configure(Site(cameras=[self.camera]), revision=0)

    def restart(self):
        """As a replacement for a dead worker does."""
        view, self.watch = self.watch.right_view, CameraWatch("east", Blind(), Tracker(1000))
        self.change()
        self.watch.resume(view)

    def play(self, seconds, paint=None, sees=(), noisy=True, lag_s=0.0, step=1):
        """Returns the causes on each frame. `sees` is None while the detector gives no answer."""
        causes = []
        for number in range(0, round(seconds * FPS), step):
            now, time_s = self._frames / FPS, number / FPS
            picture = paint(self.backdrop, time_s) if paint else self.backdrop
            picture = self._noise(picture, 0) if noisy else picture
            self.verdict = self.watch.judge(
                Frame(picture.view, now, lag_s=lag_s), self.alerts.append
            )
            self.watch.settle()
            causes.append([reason.cause for reason in self.verdict.reasons])
            if sees is not None and self._frames % 5 < step:
                sightings = tuple(sees(time_s) if callable(sees) else sees)
                for window in plan_windows(self.camera, self.size).thorough:
                    self.watch.accept(Look(window, now, sightings, ROUND_S))
            self._frames += step
        return causes

    def settled(self, **playing):
        assert self.play(2, **playing)[-1] == []
        return self

    def mark(self, label):
        return next(mark for mark in self.watch.overlay.marks if mark.label == label)
