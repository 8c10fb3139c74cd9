"""From first launch to the signed report, by mouse, with network cameras and a Modbus relay."""

import zipfile

import pytest

from core.hardware.simulators.modbus import PulseBoard
from core.hardware.simulators.server import TcpLine
from core.interlock.messages import State
from core.job.preparation import Step
from core.reasons import Cause
from core.simulator.drills import Drill
from core.site.model import Role
from gui.live.diagnostics import DiagnosticsPage
from gui.live.records import RecordsPage
from gui.setup.cameras import NEW
from gui.setup.end_job import EndJobPage
from gui.setup.guide import GuidePage
from gui.setup.report import ReportPage
from gui.setup.welcome import WelcomePage
from gui.zones.editor import Tool
from tests.rigs.cameras import MjpegCamera
from tests.rigs.films import DrillFilm

PASSWORD = "s3cret@/密"


@pytest.fixture
def kit():
    films = {role: DrillFilm(role) for role in Role}
    with (
        MjpegCamera(films[Role.LASER], fps=15) as laser,
        MjpegCamera(films[Role.SITE], fps=15) as site,
        TcpLine(PulseBoard()) as line,
    ):
        yield {Role.LASER: laser, Role.SITE: site}, line


def advance(crew, guide):
    step = guide.step
    crew.look(step)
    crew.click(guide.next)
    assert guide.step is not step or not guide.isVisible(), crew.told


def enter_details(crew, guide):
    page = guide.steps[Step.DETAILS]
    crew.click(guide.next)
    assert guide.step is Step.DETAILS
    for key, text in {
        "line": "220 kV 东岭二线",
        "tower": "47",
        "operator": "<b>操作员</b>",
    }.items():
        crew.type(page.fields[key], text)
    crew.click(page.debris.buttons["kite"])
    advance(crew, guide)


def add_cameras(crew, guide, cameras):
    page = guide.cameras
    for role, camera in cameras.items():
        crew.click(page.cameras.buttons[NEW])
        crew.type(page.name, f"{role}-east")
        crew.click(page.role.buttons[role])
        crew.pick(page.source.make, "")
        crew.type(page.source.host, camera.address)
        crew.type(page.source.password, PASSWORD)
        crew.click(page.connect_button)
        crew.wait(lambda: page.view.picture is not None)
        crew.click(page.save)
    crew.wait(lambda: page.view.picture is not None)
    advance(crew, guide)


def prove_relay(crew, guide, line):
    page = guide.steps[Step.RELAY]
    crew.pick(page.form.driver, "modbus-pulse")
    crew.type(page.form.address.lineEdit(), line.address)
    crew.click(guide.next)
    assert guide.step is Step.RELAY
    assert not page.start.isEnabled()

    def attempt():  # a busy machine spoils the timing, and the crew is told to try again
        for tick, start in ((page.unplugged, page.start), (page.capped, page.lamp)):
            if tick.isEnabled():
                if not tick.isChecked():
                    crew.click(tick)
                crew.click(start)
                crew.wait(lambda: crew.session.relay_test is None)
                crew.pause()
        return crew.session.preparation.is_proven(crew.session.site.relay)

    crew.wait(attempt)
    advance(crew, guide)


def draw_zones(crew, guide, cameras):
    page = guide.steps[Step.ZONES]
    crew.click(page.tools[Tool.DRAW])
    crew.draw(page.canvas, cameras[Role.LASER].film.zone)
    crew.click(guide.next)
    assert page.editor.tool is Tool.CROSSHAIR
    crew.click_picture(page.canvas, (0.5, 0.5))
    crew.look("laser zone")
    crew.click(guide.next)
    assert page.editor.name == "site-east"
    crew.draw(page.canvas, cameras[Role.SITE].film.zone)
    advance(crew, guide)


def walk(crew, guide, film):
    page = guide.steps[Step.WALK_TEST]
    camera = crew.session.cameras[1]
    crew.wait(lambda: not crew.causes & {Cause.MOTION, Cause.PERSON, Cause.VANISHED})
    crew.click(page.toggle)  # with nobody there
    crew.wait(lambda: crew.session.preparation.has_failed_walk(crew.session.site))
    crew.look("failed walk")

    def attempt():
        crew.wait(lambda: Cause.PERSON not in crew.causes)
        # The scene ignores a start while the last attempt's walker is still leaving.
        crew.wait(lambda: film.start(Drill.INTRUDER) or Cause.PERSON in crew.causes)
        crew.click(page.toggle)
        crew.wait(lambda: page.toggle.isEnabled())
        if not page.zones.isEnabled():
            crew.click(page.toggle)
        return crew.session.preparation.walk_result(camera, camera.zones[0])

    crew.wait(attempt)
    advance(crew, guide)


