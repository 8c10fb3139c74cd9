import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from cli.folders import WEIGHTS
from core.errors import InputError
from core.labels import Label
from core.video.stills import encode_jpeg, read_picture, resize
from core.vision.detections import Detections
from core.vision.detector import THOROUGH
from core.vision.voc import write_voc
from models.data.cache import Cache
from models.data.corpus import gather
from models.data.duplicates import near_duplicate_groups, split
from models.data.recipe import Recipe, Source, load_recipe
from models.data.teacher import complete


def test_copies_share_a_group_and_a_side_of_the_split(tmp_path, red_block):
    originals = [red_block(tmp_path / f"{n}.jpg", seed=n) for n in range(10)]
    copies = []
    for example in originals:
        path = example.path.with_stem(f"copy{example.path.stem}")
        path.write_bytes(encode_jpeg(resize(read_picture(example.path), (120, 90))[:, ::-1] // 2))
        copies.append(replace(example, path=path, group=path.stem))
    cache = Cache(tmp_path / "cache")
    groups = near_duplicate_groups(originals + copies, cache)
    assert groups[:10] == groups[10:]
    assert len(set(groups)) == 10
    training, (first, second) = split(originals + copies, cache)
    assert len(training) == 18
    assert second.path.stem == f"copy{first.path.stem}"


def test_one_scene_cannot_be_split(tmp_path, red_block):
    with pytest.raises(InputError, match="all look alike"):
        split([red_block(tmp_path / f"{n}.jpg") for n in range(3)], Cache(tmp_path / "cache"))


def test_the_cache_follows_a_changed_picture(tmp_path, red_block):
    cache, path = Cache(tmp_path / "cache"), red_block(tmp_path / "a.jpg").path
    assert cache.picture(path).shape == (120, 160, 3)
    path.write_bytes(encode_jpeg(np.zeros((1000, 2000, 3), np.uint8)))
    assert cache.picture(path).shape == (400, 800, 3)


def test_merged_sets_keep_their_own_classes_and_shares(tmp_path, red_block):
    for folder, label, count in (("kites", Label.KITE, 6), ("nests", Label.NEST, 2)):
        for n in range(count):
            example = red_block(tmp_path / folder / f"{n}.jpg", seed=n, label=label)
            write_voc(example.path, example.size, example.objects)
    (tmp_path / "kites/test.txt").write_text("0.jpg\n")
    recipe = Recipe(
        source=[
            Source(folder="kites", use="train", leave_out=["test.txt"], absent={Label.FIRE}),
            Source(folder="nests", use="train", share=3),
            Source(folder="nests", use="validate"),
        ]
    )
    corpus = gather(recipe, tmp_path, Cache(tmp_path / "cache"), WEIGHTS / THOROUGH, print)
    expected = [{Label.KITE, Label.FIRE}] * 5 + [{Label.NEST}] * 2
    assert [example.labelled for example in corpus.training] == expected
    assert corpus.drop_unboxed_labels() == [Label.FIRE]
    assert corpus.training[0].labelled == {Label.KITE}
    assert corpus.weights == pytest.approx([0.2] * 5 + [1.5] * 2)


@pytest.mark.parametrize("trusted", [True, False])
def test_the_teacher_adds_only_what_it_is_sure_of(tmp_path, red_block, trusted):
    kite = red_block(tmp_path / "a.jpg")
    on_the_kite, sure, doubtful = [42, 30, 98, 70], [0, 0, 10, 30], [120, 0, 130, 30]
    found = Detections([on_the_kite, sure, doubtful], [0.99, 0.95, 0.5], [Label.PERSON] * 3)
    example = complete(kite, found, trusted)
    assert example.objects.labelled(Label.PERSON).boxes.tolist() == [sure] * trusted
    assert example.ignored.boxes.tolist() == [sure] * (not trusted) + [doubtful]
    assert {Label.KITE, Label.PERSON, Label.VEHICLE} < example.labelled


def test_the_shipped_recipe_credits_every_source_that_it_trains_on():
    sources = load_recipe(WEIGHTS.parent / "recipe.toml").source
    learnt = [source for source in sources if source.use != "validate"]
    assert all(source.repository and source.commit and source.credit for source in learnt)
    assert not {s.folder for s in learnt} & {s.folder for s in sources if s.use == "validate"}


def test_a_mistyped_recipe_names_the_key(tmp_path: Path):
    (tmp_path / "recipe.toml").write_text('[[source]]\nfolder = "a"\nshar = 2')
    with pytest.raises(InputError, match="shar"):
        load_recipe(tmp_path / "recipe.toml")


def test_a_recipes_own_label_files_replace_or_add_to_a_sets_labels(tmp_path, red_block):
    for n in range(2):
        example = red_block(tmp_path / "sets/kites" / f"{n}.jpg", seed=n)
        write_voc(example.path, example.size, example.objects)
    towers = {
        "categories": [{"id": 1, "name": "tower"}],
        "images": [{"id": 1, "file_name": "1.jpg"}],
        "annotations": [{"image_id": 1, "category_id": 1, "bbox": [5, 5, 20, 90]}],
    }
    (tmp_path / "towers.json").write_text(json.dumps(towers))
    (tmp_path / "recipe.toml").write_text(
        '[[source]]\nfolder = "kites"\nuse = "train"\nmore_labels = "towers.json"\n'
        '[[source]]\nfolder = "kites"\nuse = "validate"\nlabels = "towers.json"'
    )
    recipe, cache, problems = load_recipe(tmp_path / "recipe.toml"), Cache(tmp_path / "cache"), []
    corpus = gather(recipe, tmp_path / "sets", cache, WEIGHTS / THOROUGH, problems.append)
    assert [e.objects.labels.tolist() for e in corpus.training] == [["kite"], ["kite", "tower"]]
    assert [e.labelled for e in corpus.training] == [{Label.KITE}, {Label.KITE, Label.TOWER}]
    assert [(e.path.name, e.labelled) for e in corpus.validation] == [("1.jpg", {Label.TOWER})]
    assert not problems


@pytest.mark.parametrize("place", range(3))
def test_a_long_video_is_not_the_tenth_that_is_held_out(tmp_path, red_block, place):
    seeds = [1, 2]
    seeds[place:place] = [0] * 18
    examples = [red_block(tmp_path / f"{n}.jpg", seed=seed) for n, seed in enumerate(seeds)]
    assert list(map(len, split(examples, Cache(tmp_path / "cache")))) == [18, 2]


def test_a_mistyped_list_of_pictures_to_leave_out_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"tset\.txt"):
        Source(folder="a", leave_out=["tset.txt"]).choose([], tmp_path)
