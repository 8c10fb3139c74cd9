import sys
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from core.interlock.messages import State
from core.journal.events import Severity
from core.reasons import Cause
from core.simulator.demo import demo_site
from core.site.model import Camera, Role, Site
from core.site.source import SourceKind
from core.video.stills import read_picture
from gui.live.all_clear import AllClearPage
from gui.live.diagnostics import DiagnosticsPage
from gui.live.launch import stop_on_error
from gui.live.waiver import WaiverPage
from gui.setup.guide import GuidePage
from gui.setup.welcome import WelcomePage
from gui.zones.page import ZonesPage
from tests.rigs.cameras import MjpegCamera
from tests.rigs.films import DrillFilm, still

CAMPUS = Path(__file__).parents[4] / "shared" / "data" / "scenes" / "campus.mp4"
TRIPOD = demo_site().cameras[1]
pytestmark = pytest.mark.timeout(600)


def watching(camera):
    return Site(cameras=(TRIPOD.changed(source=camera.address),))


@pytest.mark.skipif(not CAMPUS.exists(), reason="needs ../shared/data")
def test_a_zone_drawn_on_real_footage_arms_trips_and_latches(launch):
    crew = launch()
    crew.click(crew.window.page(WelcomePage).offers[SourceKind.FILE])
    crew.give_file(CAMPUS)
    crew.click(crew.window.page(GuidePage).cameras.save)
    zones = crew.window.page(ZonesPage)
    crew.draw(zones.canvas, [(0.04, 0.27), (0.2, 0.3), (0.16, 0.36), (0.2, 0.44), (0.04, 0.4)])
    crew.click(zones.done)
    assert crew.window.notices.simulated.isVisible()
    assert crew.window.notices.no_laser_camera.isVisible()

    crew.trip_on(Cause.PERSON)
    crew.wait(lambda: crew.session.culprits.boxes("Camera 1"))
    crew.look("campus")
    assert Severity.TRIP in crew.sounds
    crew.wait(lambda: Cause.PERSON not in crew.causes)
    crew.click(crew.monitor.arm)
    crew.wait(lambda: "reset the trip first" in crew.told)
    assert crew.window.banner.state.text() == "TRIPPED"
    alarm = next(a for a in crew.session.alarms.values() if a.cause is Cause.PERSON)
    assert read_picture(alarm.picture).shape == crew.monitor.wall.tiles[0].view.picture.shape
    assert crew.monitor.alarms.topLevelItemCount() == len(crew.session.alarms)


def test_stop_works_from_everywhere(launch, monkeypatch):
    def fail():
        raise RuntimeError("rtsp://admin:s3cret@camera")

    def behind_a_file_dialog():
        crew.go("diagnostics")
        crew.click(crew.window.page(DiagnosticsPage).bundle)
        crew.press("Esc")
        crew.go("monitor")

    def on_the_strip():
        crew.click(crew.monitor.strip)
        crew.click(crew.window.strip.stop)
        crew.click(crew.window.strip.back)

    def by_a_modal_dialog():
        box = QMessageBox(crew.window)
        box.open()
        crew.wait(lambda: crew.session.state is not State.PERMITTED, 5)
        box.close()

    with MjpegCamera(DrillFilm(Role.SITE), fps=15) as camera:
        crew = launch(watching(camera))
        crew.click(crew.monitor.arm)
        crew.wait(lambda: crew.told)  # too early, and not queued
        assert crew.session.state is not State.PERMITTED
        monkeypatch.setattr(sys, "excepthook", partial(stop_on_error, crew.session))
        for stop in (
            lambda: crew.click(crew.window.banner.stop),
            on_the_strip,
            by_a_modal_dialog,
            behind_a_file_dialog,
            lambda: QTimer.singleShot(0, fail),
        ):
            crew.window.activateWindow()
            crew.arm()
            crew.look("permitted")
            stops = len(crew.notes("stop"))
            stop()
            crew.wait(lambda: crew.session.state is not State.PERMITTED, 5)
            if crew.session.state is not State.TRIPPED:  # a busy machine got there first
                crew.wait(lambda stops=stops: len(crew.notes("stop")) > stops, 10)
    crew.wait(lambda: "unexpected error" in crew.window.banner.why.text() and crew.notes("error"))
    assert "s3cret" not in crew.notes("error")[0].facts["message"]


def test_a_dead_camera_is_blanked_and_the_other_can_be_enlarged(launch):
    with MjpegCamera(DrillFilm(Role.LASER), fps=15) as camera:
        laser = Camera(name="<i>laser</i>", role=Role.LASER, source=camera.address)
        crew = launch(Site(cameras=(laser, TRIPOD)))
        dying, other = crew.monitor.wall.tiles
        crew.wait(lambda: dying.view.picture is not None)
    crew.wait(lambda: Cause.CAMERA_OFFLINE in crew.causes and dying.view.picture is None)
    crew.wait(lambda: "not connected" in crew.window.banner.why.text())
    crew.wait(lambda: other.view.picture is not None)
    crew.click(other)
    crew.look("offline")
    assert other.width() > 2 * dying.width()
    crew.click(other)
    assert other.width() == dying.width()

    crew.go("job")
    guide = crew.window.page(GuidePage)
    crew.click(guide.tabs.buttons["cameras"])
    crew.wait(lambda: "refuses the connection" in guide.cameras.diagnosis.text())
    crew.look("diagnosis")


def test_reset_shows_who_vanished_and_records_the_all_clear(launch):
    empty, occupied = still(with_worker=False), still(with_worker=True)
    with MjpegCamera(empty, fps=15) as camera:
        crew = launch(watching(camera))
        crew.arm()
        camera.film = occupied
        crew.wait(lambda: crew.session.status.missing and Cause.PERSON in crew.causes)
        crew.pause(1.5)
        camera.film = empty
        crew.click(crew.monitor.acknowledge)

        def press_reset(then):
            crew.wait(lambda: crew.causes <= {Cause.SETTLING})
            crew.click(crew.monitor.reset)
            crew.pause(0.5)
            return then()

        crew.wait(lambda: press_reset(lambda: crew.window.current == "all clear"))
        page = crew.window.page(AllClearPage)
        crew.look("all clear")
        assert page.pictures.count() >= 1
        crew.arm()
    assert any(note.facts["all_clear"] for note in crew.notes("reset"))


def test_a_waiver_needs_two_names_and_a_head_count(launch):
    with MjpegCamera(still(with_worker=True), fps=15) as camera:
        crew = launch(watching(camera))
        crew.wait(lambda: Cause.PERSON in crew.causes)
        crew.click(crew.monitor.waive)
        page = crew.window.page(WaiverPage)
        crew.type(page.operator, "first")
        crew.type(page.witness, " FIRST")
        crew.click(page.counted)
        assert not page.confirm.isEnabled()
        crew.type(page.witness, "second")
        crew.look("waiver")
        crew.click(page.confirm)
        crew.arm()
        crew.look("waived")
    (waiver,) = crew.notes("waiver")
    assert (waiver.facts["witness"], list(waiver.files)) == ("second", ["tripod"])
