"""Frees the disk of clips that are both old and reviewed. Records and pictures always stay."""

import time
from collections import Counter
from datetime import timedelta

from core.errors import InputError
from core.journal import alarms
from core.journal.alarms import Alarm
from core.journal.facts import Judgement
from core.journal.officers import Officer
from core.journal.progress import Progress, counted, unwatched
from core.journal.records import Entry, Kind, stamp
from core.journal.store import Journal

MIN_AGE_DAYS = 30  # an injury to the eye may be reported weeks after the job
DEFAULT_AGE_DAYS = 90
MAX_AGE_DAYS = 3650


def prunable(journal: Journal, age_days: int) -> list[Alarm]:
    if not MIN_AGE_DAYS <= age_days <= MAX_AGE_DAYS:
        raise InputError(f"Give an age of {MIN_AGE_DAYS} to {MAX_AGE_DAYS} days.")
    before = stamp(time.time() - timedelta(days=age_days).total_seconds())
    clips = journal.records("kind = ?", Kind.CLIP)
    users = Counter(name for name, *_ in {(r.files["clip"], r.job, r.alarm) for r in clips})
    found = alarms.select(journal, "raised_at < ? AND judgement != ?", before, Judgement.UNREVIEWED)
    return [a for a in found if a.clip and users[a.clip.name] == 1 and a.clip.is_file()]


def size_bytes(chosen: list[Alarm]) -> int:
    return sum(alarm.clip.stat().st_size for alarm in chosen if alarm.clip)


def prune(journal: Journal, officer: Officer, age_days: int, progress: Progress = unwatched) -> int:
    """The number deleted. Each is recorded first, so that a crash leaves no gap unexplained."""
    chosen, deleted = prunable(journal, age_days), 0
    for alarm in counted(chosen, len(chosen), progress):
        with journal.explained():
            # Deleting a clip that someone has altered would hide that they did.
            if alarm.clip and journal.folder.is_intact(alarm.clip.name):
                facts = {"officer": officer.name, "file": alarm.clip.name}
                journal.append(Entry(alarm.job, Kind.PRUNE, facts, alarm.id))
                alarm.clip.unlink()
                deleted += 1
    return deleted
