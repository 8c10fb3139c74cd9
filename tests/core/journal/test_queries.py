from datetime import datetime, timedelta

import pytest

from core.journal import alarms, jobs
from core.journal.alarms import Filter
from core.journal.events import Severity
from core.journal.facts import Judgement
from core.journal.figures import figures
from core.journal.records import Entry
from core.reasons import Cause
from tests.rigs.journal import record_job

LAST_WEEK = datetime.now() - timedelta(days=7)
YESTERDAY = datetime.now() - timedelta(days=1)


@pytest.mark.parametrize(
    ("wanted", "count"),
    [
        (Filter(), 3),
        (Filter(since=YESTERDAY), 2),
        (Filter(before=YESTERDAY), 1),
        (Filter(job="job-1", judgement=Judgement.UNREVIEWED), 1),
        (Filter(camera="西侧"), 1),
        (Filter(cause=Cause.PERSON), 2),
        (Filter(severity=Severity.FAULT), 1),
        (Filter(drill=False), 2),
        (Filter(text="BUSH north"), 1),
        (Filter(text="东岭"), 1),
        (Filter(text="西"), 1),
        (Filter(text="人员", cause_names={Cause.PERSON: "人员"}), 2),
        (Filter(text="%"), 0),
        (Filter(text="b_sh'"), 0),
    ],
)
def test_filters(journal, wanted, count):
    dark = {"camera": "西侧", "cause": Cause.DARK, "severity": Severity.FAULT}
    record_job(journal.home, "job-2", [dark], LAST_WEEK.timestamp(), drill=True, line="东岭线")
    assert alarms.count(journal, wanted) == len(alarms.page(journal, wanted, 10)) == count


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        (Filter(), ["drill", "job-1", "clean"]),
        (Filter(since=YESTERDAY), ["job-1", "clean"]),
        (Filter(before=YESTERDAY, text=" "), ["drill"]),
        (Filter(drill=False), ["job-1", "clean"]),
        (Filter(job="clean"), ["clean"]),
        (Filter(since=YESTERDAY, cause=Cause.PERSON), ["job-1"]),
    ],
)
def test_a_days_reports_include_its_jobs_without_alarms(journal, wanted, found):
    record_job(journal.home, "clean", [], datetime.now().timestamp())
    record_job(journal.home, "drill", [], LAST_WEEK.timestamp(), drill=True)
    assert alarms.jobs_found(journal, wanted) == found


def test_pages_skip_nothing_among_alarms_of_one_instant(journal):
    facts = {"cause": "motion", "severity": "trip", "drill": False}
    journal.append(*(Entry("job-2", "alarm", facts, f"a{n}", at=2e9 + 0.0015) for n in range(7)))
    seen = alarms.page(journal, Filter(), 2)
    while more := alarms.page(journal, Filter(), 2, seen[-1]):
        seen += more
    assert seen == list(alarms.oldest_first(journal, Filter()))[::-1]


def test_each_camera_is_offered_once(journal):
    record_job(journal.home, "job-2", [{"camera": "西侧"}, {"camera": "east"}])
    assert alarms.cameras(journal) == ["east", "西侧"]


def test_the_false_share_counts_only_reviewed_alarms(journal):
    counts = figures(journal, Filter())
    assert (counts.false_share, counts.reviewed, counts.response_ms(0.5)) == (1, 1, 40)
    assert counts.by_hour.keys() == {a.raised_at.hour for a in alarms.of_job(journal, "job-1")}
    assert figures(journal, Filter(cause=Cause.DARK)).false_share is None


def test_a_period_cut_off_by_a_crash_ends_at_the_last_sign_of_life(journal):
    journal.append(
        Entry("job-1", "state", {"state": "permitted"}, at=2e9),
        Entry("job-1", "extend", at=2e9 + 5),
        Entry("job-1", "unclean_shutdown", at=2e9 + 9000),
    )
    periods = jobs.permitted_periods(jobs.records(journal, "job-1"))
    assert [(p.duration_s, p.end_recorded) for p in periods] == [(60, True), (60, True), (5, False)]