def check(crew, guide):
    page = guide.steps[Step.CHECKLIST]
    for item in page.items.values():
        crew.click(item)
    crew.type(page.beyond, "open sky")
    advance(crew, guide)


def end_and_sign(crew):
    crew.go("end job")
    page = crew.window.page(EndJobPage)
    crew.click(page.outcome.buttons["removed"])
    crew.click(page.conductor.buttons["undamaged"])
    crew.look("end job")
    crew.click(page.end)
    report = crew.window.page(ReportPage)
    crew.wait(report.open.isEnabled)
    crew.look("report")
    assert report.path.read_bytes().startswith(b"%PDF")

    crew.go("records")
    review = crew.window.page(RecordsPage).review
    review.tabs.setCurrentIndex(1)
    crew.click(review.job.sign_off)
    crew.type(review.sign_in.name, "安全员")
    crew.type(review.sign_in.pin, "2468")
    crew.click(review.sign_in.submit)
    crew.type(review.sign_in.pin_again, "2468")
    crew.click(review.sign_in.submit)
    crew.click(review.job.report)
    crew.give_file(signed := crew.session.home / "signed.pdf")
    crew.wait(signed.exists)
    assert crew.notes("sign_off")[0].facts["officer"] == "安全员"


@pytest.mark.timeout(900)
def test_a_whole_job(launch, kit, tmp_path):
    cameras, line = kit
    crew = launch()
    crew.look("welcome")
    crew.click(crew.window.page(WelcomePage).start)
    guide = crew.window.page(GuidePage)
    enter_details(crew, guide)
    add_cameras(crew, guide, cameras)
    prove_relay(crew, guide, line)
    closures = len(line.board.contact.closures)
    crew.type(guide.steps[Step.LASER].fields["power_w"].lineEdit(), "1000 W")
    advance(crew, guide)
    draw_zones(crew, guide, cameras)
    walk(crew, guide, cameras[Role.SITE].film)

    crew.go("monitor")
    crew.wait(lambda: crew.session.state is State.READY)
    crew.look("unfinished")
    crew.click(crew.monitor.arm)
    assert (crew.window.current, guide.step) == ("job", Step.CHECKLIST)
    assert len(line.board.contact.closures) == closures
    check(crew, guide)

    crew.arm()
    crew.look("permitted")
    assert len(line.board.contact.closures) > closures
    crew.trip_on(Cause.PERSON, lambda: cameras[Role.SITE].film.start(Drill.INTRUDER))
    crew.wait(lambda: not line.board.contact.closed)
    crew.look("tripped")

    crew.go("diagnostics")
    crew.look("diagnostics")
    crew.click(crew.window.page(DiagnosticsPage).bundle)
    crew.give_file(tmp_path / "bundle.zip")
    crew.wait(lambda: "bundle.zip" in crew.told)
    end_and_sign(crew)

    assert crew.notes("job")[0].facts["operator"] == "<b>操作员</b>"
    assert crew.notes("commissioning")[-1].facts["passed"]
    assert crew.notes("setup")[-1].facts["site"]["laser"]["power_w"] == 1000
    walks = [note.facts["passed"] for note in crew.notes("walk_test")]
    assert (walks[0], walks[-1]) == (False, True)
    assert len(crew.notes("zones_confirmed")) == 2
    assert crew.notes("checklist")[0].facts["beyond_target"] == "open sky"
    assert set(crew.notes("job_end")[0].files) == {"before", "after"}
    with zipfile.ZipFile(tmp_path / "bundle.zip") as bundle:
        written = [bundle.read(name) for name in bundle.namelist()]
    written += [path.read_bytes() for path in crew.session.home.rglob("*") if path.is_file()]
    assert not any(b"s3cret" in content for content in written)

    crew.window.close()
    repeat = launch()
    assert repeat.window.current == "job"
    assert repeat.session.site.relay.address == line.address
    assert all(camera.zones and "s3cret" in camera.source for camera in repeat.session.cameras)
    assert (
        repeat.window.page(GuidePage).steps[Step.DETAILS].fields["line"].text() == "220 kV 东岭二线"
    )
    assert Step.ZONES in repeat.session.preparation.pending(repeat.session.site)
