"""One camera's judgement: frames and thorough looks go in, and a verdict a frame comes out."""

import math
from collections.abc import Callable
from dataclasses import replace

from core import clock
from core.conduct.watch import ConductWatch, Study
from core.hazards import rules
from core.hazards.marks import Mark, Overlay
from core.hazards.rules import View
from core.hazards.track import MOTION, Track
from core.interlock.evidence import is_fresh
from core.interlock.messages import Verdict
from core.labels import DEBRIS, Label
from core.lease import THOROUGH_AGE_LIMIT_S
from core.reasons import Cause, Reason, by_importance
from core.site.model import Camera, Role, Site
from core.video.frame import Frame
from core.video.health import thumbnail
from core.vision.detector import Detector
from core.vision.tracking import Sighting, Tracker
from core.vision.windows import plan_windows
from core.watch.annotations import Annotations
from core.watch.coverage import Coverage
from core.watch.looks import Look, sight
from core.watch.senses import Senses

FRAME_PATIENCE_S = 0.25  # for what is looked for in every frame, before it counts as lost
# A thing that came in and stopped, and that no detector can name, becomes scenery after this.
UNNAMED_STAY_S = 120.0
LINGERING_S = 5.0  # from then on it must be accounted for, as a person is
NEWCOMER_TRIAL_S = 3.0  # time for a slow, distant walker to show that they are going somewhere
ALOFT = DEBRIS | rules.STRUCTURES


