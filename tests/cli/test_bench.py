import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from cli.app import app
from core.job.pace import Figures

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
