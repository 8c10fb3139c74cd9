from dataclasses import replace

import numpy as np
import pytest
import torch
from torchvision.ops import box_iou

from core.errors import InputError
from core.labels import Label
from core.vision.detections import Detections
from models.classes import CLASSES
from models.data.recipe import Recipe, Source
from models.export.fast import check_parity, export_float
from models.export.thresholds import choose_threshold
from models.network.anchors import make_anchors
from models.network.detector import (
    STRIDES_PX,
    Design,
    Network,
    load_network,
    save_network,
)
from models.training.batches import Batch
from models.training.loss import assign, detection_loss
from models.training.optimiser import Muon, suits_muon
from models.training.settings import Settings

KITE, PERSON = CLASSES.index(Label.KITE), CLASSES.index(Label.PERSON)
BOX = torch.tensor([[10.0, 20, 50, 44]])


def network(backbone="mobilenet", anchors="square"):
    torch.manual_seed(0)
    sizes = make_anchors(anchors, STRIDES_PX[backbone], np.empty((0, 2)))
    return Network(Design(backbone=backbone, anchors=sizes))


def kite_batch():
    pictures = torch.full((2, 64, 64, 3), 120, dtype=torch.uint8)
    pictures[0, 20:44, 10:50] = torch.tensor([0, 0, 255], dtype=torch.uint8)
    known = torch.zeros(2, 8, 8, len(CLASSES), dtype=torch.bool)
    known[..., KITE] = True
    return Batch(pictures, known, [BOX, BOX[:0]], [torch.tensor([KITE]), torch.tensor([])])


@pytest.mark.parametrize("giou", [True, False])
def test_the_network_learns_a_picture(giou):
    model, batch = network(), kite_batch()
    groups = [
        {"params": [w for w in model.parameters() if suits_muon(w) == muon], "muon": muon}
        for muon in (True, False)
    ]
    optimiser = Muon([group | {"lr": 4e-3} for group in groups], bfloat16=False)
    for _ in range(25):
        optimiser.zero_grad()
        detection_loss(model(batch.pictures), batch, giou).backward()
        optimiser.step()
    boxes, scores, _ = model(batch.pictures)
    assert box_iou(boxes[0, scores[0, :, KITE].argmax()][None], BOX) > 0.6
    assert scores[0, :, KITE].max() > 3 * scores[1, :, KITE].max()


def score_gradients(earlier=None):
    batch = kite_batch()
    prediction = network()(batch.pictures)
    earlier_scores = None if earlier is None else torch.full_like(prediction.scores, earlier)
    loss = detection_loss(prediction, batch, earlier_scores=earlier_scores)
    return torch.autograd.grad(loss, prediction.scores)[0]


def test_a_class_that_nobody_looked_for_is_not_background():
    gradients = score_gradients()
    assert (gradients[..., PERSON] == 0).all()
    assert (gradients[1, :, KITE] > 0).all()


def test_fine_tuning_holds_unlabelled_classes_to_their_earlier_scores():
    gradients = score_gradients(earlier=0.9)
    assert (gradients[..., PERSON] < 0).all()
    assert (gradients[1, :, KITE] > 0).all()


def test_an_object_thinner_than_a_cell_is_still_matched():
    prediction = network()(kite_batch().pictures)
    matches = assign(prediction, 0, torch.tensor([[14.0, 5, 18, 40]]), torch.tensor([PERSON]))
    assert matches.qualities.sum() > 0


def test_clustering_finds_the_sizes_that_are_there():
    true = np.array([[8, 20], [40, 10], [30, 60], [150, 25], [60, 160], [200, 200]])
    sizes = true.repeat(30, 0) * np.random.default_rng(0).normal(1, 0.03, (180, 2))
    found = make_anchors("clustered", STRIDES_PX["paper"], sizes)
    np.testing.assert_allclose(found, true.reshape(2, 3, 2), rtol=0.05)


def test_each_phase_warms_up_and_anneals(tmp_path):
    tuning = Settings(recipe=Recipe(source=[Source(folder="a")]), sources=tmp_path, start=tmp_path)
    shares = [tuning.rate_at(at) / tuning.rate for at in (0, 0.02, 0.25, 0.499, 0.52, 0.75, 1)]
    assert shares == pytest.approx([0.02, 1, 0.5, 0.02, 1, 0.5, 0.02], abs=0.01)


@pytest.mark.parametrize(("backbone", "rows"), [("mobilenet", 3 * 315), ("paper", 3 * 75)])
def test_a_saved_network_exports_at_any_size(tmp_path, backbone, rows):
    save_network(network(backbone, "long"), tmp_path / "网络.safetensors")
    model = load_network(tmp_path / "网络.safetensors")
    picture = np.random.default_rng(0).integers(256, size=(160, 96, 3), dtype=np.uint8)
    assert model(torch.tensor(picture)[None]).scores.shape == (1, rows, len(CLASSES))
    export_float(model, tmp_path / "float.onnx")
    check_parity(model, tmp_path / "float.onnx", picture)
    model.heads[0][1].bias.data += 0.5
    with pytest.raises(AssertionError):
        check_parity(model, tmp_path / "float.onnx", picture)


def test_another_file_is_not_a_network(tmp_path):
    (tmp_path / "a.safetensors").write_text("no")
    with pytest.raises(InputError, match="Cannot read a network"):
        load_network(tmp_path / "a.safetensors")


@pytest.mark.parametrize(("label", "expected"), [(Label.PERSON, 0.66), (Label.INSULATOR, 0.2)])
def test_people_get_a_quiet_threshold_and_insulators_a_keen_one(
    tmp_path, red_block, label, expected
):
    shown = red_block(tmp_path / "a.jpg", label=label)
    empty = replace(shown, objects=Detections.empty())
    scores = [0.9] * 10 + [0.3] * 10 + [0.65] * 5
    found = [Detections(shown.objects.boxes, [score], [label]) for score in scores]
    assert choose_threshold(label, [shown] * 20 + [empty] * 5, found) == expected
    assert choose_threshold(label, [shown], found[:1]) is None
