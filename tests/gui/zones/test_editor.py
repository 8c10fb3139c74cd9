import numpy as np
import pytest
from PySide6.QtCore import Qt

from core.reasons import Cause
from core.simulator.demo import demo_site
from core.simulator.drills import DURATION_S, Drill
from core.site.file import load_site
from core.site.model import MAX_ZONES, Role, Site
from gui.live.selftest import wait_until
from gui.zones.editor import Tool
from gui.zones.page import ZonesPage
from tests.rigs.cameras import MjpegCamera
from tests.rigs.films import DrillFilm

CONCAVE = [(0.1, 0.5), (0.3, 0.5), (0.2, 0.7), (0.3, 0.9), (0.1, 0.9)]


def near(points):
    return [pytest.approx(point, abs=0.005) for point in points]


@pytest.fixture
def editing(launch, tmp_path):
    def editing(name):
        camera = next(c for c in demo_site().cameras if c.name == name)
        crew = launch(Site(cameras=(camera.changed(zones=()),)), tmp_path / "现场.toml")
        crew.go("zones")
        page = crew.window.page(ZonesPage)
        crew.wait(lambda: page.canvas.picture is not None)
        return crew, page, lambda: load_site(tmp_path / "现场.toml").cameras[0]

    return editing


def test_each_gesture_is_saved_and_can_be_undone(editing):
    crew, page, saved = editing("tripod")
    canvas = page.canvas
    crew.click_picture(canvas, *CONCAVE)
    crew.wait(lambda: Cause.EDITING in crew.causes)
    crew.click(page.finish)
    crew.wait(lambda: Cause.EDITING not in crew.causes)
    assert list(saved().zones[0].points) == near(CONCAVE)

    crew.drag(canvas, CONCAVE[0], (0.05, 0.4))
    assert list(saved().zones[0].points) == near([(0.05, 0.4), *CONCAVE[1:]])
    crew.click(page.undo)
    assert list(saved().zones[0].points) == near(CONCAVE)

    crew.drag(canvas, (0.1, 0.7), (0.03, 0.7))  # the middle of the closing edge
    assert list(saved().zones[0].points) == near([*CONCAVE, (0.03, 0.7)])
    crew.click_picture(canvas, CONCAVE[2], button=Qt.MouseButton.RightButton)
    assert len(saved().zones[0].points) == 5
    crew.press("Ctrl+Z")
    assert len(saved().zones[0].points) == 6
    crew.click(page.redo)

    before = saved()
    crew.drag(canvas, CONCAVE[0], (0.5, 0.7))
    assert "cross itself" in crew.told
    assert saved() == before

    crew.draw(canvas, [(0.6, 0.6), (0.8, 0.6), (0.8, 0.9)])
    crew.click_picture(canvas, (0.2, 0.6))
    crew.click(page.delete)
    assert [len(zone.points) for zone in saved().zones] == [3]

    crew.click(page.tools[Tool.LIVE_EQUIPMENT])
    crew.draw(canvas, [(0.1, 0.1), (0.3, 0.1), (0.3, 0.3)])
    crew.click(page.tools[Tool.EARTHING_POINT])
    crew.click_picture(canvas, (0.4, 0.8))
    crew.look("site zones")
    assert (len(saved().live_equipment), [saved().earthing_point]) == (1, near([(0.4, 0.8)]))
    crew.go("monitor")
    crew.click(crew.monitor.earthing)
    crew.wait(lambda: crew.notes("earthing") and not crew.monitor.earthing.isVisible())


