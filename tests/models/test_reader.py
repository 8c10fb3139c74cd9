import json

import numpy as np
import pytest
from PIL import ExifTags, Image

from core.errors import InputError
from core.labels import Label
from core.video.stills import read_picture
from core.vision.voc import write_voc
from models.data.pairing import pair_labels
from models.data.reader import read_set

BOX = [40, 30, 100, 70]
YOLO_LINE = "1 0.4375 0.416667 0.375 0.333333"


def voc(name="kite", box=BOX, size=(160, 120), difficult=0):
    corners = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>".format(*box)
    return (
        '<?xml version="1.0"?>\n<annotation>\n<filename>renamed since.png</filename>\n'
        f"<size><width>{size[0]}</width><height>{size[1]}</height></size>\n<object><name>{name}"
        f"</name><difficult>{difficult}</difficult><bndbox>{corners}</bndbox></object></annotation>"
    )


def coco(**image):
    return json.dumps(
        {
            "images": [{"id": 7, "file_name": "C:\\照片\\图.jpg", **image}],
            "categories": [{"id": 3, "name": "Kite"}, {"id": 4, "name": "car"}],
            "annotations": [{"image_id": 7, "category_id": 3, "bbox": [40, 30, 60, 40]}],
        }
    )


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


SUPERVISELY = {
    "size": {"width": 160, "height": 120},
    "objects": [{"classTitle": "kite", "points": {"exterior": [BOX[:2], BOX[2:]]}}],
}
LAYOUTS = {
    "voc": {"Annotations/图.xml": voc()},
    "voc in Chinese": {"images/图.XML": voc("风筝")},
    "voc of a larger original": {"图.xml": voc(box=[80, 60, 200, 140], size=(320, 240))},
    "voc with no size, drawn backwards": {"图.xml": voc(box=[100, 70, 40, 30], size=(0, 0))},
    "coco": {"labels.json": coco(width=160, height=120)},
    "yolo": {"labels/图.txt": YOLO_LINE, "labels/classes.txt": "car\nKITE "},
    "yolo polygon": {
        "labels/图.txt": "1 0.25 0.25 0.625 0.25 0.5 0.583333",
        "data.yaml": "names:\n  0: car\n  1: kite",
    },
    "supervisely": {"ann/图.jpg.json": json.dumps(SUPERVISELY)},
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("windows", [False, True])
def test_every_format_gives_the_same_box(tmp_path, red_block, layout, windows):
    red_block(tmp_path / "images/图.JPG")
    files = LAYOUTS[layout]
    if windows:
        files = {n: "\ufeff" + f"{t}\n\n".replace("\n", "\r\n") for n, t in files.items()}
    write(tmp_path, files)
    found = read_set(tmp_path)
    (example,) = found.examples
    assert found.problems == []
    assert example.objects.labels.tolist() == [Label.KITE]
    np.testing.assert_allclose(example.objects.boxes, [BOX], atol=0.01)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("bad.xml", "<annotation><object>", "cannot be read"),
        ("bad.xml", voc(box=[200, 10, 300, 50]), "outside the picture"),
        ("bad.xml", voc(box=[10, 10, "nan", 50]), "empty"),
        ("bad.txt", "0 40 30 60 40", "fractions"),
        ("gone.xml", voc(), "picture is missing"),
    ],
)
def test_a_bad_file_is_named_and_its_picture_left_out(tmp_path, red_block, name, text, cause):
    good, _ = red_block(tmp_path / "good.jpg"), red_block(tmp_path / "bad.jpg")
    write(tmp_path, {"good.xml": voc(), name: text})
    found = read_set(tmp_path)
    assert [example.path for example in found.examples] == [good.path]
    assert any(name in problem and cause in problem for problem in found.problems)


def test_an_unknown_class_is_reported_until_it_is_named(tmp_path, red_block):
    for stem, name in (("a", "jyz"), ("b", "kite")):
        red_block(tmp_path / f"{stem}.jpg")
        write(tmp_path, {f"{stem}.xml": voc(name)})
    assert "'jyz' is unknown" in read_set(tmp_path).problems[0]
    named = read_set(tmp_path, {"JYZ": Label.INSULATOR})
    assert named.problems == []
    assert named.examples[1].labelled == {Label.INSULATOR, Label.KITE}


