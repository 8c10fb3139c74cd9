"""One site camera's conduct: studies go in, and reasons and marks come out. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from core.conduct.skeleton import VISIBLE, Joint
from core.conduct.workers import Crew, Figure, Tally, Worker
from core.hazards import geometry
from core.hazards.marks import Box, Mark
from core.labels import Label
from core.reasons import Cause, Reason
from core.site.conduct import Conduct
from core.site.model import Camera
from core.vision.detections import Floats

HEIGHT_IN_TRUNKS = 3.4  # shoulder to hip is 0.29 of stature
EARTHING_REACH_HEIGHTS = 0.2  # a hand this near the earthing point is at work on it
EARTHING_WORK_S = 3.0  # longer than walking past takes
SAME_PERSON_IOU = 0.2  # they have moved since the look
SKELETON_AGE_S = 1.5


@dataclass(frozen=True)
class Study:
    """The people in one frame."""

    seen_at: float
    size: tuple[int, int]
    figures: tuple[Figure, ...]
    skipped: bool = False
    """A fall could have been missed, for lack of time or because the camera shook."""


class ConductWatch:
    def __init__(self) -> None:
        """Call `configure` before the first study."""
        self.earthed = False
        self._crew = Crew()
        self._unwatched = Tally()
        self._waived: list[Box] = []

    def configure(self, camera: Camera, settings: Conduct) -> None:
        self._camera, self._settings = camera, settings

    def accept(self, study: Study) -> None:
        now = study.seen_at
        self._unwatched.note(study.skipped, now)
        real = tuple(f for f in study.figures if not any(_same(f.box, b) for b in self._waived))
        for worker, figure in self._crew.identify(real, now):
            if (judgement := figure.judgement) is None:
                continue
            worker.judged = figure
            worker.note(judgement.calls, now)
            if judgement.keypoints is not None:
                self._near_equipment(worker, judgement.keypoints, study)

    def apply(
        self, marks: Sequence[Mark], now: float
    ) -> tuple[list[Mark], list[Reason], list[Reason]]:
        """The marks with each worker's conduct on them, the reasons to block, and the warnings."""
        self._waived = [mark.box for mark in marks if mark.waived]
        shown, reasons = list(marks), []
        for worker in sorted(self._crew.workers, key=lambda worker: -worker.seen_at):
            calls = [call for call in self._settings.calls if call in worker.calls(now)]
            if not calls and now - worker.seen_at > SKELETON_AGE_S:
                continue
            if (row := _row_of(worker, shown)) is not None:
                shown[row] = _with_conduct(shown[row], worker, calls)
            elif calls:  # the zone's detectors may not be looking where they are
                own = Mark(Label.PERSON.value, 1.0, worker.box, worker.box)
                shown.append(_with_conduct(own, worker, calls))
            reasons += [Reason(call, self._camera.name, detail=worker.name) for call in calls]
        if self._unwatched.stands_at(now):
            reasons.append(Reason(Cause.UNWATCHED, self._camera.name))
        falls = [reason for reason in reasons if reason.cause is Cause.FALLEN]
        return shown, falls, [reason for reason in reasons if reason not in falls]

    def _near_equipment(self, worker: Worker, keypoints: Floats, study: Study) -> None:
        """Distances are in the worker's own heights, so that range does not matter."""
        places, visible = keypoints[:, :2], keypoints[:, 2] >= VISIBLE
        height_px = _height_px(places, worker.box)
        if point := self._camera.earthing_point:
            gaps = np.linalg.norm(places - np.multiply(point, study.size), axis=1) / height_px
            hands = [Joint.LEFT_WRIST, Joint.RIGHT_WRIST]
            if (visible & (gaps <= EARTHING_REACH_HEIGHTS))[hands].any():
                self._note_earthing(worker, study.seen_at)
            else:
                worker.earthing_seen = None
        if self._camera.live_equipment and visible.any():
            body = shapely.MultiPoint(places[visible]).convex_hull
            outlines = (
                np.multiply(zone.points, study.size) for zone in self._camera.live_equipment
            )
            gap_px = min(body.distance(shapely.Polygon(outline)) for outline in outlines)
            close = gap_px <= self._settings.clearance_heights * height_px
            calls = {Cause.TOO_CLOSE: close, Cause.UNEARTHED: close and not self.earthed}
            worker.note(calls, study.seen_at)

    def _note_earthing(self, worker: Worker, now: float) -> None:
        first, last = worker.earthing_seen or (now, now)
        if now - last >= EARTHING_WORK_S:  # two glimpses may be two walks past
            first = now
        worker.earthing_seen = first, now
        self.earthed |= now - first >= EARTHING_WORK_S


def _height_px(places: Floats, box: Box) -> float:
    """Someone who crouches, or is half hidden, is taller than their box."""
    shoulders = places[[Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER]].mean(axis=0)
    hips = places[[Joint.LEFT_HIP, Joint.RIGHT_HIP]].mean(axis=0)
    return max(HEIGHT_IN_TRUNKS * float(np.linalg.norm(shoulders - hips)), *geometry.sides(box))


def _same(a: Box, b: Box) -> bool:
    return geometry.likeness(a, b) > 0.5


def _row_of(worker: Worker, marks: Sequence[Mark]) -> int | None:
    overlaps = [
        (geometry.likeness(worker.box, mark.box), row)
        for row, mark in enumerate(marks)
        if mark.label == Label.PERSON and not mark.worker and not mark.waived
    ]
    overlap, row = max(overlaps, default=(0, 0))
    return row if overlap >= SAME_PERSON_IOU else None


def _with_conduct(mark: Mark, worker: Worker, calls: list[Cause]) -> Mark:
    """Keypoints and portrait are carried along to where the mark is now."""
    blocking = mark.blocking or Cause.FALLEN in calls
    mark = replace(mark, worker=worker.name, conduct=tuple(map(str, calls)), blocking=blocking)
    if worker.judged is None or (judgement := worker.judged.judgement) is None:
        return mark
    dx, dy = np.subtract(geometry.centre(mark.box), geometry.centre(worker.judged.box)).tolist()
    joints = [] if judgement.keypoints is None else judgement.keypoints.tolist()
    return replace(
        mark,
        keypoints=tuple((round(x + dx, 1), round(y + dy, 1)) for x, y, _ in joints),
        portrait=judgement.portrait and geometry.moved(judgement.portrait, dx, dy),
    )