def test_a_zone_lands_where_it_is_drawn_when_zoomed_or_typed(editing):
    crew, page, saved = editing("tripod")
    canvas, small = page.canvas, [(0.5, 0.5), (0.55, 0.5), (0.55, 0.58)]
    crew.wait(lambda: canvas.rect().contains(crew.spot(canvas, small[1])))  # once it is fitted
    whole = crew.spot(canvas, small[1])
    crew.click(page.zoom_in)
    crew.click(page.zoom_in)
    zoomed = crew.spot(canvas, small[1])
    crew.drag(canvas, (0.5, 0.5), (0.45, 0.5))
    assert crew.spot(canvas, small[1]).x() < zoomed.x() > whole.x()
    crew.draw(canvas, small)
    assert list(saved().zones[0].points) == near(small)

    crew.click(page.tools[Tool.DRAW])
    for keys in ["Space", *["Right"] * 4, "Space", *["Down"] * 4, "Space"]:
        crew.press(keys)
    crew.go("monitor")  # leaving finishes it
    assert len(saved().zones) == 2
    crew.wait(lambda: Cause.EDITING not in crew.causes)


def test_too_much_live_equipment_is_refused_in_words(editing):
    crew, page, saved = editing("tripod")
    (camera,), shape = crew.session.cameras, demo_site().cameras[1].zones[0]
    crew.session.change(Site(cameras=(camera.changed(live_equipment=[shape] * MAX_ZONES),)))
    crew.click(page.tools[Tool.LIVE_EQUIPMENT])
    crew.draw(page.canvas, CONCAVE)
    assert f"{MAX_ZONES} zones" in crew.told
    assert len(saved().live_equipment) == MAX_ZONES


def test_the_editor_names_what_would_block(editing):
    crew, page, _ = editing("tripod")
    crew.click_picture(page.canvas, *demo_site().cameras[1].zones[0].points)

    def is_named():
        crew.session.station.drill(Drill.INTRUDER)
        wait_until(lambda: "Person" in page.advice.text(), DURATION_S[Drill.INTRUDER])
        return "Person" in page.advice.text()

    crew.wait(is_named)
    crew.look("would block")


def test_a_click_on_debris_proposes_a_zone_and_the_crosshair_must_lie_in_it(editing):
    crew, page, saved = editing("laser")

    def propose():
        if kite := next((m for m in page.editor.marks() if m.label == "kite"), None):
            left, top, right, bottom = kite.box
            width, height = page.canvas.picture_size
            crew.click_picture(
                page.canvas, ((left + right) / 2 / width, (top + bottom) / 2 / height)
            )
            return True
        return False

    crew.wait(propose)
    xs = [x for x, _ in saved().zones[0].points]
    assert 0.4 < min(xs) < 0.5 < max(xs) < 0.62

    crew.click(page.tools[Tool.CROSSHAIR])
    crew.click_picture(page.canvas, (0.9, 0.2))
    crew.wait(lambda: Cause.BORESIGHT in crew.causes)
    crew.click(page.undo)
    crew.wait(lambda: Cause.BORESIGHT not in crew.causes)

    crew.click(page.tools[Tool.PROTECT])
    crew.draw(page.canvas, [(0.25, 0.3), (0.5, 0.3), (0.5, 0.55), (0.25, 0.55)])
    crew.wait(lambda: Cause.EQUIPMENT in crew.causes)
    crew.look("outline")
    crew.click(page.clear_outlines)
    crew.wait(lambda: Cause.EQUIPMENT not in crew.causes)


def test_a_moved_camera_is_confirmed_again(launch):
    film = DrillFilm(Role.SITE)
    with MjpegCamera(film, fps=15) as camera:
        tripod = demo_site().cameras[1].changed(source=camera.address)
        crew = launch(Site(cameras=(tripod,)))
        crew.go("zones")
        page = crew.window.page(ZonesPage)
        crew.wait(lambda: page.canvas.picture is not None)
        crew.pause(1)
        crew.click(page.done)
        assert crew.session.preparation.is_confirmed(tripod)

        camera.film = lambda number: np.roll(film(number), 60, axis=1)
        crew.wait(lambda: Cause.CAMERA_MOVED in crew.causes)
        assert not crew.session.preparation.is_confirmed(tripod)
        crew.go("zones")
        crew.click(page.done)
        crew.wait(lambda: Cause.CAMERA_MOVED not in crew.causes)
        assert crew.session.preparation.is_confirmed(tripod)
