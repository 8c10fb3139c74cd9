import multiprocessing
import subprocess
import sys

import pytest

from cli.folders import WEIGHTS
from core import clock
from core.errors import InputError
from core.interlock.messages import Denial, Refusal
from core.simulator.demo import demo_site
from core.site.model import Role, Zone
from core.station.declarations import Oath
from core.station.station import Station
from tests.rigs import weather
from tests.rigs.cameras import MjpegCamera
from tests.rigs.films import DrillFilm
from tests.rigs.headless import MAIN, eventually


@pytest.fixture
def station(tmp_path):
    site = demo_site()
    with Station(site.changed(cameras=site.cameras[1:]), WEIGHTS, tmp_path) as station:
        yield station


def until(station, condition):
    news = []
    eventually(lambda: news.extend(station.poll()) or condition())
    return news


def arm(station):
    def nudge():
        if station.status.state == "ready":
            station.arm()
        return station.status.state == "permitted"

    until(station, nudge)


def test_rule_7_touching_a_zone_or_a_camera_disarms_without_a_trip(station):
    arm(station)
    station.begin_edit()
    until(station, lambda: station.status.state != "permitted")
    assert [reason.cause for reason in station.status.reasons] == ["editing"]

    camera = station.site.cameras[0].changed(zones=[Zone(points=((0, 1), (0.2, 0.8), (0.2, 1)))])
    station.apply(station.site.with_camera(camera))
    arm(station)
    assert station.feeds["tripod"].overlay.zones[0][0] == (0, 540)

    station.apply(station.site.changed(cameras=[camera.changed(name="west")]))
    assert station.status.state == "inhibited"
    assert list(station.feeds) == ["west"]


def test_rule_6_the_all_clear_and_its_picture_outlast_a_restart_of_every_worker(station):
    arm(station)
    station.drill("intruder")
    until(station, station.last_pictures)
    (camera,) = station.site.cameras
    station.apply(station.site.changed(cameras=[camera.changed(name="west")]))
    until(
        station,
        lambda: (
            station.status.sent_at and station.feeds["west"].overlay and not station.status.reasons
        ),
    )
    assert station.status.state == "tripped"
    assert any(mark.label == "person" for mark in station.last_pictures()[0].overlay.marks)

    station.acknowledge()
    station.reset()
    refusal = eventually(lambda: [news for news in station.poll() if isinstance(news, Refusal)])
    assert refusal[0].denial is Denial.NEEDS_ALL_CLEAR
    station.reset(all_clear=True)
    until(station, lambda: station.status.state != "tripped")


def test_a_dead_cameras_picture_is_withheld(station):
    feed = station.feeds["tripod"]
    until(station, feed.picture)
    station.drill("camera_failure")
    until(station, lambda: feed.picture() is None)
    until(station, feed.picture)
    with pytest.raises(InputError, match="cannot be waived"):
        station.declarations.waive("tripod", 1, Oath("A", "B", 2))


def test_a_restarted_worker_has_lost_its_outlines_but_is_told_of_the_earthing(station, monkeypatch):
    declarations, reports = station.declarations, []
    follow = declarations.follow
    monkeypatch.setattr(declarations, "follow", lambda r: reports.append(r) or follow(r))
    until(station, station.feeds["tripod"].picture)
    declarations.outline("tripod", ((10, 10), (90, 10), (90, 90)))
    declarations.confirm_earthing()
    until(station, lambda: reports and reports[-1].earthed)
    assert not declarations.blockers()

    next(child for child in multiprocessing.active_children() if child.name == "camera-1").kill()
    until(station, lambda: "outline_lost" in [reason.cause for reason in station.status.reasons])
    reports.clear()
    until(station, lambda: reports and reports[-1].earthed)
    station.apply(station.site.changed(cameras=demo_site().cameras))
    assert [reason.camera for reason in station.declarations.blockers()] == ["laser"]


def test_a_knocked_camera_blocks_through_any_restart_until_it_is_confirmed(tmp_path):
    def is_moved():
        overlay = station.feeds["tripod"].overlay
        return overlay and "camera_moved" in [reason.cause for reason in overlay.reasons]

    def verdicts_from_now():
        began_at, feed = clock.now(), station.feeds["tripod"]
        until(station, lambda: feed.overlay and feed.overlay.seen_at > began_at + 1)

    film, site = DrillFilm(Role.SITE), demo_site()
    with MjpegCamera(film, fps=8) as camera:
        site = site.changed(cameras=[site.cameras[1].changed(source=camera.address)])
        with Station(site, WEIGHTS, tmp_path) as station:
            verdicts_from_now()
            until(station, lambda: station.feeds["tripod"].index > 2)
            camera.film = lambda number: weather.shifted(film(number), 60, 0)
            until(station, is_moved)
            next(c for c in multiprocessing.active_children() if c.name == "camera-1").kill()
            verdicts_from_now()
            assert is_moved()
            station.apply(site.changed(laser=site.laser.changed(stop_time_ms=50)))
            verdicts_from_now()
            assert is_moved()
            station.declarations.confirm_view("tripod")
            until(station, lambda: not is_moved())


def test_the_guardians_process_loads_no_qt_opencv_or_onnxruntime():
    probe = "import sys, main, core.station.child, core.interlock.guardian; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], cwd=MAIN.parent, text=True)
    assert not {"PySide6", "cv2", "onnxruntime", "av"} & set(loaded.split())
