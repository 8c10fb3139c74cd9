import numpy as np
import pytest

from core.vision.card import load_card
from core.vision.detections import Detections
from core.vision.detector import Detector
from core.vision.scales import detect_still, vote
from tests.rigs.detectors import scripted_model, write_card

NOTHING = Detections.empty()


def kite(side_px, score, left=0):
    return Detections([[left, 0, left + side_px, side_px]], [score], ["kite"])


def test_looks_that_agree_give_one_box_with_their_mean_score():
    found = vote([kite(80, 0.9), kite(80, 0.3, left=8), NOTHING], np.ones(3))
    assert found.boxes.tolist() == [pytest.approx([2, 0, 82, 80])]
    assert found.scores.tolist() == [pytest.approx(0.4)]


def test_a_look_that_was_too_far_off_or_too_close_to_see_it_hardly_counts():
    scales = np.array([0.5, 2])
    assert vote([NOTHING, kite(16, 0.8)], scales).scores[0] > 0.75
    assert vote([kite(400, 0.8), NOTHING], scales).scores[0] > 0.75
    assert vote([kite(16, 0.8), NOTHING], scales).scores[0] < 0.05


def test_a_mirrored_look_is_turned_back_and_thresholds_apply_to_the_vote(tmp_path):
    model = write_card(scripted_model(tmp_path / "m.onnx", [[[10, 20, 50, 100]], [[0.8, 0, 0]]]))
    detector = Detector(model, card=load_card(model).model_copy(update={"still_scales": [1, 1]}))
    picture = np.zeros((160, 320, 3), np.uint8)
    found = detect_still(detector, picture, min_score=0.1)
    assert found.boxes.tolist() == [[10, 20, 50, 100], [270, 20, 310, 100]]
    assert found.scores.tolist() == pytest.approx([0.4, 0.4])
    assert not len(detect_still(detector, picture))
