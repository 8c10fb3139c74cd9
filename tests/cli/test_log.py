import csv
import time

import pytest
from typer.testing import CliRunner

from cli.log import log
from core.errors import InputError
from core.journal import alarms, officers
from core.journal.facts import Judgement
from core.journal.store import Journal
from tests.rigs.headless import beamwarden
from tests.rigs.journal import record_job


@pytest.fixture
def home(tmp_path):
    record_job(tmp_path / "记录", began_at=time.time() - 50 * 86400, drill=True)
    return tmp_path / "记录"


def invoke(home, *arguments, typed=None):
    environment = {"BEAMWARDEN_HOME": str(home)}
    return CliRunner().invoke(log, list(map(str, arguments)), typed, environment)


def test_verify_exits_0_then_1(home):
    assert beamwarden("log", "verify", home=home).returncode == 0
    (picture, _) = home.rglob("*.jpg")
    picture.unlink()
    done = beamwarden("log", "verify", home=home)
    assert done.returncode == 1
    assert picture.name in done.stdout


def test_verify_checks_a_printed_head(home):
    head = invoke(home, "verify").stdout.split()[-1]
    assert invoke(home, "verify", "--head", head).exit_code == 0
    assert invoke(home, "verify", "--head", head[::-1]).exit_code == 1


def test_csv_has_a_row_for_each_alarm_of_a_drill(home, tmp_path):
    assert invoke(home, "export", "--format", "csv", "--out", tmp_path / "a.csv").exit_code == 0
    rows = csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [(row["camera"], row["drill"]) for row in rows] == [("east", "True")] * 2


def test_pdf_needs_no_display(home, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    out = tmp_path / "报告.pdf"
    done = beamwarden("log", "export", "--format", "pdf", "--out", out, home=home)
    assert (done.returncode, done.stderr) == (0, "")
    assert out.read_bytes().startswith(b"%PDF")


def test_a_pipe_whose_code_page_lacks_chinese_gets_no_traceback(home, monkeypatch):
    record_job(home, "job-2", [], line="东岭")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = beamwarden("log", "jobs", home=home)
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 2)


def test_exporting_an_altered_journal_gives_one_message(home, tmp_path):
    with Journal(home) as journal:
        journal.db.execute("UPDATE alarms SET cause = 'nothing'")
    error = invoke(home, "export", "--out", tmp_path / "a.json").exception
    assert isinstance(error, InputError) and "log verify" in str(error)


def test_good_bundles_are_imported_beside_a_bad_one(home, tmp_path):
    good, bad, office = tmp_path / "good.bwjob", tmp_path / "bad.bwjob", tmp_path / "office"
    invoke(home, "bundle", "--out", good)
    bad.write_text("no archive")
    assert "bad.bwjob was refused" in str(invoke(office, "import", bad, good).exception)
    assert invoke(office, "jobs").stdout == invoke(home, "jobs").stdout != ""


def test_pruning_takes_an_officers_pin(home):
    with Journal(home) as journal:
        officer = officers.enrol(journal, "Officer", "1234")
        alarm = alarms.of_job(journal, "job-1")[0]
        officers.review(journal, officer, alarm, Judgement.FALSE)
    prune = "prune", "--older-than", "40"
    assert "can be deleted: 1" in invoke(home, *prune).stdout
    assert invoke(home, *prune, "--officer", "Officer", typed="0000\n").exit_code != 0
    assert alarm.clip.exists()
    assert invoke(home, *prune, "--officer", "Officer", typed="1234\n").exit_code == 0
    assert not alarm.clip.exists()
