from types import SimpleNamespace

import pytest

from core.hardware.simulators.modbus import PulseBoard
from core.hardware.simulators.server import TcpLine
from core.interlock.messages import State, Status
from core.job.preparation import Step
from core.reasons import Cause, Reason
from core.simulator.demo import demo_site
from core.site.model import Camera, Role, Site
from core.site.relay import Auxiliary, RelaySettings
from gui.setup.guide import GuidePage
from gui.setup.relay_form import RelayForm
from gui.setup.relay_test import is_unwatched, someone_is_exposed
from tests.rigs.cameras import MjpegCamera
from tests.rigs.films import still


@pytest.fixture
def at_the_relay(launch):
    with MjpegCamera(lambda number: None) as camera, TcpLine(PulseBoard()) as line:
        relay = RelaySettings(driver="modbus-pulse", address=line.address)
        crew = launch(Site(cameras=(Camera(source=camera.address),), relay=relay))
        guide = crew.window.page(GuidePage)
        crew.click(guide.tabs.buttons[Step.RELAY])
        crew.click(guide.steps[Step.RELAY].unplugged)
        yield crew, guide.steps[Step.RELAY], line
        crew.window.close()


def test_stop_aborts_the_test_and_leaves_the_real_relay_in_charge(at_the_relay):
    crew, page, line = at_the_relay
    crew.click(page.start)
    crew.wait(lambda: line.board.contact.closures or crew.session.relay_test is None)
    crew.press("Esc")
    crew.wait(lambda: crew.session.relay_test is None)
    assert not line.board.contact.closed
    assert crew.session.site.relay.is_real
    assert not crew.session.preparation.is_tested(crew.session.site.relay)


def test_a_silent_board_is_diagnosed(at_the_relay):
    crew, page, line = at_the_relay
    line.cut = True
    crew.click(page.start)
    crew.wait(lambda: "does not answer" in page.result.text())
    crew.click(page.form.more)
    crew.look("relay trouble")
    assert not page.lamp.isEnabled()


def test_the_lamp_check_never_closes_the_contact_on_someone_in_a_zone(launch):
    empty, occupied = still(with_worker=False), still(with_worker=True)
    with MjpegCamera(empty, fps=15) as camera, TcpLine(PulseBoard()) as line:
        relay = RelaySettings(driver="modbus-pulse", address=line.address)
        tripod = demo_site().cameras[1].changed(source=camera.address)
        crew = launch(Site(cameras=(tripod,), relay=relay))
        crew.session.preparation.note_relay_test(relay, passed=True)
        guide = crew.window.page(GuidePage)
        page = guide.steps[Step.RELAY]
        crew.click(guide.tabs.buttons[Step.RELAY])
        crew.click(page.capped)
        crew.wait(lambda: not is_unwatched(crew.session) and not someone_is_exposed(crew.session))
        crew.click(page.lamp)
        camera.film = occupied  # while the workers restart
        crew.wait(lambda: crew.session.relay_test is None)
        crew.pause()
        assert "was stopped" in page.result.text()

        crew.click(page.capped)
        crew.wait(lambda: Cause.PERSON in crew.causes)
        crew.click(page.lamp)
        assert "Clear the zones" in crew.told
        assert not page.capped.isChecked()
        assert not line.board.contact.closures
        assert not crew.session.preparation.is_proven(relay)
        crew.window.close()


def test_the_lamp_check_is_refused_while_a_camera_gives_no_picture(at_the_relay):
    crew, page, line = at_the_relay
    crew.session.preparation.note_relay_test(crew.session.site.relay, passed=True)
    crew.wait(page.capped.isEnabled)
    crew.click(page.capped)
    crew.wait(page.lamp.isEnabled)
    crew.click(page.lamp)
    assert "good picture" in crew.told
    assert not line.board.contact.closures


@pytest.mark.parametrize(
    ("cause", "role", "unwatched"),
    [
        (Cause.NO_ZONE, Role.SITE, False),
        (Cause.COVERED, Role.LASER, False),
        (Cause.COVERED, Role.SITE, True),
        (Cause.CAMERA_MOVED, Role.SITE, True),
        (Cause.FROZEN, Role.LASER, True),
        (Cause.DETECTOR_FAILED, Role.SITE, True),
        (Cause.GUARDIAN_LOST, Role.SITE, True),
    ],
)
def test_only_the_capped_laser_camera_may_be_blind_for_the_lamp(cause, role, unwatched):
    status = Status(0, State.INHIBITED, (Reason(cause, "one"),))
    cameras = [Camera(name="one", role=role, source="demo")]
    assert is_unwatched(SimpleNamespace(status=status, cameras=cameras)) == unwatched


def test_the_form_gives_back_every_setting(qtbot):
    settings = RelaySettings(
        driver="modbus-watchdog",
        module="wago",
        address="COM7",
        unit=9,
        baud=38400,
        channel=2,
        beacon_channel=3,
        feedback_input=4,
        emergency_stop_input=5,
        emission_input=6,
        auxiliary=Auxiliary(driver="lcus", address="COM8", series_channel=1, beacon_channel=2),
    )
    assert settings.model_fields_set == set(RelaySettings.model_fields)
    qtbot.addWidget(form := RelayForm())
    form.show_settings(settings)
    assert form.settings() == settings


@pytest.mark.parametrize(
    ("reason", "trip", "exposed"),
    [
        (Cause.NO_ZONE, (), False),
        (Cause.PERSON, (), True),
        (Cause.SETTLING, (Reason(Cause.DARK),), True),
    ],
)
def test_the_lamp_is_not_worked_with_someone_in_a_zone_or_a_trip_latched(reason, trip, exposed):
    status = Status(0, State.INHIBITED, (Reason(reason),), trip=trip)
    assert someone_is_exposed(SimpleNamespace(status=status)) == exposed
