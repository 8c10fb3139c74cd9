import json

import numpy as np
import pytest

from core.video.stills import encode_jpeg
from tests.rigs.detectors import scripted_model, worker_picture
from tests.rigs.headless import beamwarden


@pytest.fixture
def pictures(tmp_path):
    paths = tmp_path / "工人.jpg", tmp_path / "empty site.jpg"
    for path, time_s in zip(paths, (6.0, 20.0), strict=True):
        path.write_bytes(encode_jpeg(worker_picture(time_s)))
    return paths


def test_one_json_line_a_picture_in_order_and_one_box_a_person(pictures, tmp_path):
    done = beamwarden("detect", *pictures, "--json", home=tmp_path)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line["image"] for line in lines] == [str(path) for path in pictures]
    people = [[d for d in line["detections"] if d["label"] == "person"] for line in lines]
    assert list(map(len, people)) == [1, 0]
    assert people[0][0].keys() >= {"score", "box", "conduct"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.jpg"], "no file absent.jpg"),
        (["--min-score", "50"], "from 0 to 1"),
        (["--min-score", "nan"], "from 0 to 1"),
        (["--model", "absent.onnx"], "Cannot read the model"),
    ],
)
def test_bad_input_gets_one_message(pictures, tmp_path, arguments, message):
    done = beamwarden("detect", pictures[0], "--json", *arguments, home=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr and "Traceback" not in done.stderr


def test_a_users_own_model_gets_a_card_and_is_evaluated(pictures, tmp_path):
    pytest.importorskip("pycocotools")
    answer = np.array([[[32], [18], [16], [18], [0.0], [0.9]]])
    model = scripted_model(tmp_path / "mine.onnx", [answer], (1, 3, 64, 64), np.float32)
    (classes := tmp_path / "classes.txt").write_bytes("\ufeffladder\r\nWorker\r\n\r\n".encode())
    describe = "card", model, "--layout", "YOLOv8", "--classes", classes
    assert beamwarden(*describe, home=tmp_path).returncode == 0
    assert "exists already" in beamwarden(*describe, home=tmp_path).stderr

    pictures[0].with_suffix(".txt").write_text("1 0.5 0.5 0.25 0.5\n1 0.1 0.1 0.1 0.1")
    pictures[1].with_suffix(".txt").write_text("")
    classes.write_text("ladder\ngongren")
    out = tmp_path / "报告"
    options = "--model", model, "--out", out, "--name", "gongren=person", "--json"
    done = beamwarden("evaluate", tmp_path, *options, home=tmp_path)
    assert done.stderr == ""  # such as a warning that the sheet cannot write 工人
    figures = json.loads(done.stdout)
    assert (figures["objects"], figures["missed"], figures["false_pictures"]) == (2, 1, 1)
    assert sorted(path.name for path in out.iterdir()) == ["misses.png", "precision.png"]
