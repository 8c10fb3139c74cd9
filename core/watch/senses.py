"""What a camera measures without a detector: its picture's health, its own pose, and motion."""

import math
from collections.abc import Sequence

from core.hazards import geometry
from core.hazards.marks import Box
from core.reasons import Cause
from core.site.model import Camera, Role
from core.video.frame import Frame
from core.video.health import BLINDING, Health, thumbnail
from core.video.stills import Picture
from core.vision.motion import MotionSensor
from core.vision.steadiness import Steadiness
from core.vision.tracking import Sighting
from core.vision.windows import Plan

# As shares of the picture's width.
KNOCKED_SHARE = 0.025  # wind shakes a tripod by under half of this
FAST_PAN_SHARE_S = 0.2  # the zone would outrun the ground that the thorough detector has seen
ZOOM_PER_S = 0.05
IN_PLACE_SHARE = KNOCKED_SHARE / 10
TARGET_ROOM = 0.05  # round the irradiation zone, where the target flutters and smokes

KEEP_VIEW_EVERY_S = 10.0  # the light changes little in this time
BREAK_S = 1.0  # without a new picture for longer, something could arrive unseen


class Senses:
    """For one set of zones at one picture size. The first view is taken for the right one."""

    def __init__(self, camera: Camera, plan: Plan) -> None:
        self._is_laser = camera.role is Role.LASER
        self._plan = plan
        self._size = plan.whole.box[2:]
        zones = [geometry.bounds(zone.points) for zone in camera.zones]
        self._health = Health(camera.role, zones)
        target = [geometry.common(geometry.grown(z, TARGET_ROOM), (0, 0, 1, 1)) for z in zones]
        self._steadiness = Steadiness(self._size, target if self._is_laser else [], self._is_laser)
        self._motion: list[MotionSensor] = []
        self._sensed_at = -math.inf
        self._watched_offset = (0.0, 0.0)
        self.faults: list[Cause] = []
        self.watched_since = math.inf
        self.right_view: Frame | None = None  # a recent frame on which the zones lie as drawn

    @property
    def offset(self) -> tuple[float, float]:
        return self._steadiness.pose.offset

    @property
    def can_see(self) -> bool:
        """Whether the last frame showed the scene, and it is known where."""
        return BLINDING.isdisjoint(self.faults) and not self._steadiness.pose.lost

    def slack_px(self, response_s: float) -> float:
        pose = self._steadiness.pose
        return pose.pan_px_s * response_s if self._is_laser else math.hypot(*pose.offset)

    def resume(self, right_view: Frame) -> None:
        """Before the first frame: measure against this view instead."""
        self._steadiness.update(thumbnail(right_view.image), right_view.seen_at)
        self._steadiness.settle(right_view.seen_at)

    def sense(self, frame: Frame, grey: Picture) -> list[Sighting]:
        """Sets `faults`, and returns what moves."""
        self.faults = self._health.faults(frame, grey)
        if BLINDING.isdisjoint(self.faults):
            self._steadiness.update(grey, frame.seen_at)
            self.faults += self._disturbances()
        if not self.can_see or Cause.ZOOM in self.faults:
            self._motion, self.watched_since = [], math.inf
            return []
        self._keep_view(frame)
        unbroken = frame.seen_at - self._sensed_at <= BREAK_S and Cause.FROZEN not in self.faults
        if math.dist(self.offset, self._watched_offset) > KNOCKED_SHARE * self._size[0]:
            unbroken, self._watched_offset = False, self.offset  # a pan brings new ground
        self.watched_since = min(self.watched_since if unbroken else math.inf, frame.seen_at)
        self._sensed_at = frame.seen_at
        self._motion = self._motion or [
            MotionSensor(window, self._size[1], self._is_laser) for window in self._plan.motion
        ]
        movers = [m for s in self._motion for m in s.sense(frame.image, self.offset, frame.seen_at)]
        if not self.faults and not all(sensor.is_ready for sensor in self._motion):
            self.faults.append(Cause.STARTING)
        return movers

    def learn(self, occupied: Sequence[Box], now: float) -> None:
        self._steadiness.settle(now)
        for sensor in self._motion:
            sensor.learn(occupied)

    def _keep_view(self, frame: Frame) -> None:
        kept_at = self.right_view.seen_at if self.right_view else -math.inf
        if frame.seen_at - kept_at >= KEEP_VIEW_EVERY_S and self._off_share() <= IN_PLACE_SHARE:
            self.right_view = frame

    def _off_share(self) -> float:
        """How far the picture's edge lies from where it was in the right view."""
        pose = self._steadiness.pose
        return math.hypot(*pose.offset) / self._size[0] + math.hypot(pose.turn_rad, pose.zoom) / 2

    def _disturbances(self) -> list[Cause]:
        pose, width = self._steadiness.pose, self._size[0]
        if not self._is_laser:
            return [Cause.CAMERA_MOVED] if pose.lost or self._off_share() > KNOCKED_SHARE else []
        if pose.zoom_per_s > ZOOM_PER_S:
            return [Cause.ZOOM]
        return [Cause.FAST_PAN] if pose.lost or pose.pan_px_s > FAST_PAN_SHARE_S * width else []