class CameraWatch:
    def __init__(self, name: str, fast: Detector, tracker: Tracker) -> None:
        """Call `configure` before the first frame."""
        self._name = name
        self._fast = fast
        self._tracker = tracker
        self._coverage = Coverage()
        self._looks: list[Look] = []
        self._marks: list[Mark] = []
        self._was_clear = False
        self._size = (0, 0)
        self._senses: Senses | None = None
        self._detected_at = -math.inf
        self._checked_since = math.inf
        self._detector_faults: list[Reason] = []
        self.detect_every_s = 0.0
        self.sighted_at: dict[int, float] = {}  # each occupant's last real sighting
        self.annotations = Annotations(tracker)
        self.conduct = ConductWatch()
        self.overlay: Overlay | None = None
        self.motion_s = self.fast_s = 0.0

    def configure(self, site: Site, revision: int) -> None:
        """Take up new zones. People, waivers and outlines are remembered."""
        camera = next(c for c in site.cameras if c.name == self._name)
        if self._senses and camera.zones != self._camera.zones:
            self.confirm_view()
        self._camera: Camera = camera
        self._site, self._revision = site, revision
        self.conduct.configure(self._camera, site.conduct)

    def confirm_view(self) -> None:
        """Take the present view, and whatever keeps still in it, for the right one."""
        self._senses = None

    @property
    def right_view(self) -> Frame | None:
        return self._senses.right_view if self._senses else None

    def resume(self, right_view: Frame) -> None:
        """Take over from an earlier watch of this camera, which may have been moved since."""
        height, width = right_view.image.shape[:2]
        self._start((width, height)).resume(right_view)

    def accept(self, look: Look | Study) -> None:
        if isinstance(look, Study):
            self.conduct.accept(look)
        else:
            self._looks.append(look)

    def judge(
        self, frame: Frame, alert: Callable[[Verdict | None], object] | None = None
    ) -> Verdict:
        """`alert` hears of a new block, or of none, before any detector runs. Then `settle`."""
        started_at, now = clock.now(), frame.seen_at
        size = frame.image.shape[1], frame.image.shape[0]
        senses = self._senses or self._start(size)
        if size != self._size:
            self._looks.clear()
            resized = (Reason(Cause.RESIZED, self._name),)
            self.overlay = Overlay(self._name, now, size, (), (), resized)
            return Verdict(self._name, now, self._revision, resized)

        self._sense(senses, frame)
        faults = [Reason(cause, self._name) for cause in senses.faults]
        self.motion_s = clock.now() - started_at
        if alert and self._was_clear:
            early = self._assess(senses, faults, now)
            alert(early if early.reasons else None)

        if now - self._detected_at >= self.detect_every_s:
            detecting_at = clock.now()
            self._detector_faults, self._detected_at = self._detect(frame), now
            self.fast_s = clock.now() - detecting_at
        verdict = self._assess(senses, faults + self._detector_faults, now)
        self._was_clear = not verdict.reasons
        # "Clear" is only as fresh as the last frame that the detector saw too.
        return verdict if verdict.reasons else replace(verdict, seen_at=self._detected_at)

    def settle(self) -> None:
        """Learn from the last frame, now that its verdict is on its way."""
        if self._senses is None or self.overlay is None:
            return
        now = self.overlay.seen_at
        counted = {mark.track for mark in self._marks if not mark.waived}
        occupied = [
            t.box_at(now) for t in self._tracker.tracks if _hides_ground(t, t.id in counted, now)
        ]
        self._senses.learn(occupied, now)

    def _start(self, size: tuple[int, int]) -> Senses:
        if size != self._size:
            self._tracker.tracks.clear()
            self.annotations.clear_waivers()
        self._size = size
        self._plan = plan_windows(self._camera, size, len(self._site.cameras))
        self._coverage.forget()
        self._senses = Senses(self._camera, self._plan)
        return self._senses

    def _sense(self, senses: Senses, frame: Frame) -> None:
        now, before = frame.seen_at, senses.offset
        grey = thumbnail(frame.image)
        movers = senses.sense(frame, grey)
        dx, dy = senses.offset[0] - before[0], senses.offset[1] - before[1]
        self._tracker.advance(dx, dy, now)
        self._tracker.observe(movers, now, now + FRAME_PATIENCE_S)
        self.annotations.follow(grey, grey.shape[1] / self._size[0], dx, dy, now)

        if senses.can_see:
            self._coverage.note_frame(now, senses.offset)
        else:
            self._coverage.forget()
        looks, self._looks = self._looks, []
        for look in looks:
            sightings = self._coverage.take(look, senses.offset)
            self._observe(sightings, look.seen_at, self._coverage.next_due_at(look, now))

    def _detect(self, frame: Frame) -> list[Reason]:
        try:
            for window in self._plan.fast:
                sightings = sight(self._fast, frame.image, window, thorough=False)
                self._observe(sightings, frame.seen_at, frame.seen_at + FRAME_PATIENCE_S)
        except Exception as error:  # whatever went wrong, no answer is not "clear"
            return [Reason(Cause.DETECTOR_FAILED, self._name, detail=str(error))]
        return []

    def _observe(self, sightings: list[Sighting], seen_at: float, due_at: float) -> None:
        # The thorough detector is the better judge of anything that keeps still, but for people on
        # the laser camera: only the fast one has learnt them in steelwork.
        trusted = Label.PERSON if self._camera.role is Role.LASER else None
        sightings = [
            s
            for s in sightings
            if not s.tentative or s.label == trusted or self._tracker.stirs(s.box)
        ]
        if self._camera.role is Role.SITE:
            # Kerbs and road markings pass faintly for these, and would clutter the picture.
            sightings = [
                s for s in sightings if s.label not in ALOFT or s.score >= rules.PLAIN_SCORE
            ]
        self._tracker.observe(sightings, seen_at, due_at)

    def _assess(self, senses: Senses, faults: list[Reason], now: float) -> Verdict:
        laser = self._site.laser
        slack_px = senses.slack_px(laser.response_s)
        checked_at = self._coverage.checked_at(self._plan, senses.offset)
        is_checked = is_fresh(checked_at, THOROUGH_AGE_LIMIT_S, now)
        self._checked_since = min(self._checked_since, now) if is_checked else math.inf
        view = View(
            self._camera.role,
            self._size,
            self._plan.zones,
            laser,
            now,
            slack_px,
            max(senses.watched_since, self._checked_since),
        )
        self._marks, blocks, warnings = rules.judge(self.annotations.marks(view), view, self._name)
        self._marks, falls, conduct = self.conduct.apply(self._marks, now)
        warnings += tuple(conduct)
        doubts = faults + [Reason(cause, self._name) for cause in self._set_up_faults(view)]
        if not doubts and not is_checked:
            doubts.append(Reason(Cause.UNCHECKED, self._name))
        reasons = by_importance(blocks, falls, doubts)

        blocking = {mark.track for mark in self._marks if mark.blocking}
        people = [t for t in self._tracker.tracks if _may_be_someone(t, blocking)]
        waived = {mark.track for mark in self._marks if mark.waived}
        # Where a long-lost track lies says nothing once the zones have been edited.
        recent = (t for t in self._tracker.tracks if now <= t.due_at + FRAME_PATIENCE_S)
        departed = frozenset(
            t.id
            for t in recent
            if t.label in (Label.PERSON, MOTION) and (t.id in waived or rules.has_left(t, view))
        )
        self.sighted_at = {
            t.id: t.seen_at for t in people if now <= t.due_at and t.id not in departed
        }
        shown = tuple(mark for mark in self._marks if mark.label != MOTION or mark.blocking)
        self.overlay = Overlay(
            self._name, now, self._size, view.zones, shown, reasons, warnings,
            self._plan.smallest_person_px,
        )  # fmt: skip
        return Verdict(
            self._name, now, self._revision, reasons, warnings, checked_at,
            frozenset(self.sighted_at), departed,
        )  # fmt: skip

    def _set_up_faults(self, view: View) -> list[Cause]:
        aim = self._camera.boresight if view.role is Role.LASER else None
        found = {
            Cause.NO_ZONE: not view.zones,
            Cause.BORESIGHT: aim
            and not view.zones_touching((aim[0] * view.size[0], aim[1] * view.size[1]) * 2),
            Cause.OUTLINE_LOST: self.annotations.has_lost_an_outline,
        }
        return [cause for cause, present in found.items() if present]


def _may_be_someone(track: Track, blocking: set[int | None]) -> bool:
    if track.label == MOTION:
        return track.id in blocking and track.seen_at - track.first_seen_at >= LINGERING_S
    return track.label == Label.PERSON and track.confirmed


def _hides_ground(track: Track, counts: bool, now: float) -> bool:
    """Whether the motion channel must not take what lies in its box for scenery."""
    if track.label != MOTION:
        return counts and track.label in rules.BODIES
    age_s = now - track.first_seen_at
    on_trial = track.foreign and now <= track.due_at and age_s < NEWCOMER_TRIAL_S
    return on_trial or (counts and age_s < UNNAMED_STAY_S)
