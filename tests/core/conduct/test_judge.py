"""The shipped conduct models, on the drawn worker."""

import shutil

import cv2
import numpy as np
import pytest

from cli.folders import WEIGHTS
from core.conduct.judge import CONDUCT_MODELS, Judge
from core.conduct.observer import Observer
from core.conduct.search import detect_with_the_fallen
from core.conduct.skeleton import Joint
from core.errors import InputError
from core.hazards import geometry
from core.journal.alarms import Alarm
from core.labels import Label
from core.reasons import CONDUCT, Cause
from core.site.model import Camera, Models, Site
from core.station.station import Station
from core.video.frame import Frame
from core.vision.detections import Detections
from core.vision.detector import THOROUGH, Detector
from core.vision.tracking import Sighting
from core.vision.windows import Window
from core.watch.looks import Look, ModelFiles
from core.watch.replay import judge_recording
from core.watch.studies import Studies
from tests.rigs.cameras import MjpegCamera
from tests.rigs.detectors import worker_picture
from tests.rigs.headless import eventually

ZOOM = 3


@pytest.fixture(scope="module")
def detector():
    return Detector(WEIGHTS / THOROUGH)


@pytest.fixture(scope="module")
def judge():
    return Judge(WEIGHTS)


@pytest.fixture(scope="module")
def near(detector):
    """A square picture of the worker from close by, and their box."""
    picture = worker_picture()
    box = detector.detect(picture).labelled(Label.PERSON).boxes[0]
    side = round(1.6 * geometry.sides(box)[1])
    crop = cv2.getRectSubPix(picture, (side, side), tuple(map(float, geometry.centre(box))))
    picture = cv2.resize(crop, None, fx=ZOOM, fy=ZOOM)
    found = detector.detect(picture, (384, 384)).labelled(Label.PERSON)
    return picture, tuple(found.boxes[0].tolist())


def lying(picture):
    return np.ascontiguousarray(picture.transpose(1, 0, 2))


def test_a_standing_worker_in_a_helmet_and_vest_does_no_wrong(judge, near):
    judgement = judge.judge(*near)
    assert len(judgement.calls) == 4 and not any(judgement.calls.values())
    heights = judgement.keypoints[[Joint.NOSE, Joint.LEFT_HIP, Joint.LEFT_ANKLE], 1]
    assert near[1][1] < heights[0] < heights[1] < heights[2]
    assert geometry.covered_share(judgement.portrait, near[1]) > 0.3
    assert judgement.portrait[1] < heights[0] < judgement.portrait[3] < heights[2]


def test_someone_lying_has_fallen_unless_too_small_to_judge(judge, near):
    picture, (left, top, right, bottom) = lying(near[0]), near[1]
    box = np.array([top, left, bottom, right])
    assert judge.judge(picture, tuple(box)).calls[Cause.FALLEN]
    scale = 100 / (bottom - top)
    assert not judge.judge(cv2.resize(picture, None, fx=scale, fy=scale), tuple(box * scale)).calls


class Doubter:
    """The real detector, but any wide box is a faint person, as someone lying often is."""

    def __init__(self, detector):
        self.card, self._detector = detector.card, detector

    def detect(self, picture, size=None, min_score=None):
        found = self._detector.detect(picture, size or (384, 384), min_score)
        width, height = (found.boxes[:, 2:] - found.boxes[:, :2]).T
        scores = np.where(width > height, 0.1, found.scores)
        found = Detections(found.boxes, scores, np.where(width > height, "person", found.labels))
        return found[found.scores >= min_score]


@pytest.mark.parametrize("turns", [1, -1])
def test_a_turned_look_at_a_still_finds_someone_lying(detector, judge, near, turns):
    picture = np.ascontiguousarray(np.rot90(near[0], turns))
    found = detect_with_the_fallen(Doubter(detector), picture, None, lambda: judge)
    (box,) = found.labelled(Label.PERSON).boxes
    assert geometry.sides(box) == pytest.approx(geometry.sides(near[1])[::-1], rel=0.15)
    assert geometry.centre(box) == pytest.approx([len(picture) / 2] * 2, rel=0.1)


def test_nobody_near_costs_nothing():
    observer = Observer(detector=None, judge=None)
    assert observer.study(worker_picture(), 0.0, [(10, 10, 40, 90)], lambda: True) is None


def test_conduct_gives_way_when_rounds_run_late(detector, near):
    studies = Studies(Site(cameras=[Camera(source="0")]), detector, WEIGHTS)

    def skipped(seen_at, box=near[1]):
        look = Look(Window((0, 0, 1, 1), 1), seen_at, (Sighting("person", 1, box),), 0.5)
        return [s.skipped for s in studies.after("camera", near[0], [look], lambda: False)]

    assert [skipped(at) for at in (0.0, 0.5, 1.6, 2.1)] == [[False], [False], [True], [False]]
    assert not skipped(10.0, box=(10, 10, 40, 90))  # nobody near goes unwatched


def camera_beside_equipment(near, source):
    edge = near[1][2] / near[0].shape[1] + 0.05
    return Camera(
        source=source,
        zones=[{"points": [(0, 0), (0.02, 0), (0, 0.02)]}],
        live_equipment=[{"points": [(edge, 0), (1, 0), (1, 1), (edge, 1)]}],
    )


def test_the_live_monitor_stores_one_alarm_a_call_and_hears_of_the_earthing(near, tmp_path):
    picture, alarms = near[0][:640, :640], {}

    def calls():
        alarms.update({row.id: row for row in station.poll() if isinstance(row, Alarm)})
        overlay = station.feeds["camera"].overlay
        return {reason.cause for reason in overlay.warnings} & CONDUCT if overlay else set()

    def pictured():
        return sorted(row.cause for row in alarms.values() if row.cause in CONDUCT and row.picture)

    with MjpegCamera(lambda number: cv2.add(picture, (number % 4,) * 3), fps=10) as film:
        site = Site(cameras=[camera_beside_equipment(near, film.address)])
        with Station(site, WEIGHTS, tmp_path) as station:
            eventually(lambda: calls() and len(pictured()) >= 2)
            station.declarations.confirm_earthing()
            eventually(lambda: calls() == {Cause.TOO_CLOSE})
    assert pictured() == [Cause.TOO_CLOSE, Cause.UNEARTHED]


def test_replay_warns_of_an_approach_and_blocks_on_a_fall_outside_the_zone(near):
    picture, camera = near[0], camera_beside_equipment(near, "clip")
    frames = (Frame((picture if n < 3 else lying(picture)).copy, n * 0.5) for n in range(7))
    files = ModelFiles.find(WEIGHTS, Models())
    overlays = [overlay for _, overlay in judge_recording(frames, Site(cameras=[camera]), files)]
    assert {r.cause for r in overlays[3].warnings} == {Cause.TOO_CLOSE, Cause.UNEARTHED}
    falls = [[r for r in overlay.reasons if r.cause is Cause.FALLEN] for overlay in overlays]
    assert list(map(len, falls)) == [0] * 6 + [1]
    assert any(m.worker == falls[-1][0].detail and m.portrait for m in overlays[-1].marks)


def test_a_corrupt_conduct_model_is_refused_before_the_monitor_starts(tmp_path):
    shutil.copytree(WEIGHTS, tmp_path, dirs_exist_ok=True)
    (tmp_path / CONDUCT_MODELS[-1]).write_bytes(b"junk")
    with pytest.raises(InputError, match="corrupt"):
        ModelFiles.find(tmp_path, Models()).check([])
