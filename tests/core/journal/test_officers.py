import time

import pytest

from core.errors import InputError
from core.journal import alarms, jobs, officers, pruning
from core.journal.bundle import export_bundle, import_bundle
from core.journal.clips import read_clip
from core.journal.facts import Judgement
from core.journal.officers import Officer, Rejected, Rejection
from core.journal.store import Journal
from core.journal.verify import Problem, verify
from tests.rigs.journal import record_job


def rejection(act, *arguments):
    with pytest.raises(Rejected) as caught:
        act(*arguments)
    return caught.value.rejection


def test_a_name_belongs_to_whoever_knows_its_pin(journal):
    assert officers.sign_in(journal, " officer", "１２３４") == Officer("Officer")
    assert rejection(officers.sign_in, journal, "Officer", "1235") is Rejection.WRONG_PIN
    assert rejection(officers.sign_in, journal, "Nobody", "1234") is Rejection.UNKNOWN
    assert rejection(officers.enrol, journal, "OFFICER ", "9999") is Rejection.NAME_TAKEN
    assert rejection(officers.enrol, journal, "New", "123") is Rejection.BAD_PIN
    assert rejection(officers.enrol, journal, " ", "1234") is Rejection.BAD_NAME
    assert officers.names(journal) == ["Officer"]


def test_guessing_locks_the_name_for_a_while(journal, monkeypatch):
    for _ in range(officers.MAX_WRONG_PINS):
        rejection(officers.sign_in, journal, "Officer", "0000")
    assert rejection(officers.sign_in, journal, "Officer", "1234") is Rejection.LOCKED
    monkeypatch.setattr(officers, "LOCKOUT_S", 0)
    assert officers.sign_in(journal, "Officer", "1234")


def test_a_second_review_adds_a_record_and_edits_none(journal):
    before = jobs.records(journal, "job-1")
    alarm = alarms.of_job(journal, "job-1")[0]
    alarm = officers.review(journal, Officer("Second"), alarm, Judgement.GENUINE)
    assert (alarm.judgement, alarm.officer, alarm.comment) == (Judgement.GENUINE, "Second", "")
    assert jobs.records(journal, "job-1")[:-1] == before
    assert verify(journal.home).findings == []


def test_a_sign_off_states_what_was_left_unreviewed(journal):
    officers.sign_off(journal, Officer("Officer"), "job-1")
    assert jobs.find(journal, "job").signed_by == "Officer"
    assert jobs.records(journal, "job-1")[-1].facts["unreviewed"] == 1


@pytest.fixture
def old(journal):
    record_job(journal.home, "old", began_at=time.time() - 100 * 86400)
    reviewed = alarms.of_job(journal, "old")[0]
    return officers.review(journal, Officer("Officer"), reviewed, Judgement.GENUINE)


def test_only_old_reviewed_clips_are_pruned(journal, old, tmp_path):
    assert pruning.prune(journal, Officer("Officer"), 90) == 1
    assert not old.clip.exists() and old.picture.exists()
    assert len(list(journal.folder.evidence.rglob("*.mkv"))) == 3
    assert alarms.history(journal, old)[-1].facts == {"officer": "Officer", "file": old.clip.name}
    assert verify(journal.home).findings == []

    export_bundle(journal, "old", tmp_path / "old.bwjob")
    with Journal(tmp_path / "office") as office:
        import_bundle(office, tmp_path / "old.bwjob")
    assert verify(tmp_path / "office").findings == []


@pytest.mark.parametrize("keeper_name", ["office", "crew"])
def test_pruning_on_another_laptop_leaves_this_ones_copy(journal, old, tmp_path, keeper_name):
    def send(sender, receiver):
        export_bundle(sender, "old", tmp_path / "old.bwjob")
        import_bundle(receiver, tmp_path / "old.bwjob")

    with Journal(tmp_path / "office") as office:
        send(journal, office)
        keeper, pruner = (office, journal) if keeper_name == "office" else (journal, office)
        assert pruning.prune(pruner, Officer("Officer"), 90) == 1
        send(pruner, keeper)
        kept = alarms.refreshed(keeper, old)
        assert len(read_clip(keeper, kept)) == 7 and alarms.refreshed(pruner, old).clip is None
        assert verify(keeper.home).findings == []

        hidden = kept.clip.rename(tmp_path / "hidden")
        assert [found.problem for found in verify(keeper.home).findings] == [Problem.FILE_MISSING]
        hidden.rename(kept.clip)
        assert pruning.prune(keeper, Officer("Officer"), 90) == 1
        assert alarms.refreshed(keeper, old).clip is None and verify(keeper.home).findings == []


def test_pruning_cannot_hide_an_altered_clip(journal, old):
    old.clip.write_bytes(b"other")
    assert pruning.prune(journal, Officer("Officer"), 90) == 0
    assert verify(journal.home).findings[0].problem is Problem.FILE_ALTERED


def test_recent_clips_cannot_be_pruned(journal):
    with pytest.raises(InputError, match="30"):
        pruning.prune(journal, Officer("Officer"), 0)


def test_a_pin_is_changed_by_whoever_knows_the_present_one(journal):
    assert rejection(officers.change_pin, journal, "Officer", "0000", "5678") is Rejection.WRONG_PIN
    assert rejection(officers.change_pin, journal, "Officer", "1234", "56") is Rejection.BAD_PIN
    assert officers.change_pin(journal, "officer", "1234", "5678") == Officer("Officer")
    assert rejection(officers.sign_in, journal, "Officer", "1234") is Rejection.WRONG_PIN
    assert officers.sign_in(journal, "Officer", "5678")
    assert (officers.names(journal), verify(journal.home).findings) == (["Officer"], [])
