import pytest

from core.video.stills import read_picture
from tests.rigs.headless import beamwarden


@pytest.fixture(autouse=True)
def offscreen(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")


def test_selftest_passes_and_leaves_a_drill_in_the_journal(tmp_path):
    screenshot, export = tmp_path / "截图.png", tmp_path / "alarms.csv"
    result = beamwarden("selftest", "--lang", "zh_CN", "--screenshot", screenshot, home=tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    blue, green, red = read_picture(screenshot)[4, 4].tolist()
    assert red > 3 * max(blue, green)  # the tripped banner
    beamwarden("log", "export", "--format", "csv", "--out", export, home=tmp_path)
    assert "tripod" in export.read_text(encoding="utf-8-sig")


def test_selftest_refuses_a_screenshot_that_it_could_not_save(tmp_path):
    result = beamwarden("selftest", "--screenshot", tmp_path / "no" / "a.png", home=tmp_path)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
