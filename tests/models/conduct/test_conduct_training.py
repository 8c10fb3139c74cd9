import random
from pathlib import Path

import numpy as np
import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("skl2onnx")

from core.conduct.appearance import PATCH_FEATURES, SCENE_FEATURES  # noqa: E402
from core.reasons import Cause  # noqa: E402
from core.vision.runtime import open_session  # noqa: E402
from models.conduct.gear import COLUMNS, ROWS, train_gear  # noqa: E402
from models.conduct.posture import train_posture  # noqa: E402
from models.conduct.sources import Person, dressed  # noqa: E402
from models.conduct.views import View  # noqa: E402
from models.data.formats import Mark  # noqa: E402


def test_each_head_goes_to_its_own_body():
    people = [Person(Path("a"), box, {}, False) for box in [(0, 0, 60, 200), (20, 60, 80, 260)]]
    marks = [Mark("head", (38, 60, 60, 85)), Mark("helmet", (20, 0, 42, 25))]
    assert [p.calls[Cause.NO_HELMET] for p in dressed(people, marks)] == [False, True]


@pytest.mark.parametrize("seed", range(4))
def test_a_turned_view_keeps_its_head_box_on_the_head(seed):
    picture = np.zeros((120, 90, 3), np.uint8)
    picture[10:30, 20:36] = 255
    view = View(picture, (10, 10, 50, 110), {Cause.NO_HELMET: (20, 10, 36, 30)})
    view = view.turned(random.Random(seed))
    left, top, right, bottom = view.parts[Cause.NO_HELMET]
    assert view.picture[top:bottom, left:right].sum() == picture.sum()


def test_the_exported_forest_has_learnt_and_is_compared_with_an_svm(tmp_path):
    truths = np.arange(240) % 3
    rows = np.random.default_rng(0).normal(size=(240, 5 + SCENE_FEATURES)).astype(np.float32)
    rows[:, 5:105] += 2 * (truths == 0)[:, None]
    rows[:, 105:205] += 2 * (truths == 1)[:, None]
    lessons = list(zip(rows, truths, strict=True))
    figures = train_posture(lessons[:180], lessons[180:], tmp_path / "posture.onnx")
    assert min(figures["fallen_forest"], figures["fallen_svm"]) > 0.9
    assert figures["fallen_forest_on_ratios_alone"] < 0.75
    session = open_session(tmp_path / "posture.onnx")
    answers = [session.run(None, {"features": row[None]})[1].argmax() for row in rows[180:]]
    assert (answers == truths[180:]).mean() > 0.9


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_exported_gear_network_finds_the_head_and_its_state(tmp_path):
    def lesson(state):
        tokens = torch.zeros(1 + ROWS * COLUMNS, PATCH_FEATURES)
        tokens[1 + COLUMNS + 4, 50 * state : 50 * state + 50] = 3
        parts = torch.tensor([[0.3, 0, 0.6, 0.1], [torch.nan] * 4])
        return tokens, torch.tensor([state, -100]), parts

    train_gear([lesson(n % 2) for n in range(480)], tmp_path / "gear.onnx")
    for state in (0, 1):
        feed = {"tokens": lesson(state)[0].numpy()}
        states, (centre, _) = open_session(tmp_path / "gear.onnx").run(None, feed)
        assert states[0].argmax() == state
        assert centre == pytest.approx([0.45, 0.05], abs=0.1)
