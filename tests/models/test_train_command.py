import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cli.app import app
from cli.folders import WEIGHTS
from core.errors import InputError
from core.labels import Label
from core.video.stills import read_picture
from core.vision.card import load_card
from core.vision.detections import Detections
from core.vision.detector import FAST, Detector
from core.vision.voc import write_voc
from models.data.reader import read_set

MAIN = Path(__file__).parents[2] / "main.py"


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def folder(tmp_path, red_block):
    for n in range(10):
        example = red_block(tmp_path / "照片" / f"{n}.jpg", seed=n)
        drone = Detections([[110, 10, 150, 40]], [1], [Label.AIRCRAFT])  # which it cannot learn
        write_voc(example.path, example.size, Detections.join([example.objects, drone]))
    (tmp_path / "照片/broken.xml").write_text("<annotation>")
    return tmp_path / "照片"


def test_fine_tuning_survives_a_kill_and_exports_a_detector(folder, tmp_path):
    out = tmp_path / "run"
    command = ["train", folder, "--out", out, "--epochs=8", "--side=64", "--batch-size=4"]
    with subprocess.Popen([sys.executable, MAIN, *command], stdout=subprocess.DEVNULL) as first:
        while not (out / "last.ckpt").exists() and first.poll() is None:
            time.sleep(0.02)
        first.kill()
    assert not (out / FAST).exists()
    first_epoch = (out / "history.jsonl").read_text().splitlines()[0]
    with pytest.raises(InputError, match="other settings"):
        invoke(*command, "--no-giou")

    assert "broken.xml" in invoke(*command).stderr
    history = (out / "history.jsonl").read_text().splitlines()
    assert history[0] == first_epoch
    assert [json.loads(line)["pictures"] for line in history] == list(range(8, 65, 8))
    assert {"history.png", "features.png"} < {path.name for path in out.iterdir()}
    tuned, shipped = Detector(out / FAST), load_card(WEIGHTS / FAST)
    assert len(tuned.detect(read_picture(folder / "0.jpg"), min_score=0.001))
    assert tuned.card.thresholds[Label.PERSON] == shipped.thresholds[Label.PERSON]
    assert tuned.card.provenance[:-1] == shipped.provenance


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--side=100"], "multiple of 32"),
        (["--name=jyz=pot"], "CLASS=LABEL"),
        (["--anchors=long"], "keeps its anchors"),
        ([], "holds other files"),
    ],
)
def test_bad_options_are_refused(folder, options, message):
    with pytest.raises(InputError, match=message):
        invoke("train", folder, "--out", folder, *options)


def test_prelabelling_drafts_only_the_missing_files(folder):
    kept = (folder / "0.xml").read_bytes()
    (folder / "1.xml").unlink()
    (folder / "damaged.jpg").write_text("no")
    result = invoke("prelabel", folder, "--model", WEIGHTS / FAST)
    assert "damaged.jpg" in result.stderr
    assert "Wrote 1 " in result.stdout
    assert (folder / "0.xml").read_bytes() == kept
    assert len(read_set(folder).examples) == 10


def test_another_programs_settings_are_not_overwritten(folder):
    (folder / "settings.json").write_text("{}")
    with pytest.raises(InputError, match="holds other files"):
        invoke("train", folder, "--out", folder)
    assert (folder / "settings.json").read_text() == "{}"


def test_a_plateau_ends_the_run_only_once_the_backbone_has_had_its_turn(
    folder, tmp_path, monkeypatch
):
    monkeypatch.setattr("models.training.run._PATIENCE_EPOCHS", 1)
    monkeypatch.setattr("models.training.module.average_precisions", lambda *_: {Label.KITE: 1})
    monkeypatch.setattr(
        "models.training.run.export_fast", lambda *_, **__: load_card(WEIGHTS / FAST)
    )
    invoke("train", folder, "--out", tmp_path / "run", "--epochs=6", "--side=64", "--batch-size=8")
    assert len((tmp_path / "run/history.jsonl").read_text().splitlines()) == 3 + 2
