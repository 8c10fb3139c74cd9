"""The process that watches one camera."""

import logging
import time
from collections import deque
from dataclasses import dataclass, replace

import cv2

from core import clock
from core.conduct.watch import Study
from core.interlock.messages import Verdict
from core.link import Link
from core.reasons import Cause, Reason, by_importance
from core.simulator.drills import Drill
from core.station.board import Board
from core.station.child import hold_the_core, keep_to_share_of_cores
from core.station.evidence import Photographer
from core.station.orders import (
    AddOutline,
    Alive,
    ClearOutlines,
    ConfirmView,
    Earthed,
    Report,
    RoundDone,
    Setup,
    Timing,
    Waive,
)
from core.video.frame import Frame, SourceError
from core.video.reader import Reader
from core.video.sources import DemoCamera
from core.vision.detector import Detector
from core.vision.tracking import Tracker
from core.vision.windows import is_crowded
from core.watch.camera import CameraWatch
from core.watch.looks import Look, ModelFiles

log = logging.getLogger(__name__)

IDLE_TURN_S = 0.1
MAKE_WAY_S = 0.004  # after a block, so that the guardian need not wait for a core
# Cameras outrank the thorough detector. When it falls behind they run the fast detector only
# ten to twelve times a second, so that it is never starved. Motion still sees every frame.
STRAINED_AGE_S = 1.1
STRAINED_PERIOD_S = 0.07
STRAIN_LASTS_S = 10.0


@dataclass(frozen=True, slots=True)
class CameraLinks:
    guardian: Link
    journal: Link
    station: Link
    thorough: Link
    right_view: Board  # where a worker leaves it for its replacement


class CameraWorker:
    def __init__(
        self, name: str, setup: Setup, files: ModelFiles, board: Board, links: CameraLinks
    ) -> None:
        self._name = name
        self._board = board
        self._links = links
        self._reader = Reader(next(c.source for c in setup.site.cameras if c.name == name))
        self._watch = CameraWatch(name, Detector(files.fast), Tracker())
        self._crowded = is_crowded(len(setup.site.cameras))
        self._photographer = Photographer(links.journal, links.station, self._crowded)
        self._arrivals: deque[float] = deque(maxlen=25)
        self._ages_s: deque[float] = deque(maxlen=25)
        self._round = RoundDone(0.0)
        self._logged_failure: str | None = None
        self._revision = -1
        self._strained_until = self._vouched_at = 0.0
        self._obey(setup)
        if view := links.right_view.newest():
            self._watch.resume(Frame(view.image.view, view.seen_at))

    def run(self) -> None:
        while not self._reader.is_stuck:
            frame = self._reader.take(IDLE_TURN_S)
            for order in (*self._links.station.receive(), *self._links.thorough.receive()):
                self._obey(order)
            try:
                self._judge(frame) if frame else self._report_no_picture(self._reader.failure)
            except SourceError as error:
                self._report_no_picture(str(error))
        log.error("The camera's reader is stuck, so this worker ends")
        self._reader.close()

    def _judge(self, frame: Frame) -> None:
        verdict = self._watch.judge(frame, alert=self._alert)
        if self._round.failure:
            failed = Reason(Cause.DETECTOR_FAILED, self._name, detail=self._round.failure)
            verdict = replace(verdict, reasons=by_importance(verdict.reasons, [failed]))
        self._links.guardian.send(verdict)
        verdict_s = clock.now() - frame.seen_at

        assert self._watch.overlay is not None
        self._ages_s.append(clock.now() - (self._vouched_at or frame.seen_at))
        self._vouched_at = verdict.seen_at
        self._arrivals.append(frame.seen_at)
        fps = (len(self._arrivals) - 1) / (frame.seen_at - self._arrivals[0] or 1)
        timing = Timing(
            fps,
            self._watch.motion_s,
            self._watch.fast_s,
            self._round.took_s,
            verdict_s,
            max(self._ages_s),
        )
        self._links.station.send(Report(self._watch.overlay, timing, self._watch.conduct.earthed))
        self._board.post(frame.image, frame.seen_at)
        self._photographer.consider(frame.image, self._watch.overlay, self._watch.sighted_at)
        self._watch.settle()
        if self._watch.right_view is frame:
            self._links.right_view.post(frame.image, frame.seen_at)
        if verdict.checked_at and frame.seen_at - verdict.checked_at > STRAINED_AGE_S:
            self._strained_until = frame.seen_at + STRAIN_LASTS_S
        is_behind = verdict.checked_at is None or frame.seen_at < self._strained_until
        self._watch.detect_every_s = STRAINED_PERIOD_S * (is_behind or self._crowded)
        hold_the_core(not verdict.reasons)  # from the next frame's arrival to its `_alert`

    def _alert(self, verdict: Verdict | None) -> None:
        if verdict is None:
            hold_the_core(False)
            time.sleep(0)  # another camera's motion check is more urgent than this one's detector
            return
        self._links.guardian.send(verdict)
        self._photographer.expect_alarm()
        time.sleep(MAKE_WAY_S)
        hold_the_core(False)

    def _report_no_picture(self, failure: str | None) -> None:
        self._links.station.send(Alive())
        self._links.journal.flush()
        if failure:
            offline = (Reason(Cause.CAMERA_OFFLINE, self._name, detail=failure),)
            self._links.guardian.send(Verdict(self._name, clock.now(), self._revision, offline))
            if failure != self._logged_failure:
                log.warning("Camera %s is offline: %s", self._name, failure)
            self._logged_failure = failure

    def _obey(self, order: object) -> None:
        match order:
            case Look() | Study():
                self._watch.accept(order)
            case Earthed():
                self._watch.conduct.earthed = True
            case RoundDone():
                self._round = order
            case Setup(site, revision) if revision > self._revision:
                self._revision = revision
                self._watch.configure(site, revision)
            case Waive(track):
                self._watch.annotations.waive(track)
            case AddOutline(points, replaces):
                self._watch.annotations.outline(points, replaces)
            case ConfirmView():
                self._watch.confirm_view()
            case ClearOutlines():
                self._watch.annotations.clear_outlines()
            case Drill() if isinstance(self._reader.source, DemoCamera):
                self._reader.source.start(order)


def run_camera(
    name: str, setup: Setup, files: ModelFiles, board: Board, links: CameraLinks
) -> None:
    cv2.setNumThreads(1)  # the other cores belong to the other cameras
    names = [camera.name for camera in setup.site.cameras]
    keep_to_share_of_cores(names.index(name), len(names))
    CameraWorker(name, setup, files, board, links).run()
