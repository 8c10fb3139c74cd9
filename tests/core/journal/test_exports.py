import csv
import json
from dataclasses import asdict, replace
from datetime import datetime
from xml.etree import ElementTree

import pytest

from core.errors import InputError
from core.hazards.marks import Mark
from core.journal import alarms, exports, officers
from core.journal.alarms import Filter
from core.journal.facts import Judgement
from core.journal.officers import Officer
from core.journal.records import Entry
from core.journal.training_set import export_training_set
from tests.rigs.journal import BODY, picture, record_job


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", " =1", "\t1", "＝1"])
def test_a_users_text_is_never_a_formula(journal, tmp_path, text):
    record_job(journal.home, "job-2", [{"camera": text}], line=text)
    exports.write_csv(journal, Filter(job="job-2"), tmp_path / "a.csv")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["camera"] == row["line"] == f"'{text}"


def test_csv_and_json_hold_the_same_alarms(journal, tmp_path):
    alarm = alarms.of_job(journal, "job-1")[1]
    officers.review(journal, Officer("安全员"), alarm, Judgement.GENUINE, comment='甲, "乙"\n丙')
    exports.write_csv(journal, Filter(), tmp_path / "a.csv")
    exports.write_json(journal, Filter(), tmp_path / "a.json")
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    objects = json.loads((tmp_path / "a.json").read_bytes())
    assert [row["comment"] for row in rows] == ["a bush", '甲, "乙"\n丙']
    assert [row["comment"] for row in objects] == ["a bush", '甲, "乙"\n丙']
    assert (rows[1]["zone"], rows[1]["response_ms"], rows[1]["camera"]) == ("1", "40", "east")
    assert datetime.fromisoformat(objects[1]["utc"]) == alarm.raised_at


def test_an_export_that_is_cut_short_leaves_the_old_file(journal, tmp_path):
    def interrupt(done, total):
        raise KeyboardInterrupt

    out = tmp_path / "out" / "a.csv"
    exports.write_csv(journal, Filter(), out)
    before = out.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        exports.write_csv(journal, Filter(), out, interrupt)
    assert [path.read_bytes() for path in out.parent.iterdir()] == [before]


def test_an_export_cannot_overwrite_the_journal(journal):
    for path in (journal.folder.database, journal.folder.seal):
        with pytest.raises(InputError, match="part of the journal"):
            exports.write_csv(journal, Filter(), path)


def test_the_training_set_leaves_the_mistake_unboxed(journal, tmp_path):
    shot, tower = picture(1), (100.0, -5.0, 170.0, 60.0)
    marks = (Mark("person", 0.8, BODY, BODY), Mark("tower", 0.9, tower, tower))
    facts = {"box": BODY, "overlay": asdict(replace(shot.overlay, marks=marks))}
    files = {"east": journal.folder.store(shot.jpeg, ".jpg")}
    journal.append(Entry("job-1", "waiver", facts, files=files))

    assert export_training_set(journal, tmp_path / "set") == 2
    false, waived = sorted((tmp_path / "set").glob("*.xml"))
    assert ElementTree.parse(false).findall("object") == []
    (found,) = ElementTree.parse(waived).findall("object")
    assert found.findtext("name") == "tower"
    assert [corner.text for corner in found.find("bndbox")] == ["100", "1", "160", "60"]
    assert waived.with_suffix(".jpg").read_bytes() == shot.jpeg

    waived.write_text("corrected")
    assert export_training_set(journal, tmp_path / "set") == 0
    assert waived.read_text() == "corrected"


@pytest.mark.parametrize(
    ("cause", "severity", "kept"),
    [("insulator", "trip", ["person", "tower"]), ("tower", "warning", ["person", "insulator"])],
)
def test_a_real_hazard_beside_a_false_one_keeps_its_box(journal, tmp_path, cause, severity, kept):
    shot = picture(1)
    marks = [Mark(label, 0.9, BODY, BODY, blocking=True) for label in ("person", "insulator")]
    overlay = replace(shot.overlay, marks=(*marks, Mark("tower", 0.9, BODY, BODY)))
    files = {"picture": journal.folder.store(shot.jpeg, ".jpg")}
    journal.append(
        Entry("job-2", "alarm", {"cause": cause, "severity": severity, "drill": False}, "a"),
        Entry("job-2", "picture", {"overlay": asdict(overlay), "offset_s": 0}, "a", files),
    )
    officers.review(journal, Officer("O"), alarms.of_job(journal, "job-2")[0], Judgement.FALSE)
    export_training_set(journal, tmp_path / "set")
    (labels,) = (tmp_path / "set").glob(f"false-{cause}-*.xml")
    assert [name.text for name in ElementTree.parse(labels).iter("name")] == kept