def test_a_picture_may_say_which_classes_were_looked_for(tmp_path, red_block):
    red_block(tmp_path / "图.jpg")
    write(tmp_path, {"labels.json": coco()})
    assert read_set(tmp_path).examples[0].labelled == {Label.KITE, Label.VEHICLE}
    write(tmp_path, {"labels.json": coco(labelled=["kite"])})
    assert read_set(tmp_path).examples[0].labelled == {Label.KITE}


def test_a_listed_class_without_a_box_is_known_to_be_absent(tmp_path, red_block):
    red_block(tmp_path / "a.jpg")
    write(tmp_path, {"a.xml": voc(), "classes.txt": "person\nkite\n"})
    assert read_set(tmp_path).examples[0].labelled == {Label.PERSON, Label.KITE}


def test_a_difficult_object_is_ignored(tmp_path, red_block):
    red_block(tmp_path / "a.jpg")
    write(tmp_path, {"a.xml": voc(difficult=1)})
    (example,) = read_set(tmp_path).examples
    assert (len(example.objects), len(example.ignored)) == (0, 1)


@pytest.mark.parametrize("layout", ["{kind}/{part}", "{part}/{kind}"])
def test_pictures_of_one_name_keep_their_own_labels(tmp_path, red_block, layout):
    for part, name in (("train", "kite"), ("val", "nest")):
        red_block(tmp_path / layout.format(kind="images", part=part) / "1.jpg")
        write(tmp_path / layout.format(kind="labels", part=part), {"1.xml": voc(name)})
    for example in read_set(tmp_path).examples:
        assert ("val" in example.path.parts) == (example.objects.labels[0] == Label.NEST)


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif"])
def test_a_phone_picture_is_measured_upright(tmp_path, name):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (120, 160)).save(tmp_path / name, exif=exif)
    write(tmp_path, {"a.xml": voc()})
    assert read_set(tmp_path).examples[0].size == read_picture(tmp_path / name).shape[1::-1]
    write(tmp_path, {"a.xml": voc(size=(120, 160))})
    with pytest.raises(InputError, match="on its side"):
        read_set(tmp_path)


def test_written_labels_read_back_and_overwrite_nothing(tmp_path, red_block):
    example, other = red_block(tmp_path / "a.jpg"), red_block(tmp_path / "b.jpg")
    write_voc(example.path, example.size, example.objects)
    assert read_set(tmp_path).examples[0].objects.boxes.tolist() == [BOX]
    assert pair_labels(tmp_path).unlabelled == [other.path]
    with pytest.raises(FileExistsError):
        write_voc(example.path, example.size, example.ignored)


def test_a_cameras_reused_names_do_not_mix_two_days(tmp_path, red_block):
    names = "mon/1.jpg", "tue/1.jpg", "tue/2.jpg", "wed/1.jpg"
    paths = [red_block(tmp_path / name).path for name in names]
    write(tmp_path, {"mon/1.xml": voc(), "mon/2.xml": voc(), "tue/1.xml": voc()})
    assert pair_labels(tmp_path).unlabelled == paths[2:]
    found = read_set(tmp_path)
    assert "2.xml: its picture is missing" in found.problems[0]
    assert len({example.group for example in found.examples}) == 2


def test_a_pictures_own_label_file_beats_a_stray_one(tmp_path, red_block):
    red_block(tmp_path / "val/images/1.jpg")
    write(tmp_path, {"train/labels/1.xml": voc("nest"), "val/labels/1.xml": voc("kite")})
    assert read_set(tmp_path).examples[0].objects.labels.tolist() == [Label.KITE]


def test_two_sets_in_one_folder_keep_their_own_classes(tmp_path, red_block):
    for name in ("kite", "person"):
        red_block(tmp_path / name / "a.jpg")
        write(tmp_path / name, {"a.xml": voc(name), "classes.txt": name})
    assert [e.labelled for e in read_set(tmp_path).examples] == [{Label.KITE}, {Label.PERSON}]


def test_a_yolo_class_past_the_list_is_a_fault_and_not_background(tmp_path, red_block):
    red_block(tmp_path / "a.jpg")
    write(tmp_path, {"a.txt": YOLO_LINE, "classes.txt": "kite"})
    with pytest.raises(InputError, match="class 1 is not among"):
        read_set(tmp_path)


def test_coco_numbers_may_be_written_as_text(tmp_path, red_block):
    red_block(tmp_path / "图.jpg")
    write(tmp_path, {"labels.json": coco(id="7")})
    assert len(read_set(tmp_path).examples[0].objects) == 1
