from unittest.mock import patch

import pytest
from typer.testing import CliRunner

from cli.app import app
from core.labels import Label
from core.vision.runtime import CheckedModel
from core.vision.voc import write_voc
from core.watch.second_opinion import OPINION_MODEL
from models.opinion import lessons

pytest.importorskip("skl2onnx")


def test_a_recipe_becomes_a_model_with_a_figure_for_each_kind(tmp_path, red_block):
    for n in range(20):
        label = (Label.PERSON, Label.KITE)[n % 2]
        example = red_block(tmp_path / "照片" / f"{n}.jpg", seed=n, label=label)
        write_voc(example.path, example.size, example.objects)
    recipe = tmp_path / "recipe.toml"
    recipe.write_text('[[source]]\nfolder = "照片"\ncredit = "our crew"', encoding="utf-8")
    command = ["train-opinion", recipe, "--sources", tmp_path, "--out", tmp_path / "run"]
    with (
        patch.dict(lessons.CROPS, dict.fromkeys(lessons.CROPS, 20)),
        patch.dict(lessons.CROPS_BEHIND_DEBRIS, {Label.PERSON: 5}),
    ):
        result = CliRunner().invoke(app, list(map(str, command)), catch_exceptions=False)
    card = CheckedModel(tmp_path / "run" / OPINION_MODEL).card
    assert set(card.figures) == {"disputed_kite", "disputed_person"}
    assert "disputed_kite" in result.output
    assert "our crew" in card.provenance[-1]
