"""Files as the first release wrote them. They must open whole for good, so never remake them."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from core.journal import alarms, exports, jobs, officers
from core.journal.bundle import import_bundle
from core.journal.clips import read_clip
from core.journal.dossier import Dossier, Setup
from core.journal.facts import Judgement
from core.journal.records import Kind
from core.journal.store import Journal
from core.journal.verify import verify
from core.site.file import load_site, tables_of
from core.site.passwords import restore_passwords
from core.video.stills import decode_picture
from core.vision.card import load_card
from tests.rigs.journal import record_job
from tests.rigs.vault import Vault, as_keyring

STORED = Path(__file__).resolve().with_name("version-1")
HEAD = "4f3665feb5dc6f048fafaa16dcb4ff6b13ace4698d6b90cd79ee32866f81b2d2"


@pytest.fixture(params=["journal", "bundle"])
def journal(request, tmp_path):
    if request.param == "journal":
        shutil.copytree(STORED / "home", tmp_path / "home")
    with Journal(tmp_path / "home") as journal:
        if request.param == "bundle":
            import_bundle(journal, STORED / "job.bwjob")
        yield journal


def test_the_job_verifies_and_all_of_it_reads(journal, tmp_path):
    assert verify(journal.home).findings == []
    dossier = Dossier.load(journal, "job-1")
    assert (dossier.job.line, dossier.job.signed_by) == ("220 kV 东岭二线", "Officer")
    assert [period.duration_s for period in dossier.periods] == [60, 60]
    assert Setup.read(dossier.latest(Kind.SETUP)).site.cameras == stored_site().cameras
    for kind in (Kind.ZONES_CONFIRMED, Kind.WALK_TEST, Kind.WAIVER, Kind.OUTLINE, Kind.PICTURE):
        overlay = dossier.overlay(dossier.of_kind(kind)[0], (160, 90))
        assert overlay.zones or overlay.marks

    genuine, pruned = dossier.alarms
    frames = read_clip(journal, genuine)
    assert [decode_picture(frame.jpeg).shape for frame in frames] == [(90, 160, 3)] * 3
    assert pruned.clip is None and pruned.picture.is_file()
    exports.write_json(journal, alarms.Filter(), tmp_path / "alarms.json")
    rows = json.loads((tmp_path / "alarms.json").read_bytes())
    assert [(r["cause"], r["camera"], r["judgement"], r["comment"]) for r in rows] == [
        ("person", "东侧", "genuine", "walked in"),
        ("vehicle", "东侧", "false", "a shadow"),
    ]


@pytest.mark.parametrize("journal", ["journal"], indirect=True)
def test_the_journal_keeps_its_head_and_its_officer_as_work_goes_on(journal):
    assert verify(journal.home).head == (36, HEAD)
    record_job(journal.home, "job-2")
    officer = officers.sign_in(journal, "Officer", "1234")
    officers.review(journal, officer, alarms.of_job(journal, "job-1")[0], Judgement.FALSE)
    assert verify(journal.home).findings == []
    assert journal.has_head(HEAD) and len(jobs.newest_first(journal)) == 2


def stored_site():
    return load_site(STORED / "site.toml")


def test_the_site_file_keeps_every_setting():
    written = tomllib.loads((STORED / "site.toml").read_text(encoding="utf-8"))
    written["models"]["fast"] = str(STORED / "model.onnx")
    assert {"version": 1, **tables_of(stored_site())} == written


def test_its_password_is_found_where_it_was_kept():
    address = "rtsp://admin:{}@192.0.2.10/stream1".format
    with as_keyring(Vault()) as vault:
        vault.set_password("BeamWarden", f"东侧 {address('***')}", address("example"))
        assert restore_passwords(stored_site()).cameras[1].source == address("example")


def test_the_model_card_keeps_every_field():
    written = json.loads((STORED / "model.json").read_bytes())
    read = load_card(STORED / "model.onnx").model_dump(mode="json")
    assert {key: read[key] for key in written} == written
