from dataclasses import replace

import cv2
import numpy as np
import pytest

from core.labels import Label
from core.video.stills import encode_jpeg, read_picture
from core.vision.detections import Detections, iou
from models.classes import CLASSES
from models.data.cache import Cache
from models.data.canvas import Canvas, View
from models.data.composer import Composer
from models.data.corpus import Corpus
from models.data.cutouts import cut_out, draw_sheet, whole_objects

KITE, PERSON = (CLASSES.index(label) for label in (Label.KITE, Label.PERSON))


def whole_view(example, side_px):
    return View(side_px / np.prod(example.size) ** 0.5, np.divide(example.size, 2))


def bounds(mask):
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return np.array([[x, y, x + width, y + height]])


@pytest.mark.parametrize("seed", range(20))
def test_a_box_follows_its_object_through_any_warp(tmp_path, red_block, seed):
    example, rng = red_block(tmp_path / "a.jpg"), np.random.default_rng(seed)
    canvas = Canvas(256, rng)
    view = whole_view(example, rng.uniform(70, 175))._replace(turned=True)
    canvas.place(example, read_picture(example.path), (64, 96, 256, 256), view)
    red = canvas.picture[..., 2].astype(int) - canvas.picture[..., 0] > 128
    assert iou(canvas.objects.boxes, bounds(red)).item() > 0.85


def test_each_tile_is_background_only_for_what_was_looked_for(tmp_path, red_block):
    kites = red_block(tmp_path / "a.jpg")
    crowd = replace(kites, labelled={Label.PERSON}, objects=kites.ignored)
    crowd = replace(crowd, ignored=Detections(kites.objects.boxes, [1], [Label.PERSON]))
    canvas, picture = Canvas(128, np.random.default_rng(0)), read_picture(kites.path)
    canvas.place(kites, picture, (0, 0, 128, 64), whole_view(kites, 90))
    canvas.place(crowd, picture, (0, 64, 128, 128), whole_view(crowd, 90))
    top, bottom = canvas.known[:8], canvas.known[8:]
    assert top[..., KITE].all()
    assert not top[..., PERSON].any()
    assert not bottom[..., KITE].any()
    assert 0.5 < bottom[..., PERSON].mean() < 0.95


def test_a_cut_out_holds_the_object_and_not_its_background(tmp_path, red_block):
    example = red_block(tmp_path / "a.jpg")
    picture = np.full((120, 160, 3), (230, 180, 120), np.uint8)
    cv2.fillPoly(picture, [np.array([[70, 30], [100, 50], [70, 70], [40, 50]])], (0, 0, 255))
    example.path.write_bytes(encode_jpeg(picture, 98))
    pixels = cut_out(example, example.objects.boxes[0], Label.KITE, Cache(tmp_path / "c")).pixels
    assert pixels[20, 30, 3] == 255
    assert pixels[2, 2, 3] == 0


@pytest.mark.parametrize("seed", range(5))
def test_a_pasted_sheet_is_boxed_tightly(seed):
    rng = np.random.default_rng(seed)
    canvas = Canvas(256, rng)
    canvas.picture[:] = 255, 0, 255
    canvas.paste(draw_sheet(rng), 100, 30)
    assert canvas.objects.labels.tolist() == [Label.SHEET]
    assert iou(canvas.objects.boxes, bounds((canvas.picture != (255, 0, 255)).any(2))).item() > 0.9


def test_composed_pictures_repeat_with_their_seed_and_keep_boxes_inside(tmp_path, red_block):
    composer = Composer(Corpus([red_block(tmp_path / "a.jpg")], [1]), Cache(tmp_path / "c"))
    for seed in range(30):
        first, again = (composer.compose(96, np.random.default_rng(seed)) for _ in range(2))
        assert np.array_equal(first.picture, again.picture)
        assert ((first.objects.boxes >= 0) & (first.objects.boxes <= 96)).all()


def test_a_speck_in_a_drone_photograph_is_not_cut_out(tmp_path, red_block):
    example = red_block(tmp_path / "a.jpg")
    assert len(whole_objects(example, Label.KITE)) == 1
    assert len(whole_objects(replace(example, size=(8000, 6000)), Label.KITE)) == 0
