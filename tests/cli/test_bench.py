import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from cli.app import app
from core.job.pace import Figures
from tests.rigs.headless import beamwarden, write_site

QUICK = Figures(25, 0.001, 0.005, 0.1, 0.01, 0.12, 0.06, 0.08, 1280 * 720)
ZONE = "[[camera.zone]]\npoints = [[0, 0], [1, 0], [1, 1]]\n"


@pytest.mark.parametrize(
    ("zone", "figures", "advice"),
    [
        (ZONE, {"camera": QUICK}, ""),
        (ZONE, {}, "no pictures"),
        ("", {"camera": QUICK}, "no zone"),
        (ZONE, {"camera": replace(QUICK, thorough_s=0)}, "too few answers"),
    ],
)
def test_a_laptop_passes_only_on_work_that_was_timed(tmp_path, monkeypatch, zone, figures, advice):
    monkeypatch.setattr("cli.bench._measure", lambda *_: figures)
    site = tmp_path / "site.toml"
    site.write_text(f'[[camera]]\nsource = "demo:site"\n{zone}')
    done = CliRunner().invoke(app, ["bench", "--json", "--site", str(site)])
    report = json.loads(done.stdout)
    assert (done.exit_code, report["keeps_up"]) == ((1, False) if advice else (0, True))
    assert advice in " ".join(report["advice"])


def test_bench_times_the_cameras_and_keeps_out_of_the_journal(tmp_path):
    zone = [(0.4, 0.7), (0.7, 0.7), (0.7, 0.9)]
    site = write_site(tmp_path / "site.toml", {"east": ("site", "demo:site", zone)})
    result = beamwarden("bench", "--site", site, "--seconds", 12, "--json", home=tmp_path)
    report = json.loads(result.stdout)
    east = report["cameras"]["east"]
    assert 0 < east["motion_s"] < east["worst_age_s"] < east["worst_response_s"]
    assert result.returncode == (0 if report["keeps_up"] else 1)
    assert not (tmp_path / "journal").exists()
