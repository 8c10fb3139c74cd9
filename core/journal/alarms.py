"""Alarms as they now stand, and the ways to look for them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from core.journal.events import Severity
from core.journal.facts import Judgement, Pictured
from core.journal.records import Kind, Record, local, stamp
from core.journal.store import Journal
from core.reasons import Cause, Reason

MAX_SEARCH_WORDS = 8


@dataclass(frozen=True, slots=True)
class Alarm:
    """One episode. Its times are in the local time zone."""

    id: str
    job: str
    raised_at: datetime
    severity: Severity
    cause: Cause
    camera: str | None
    zone: int | None  # index among that camera's zones
    detail: str
    response_s: float | None
    drill: bool
    ended_at: datetime | None
    acknowledged_at: datetime | None
    picture: Path | None  # a JPEG with nothing drawn on it
    clip: Path | None
    judgement: Judgement
    officer: str
    crew_member: str
    comment: str
    reviewed_at: datetime | None
    revision: int

    @property
    def reason(self) -> Reason:
        return Reason(self.cause, self.camera, self.zone, self.detail)


_COLUMNS = [column.name for column in fields(Alarm)]


@dataclass(frozen=True, slots=True)
class Filter:
    """An alarm must meet everything that is set, and hold every word of the text."""

    since: datetime | None = None
    before: datetime | None = None
    job: str | None = None
    camera: str | None = None
    cause: Cause | None = None
    severity: Severity | None = None
    judgement: Judgement | None = None
    drill: bool | None = None
    text: str = ""
    cause_names: Mapping[Cause, str] = field(default_factory=dict)  # as the searcher sees them

    def sql(self, after: Alarm | None = None) -> tuple[str, list[object]]:
        """With `after`, only what follows that alarm when the newest come first."""
        tests = {
            "raised_at >= ?": self.since and stamp(self.since.timestamp()),
            "raised_at < ?": self.before and stamp(self.before.timestamp()),
            "job = ?": self.job,
            "+camera = ?": self.camera,  # the + keeps SQLite on the index that is in time order
            "cause = ?": self.cause,
            "severity = ?": self.severity,
            "judgement = ?": self.judgement,
            "drill = ?": self.drill,
        }
        conditions = [test for test, value in tests.items() if value is not None]
        values: list[object] = [value for value in tests.values() if value is not None]
        if after:
            conditions.append("(raised_at, id) < (?, ?)")
            values += [stamp(after.raised_at.timestamp()), after.id]
        for word in self.text.split()[:MAX_SEARCH_WORDS]:
            condition, word_values = self._holding(word)
            conditions.append(condition)
            values += word_values
        return " AND ".join(conditions) or "1", values

    def _holding(self, word: str) -> tuple[str, list[str]]:
        pattern = "%" + word.replace("!", "!!").replace("%", "!%").replace("_", "!_") + "%"
        causes = [
            cause
            for cause in Cause
            if word.casefold() in f"{cause} {self.cause_names.get(cause, '')}".casefold()
        ]
        like = "LIKE ? ESCAPE '!'"
        condition = f"""(
            +job IN (SELECT id FROM jobs
                WHERE line || ' ' || tower || ' ' || work_order || ' ' || crew {like})
            OR camera {like} OR (detail != '' AND detail {like})
            OR (officer != '' AND (officer {like} OR crew_member {like} OR comment {like}))
            OR cause IN ({", ".join("?" * len(causes))}))"""
        return condition, [pattern] * 6 + list(causes)


def select(journal: Journal, clause: str, *values: object) -> Iterator[Alarm]:
    rows = journal.db.execute(f"SELECT {', '.join(_COLUMNS)} FROM alarms WHERE {clause}", values)
    return (_alarm(journal, dict(zip(_COLUMNS, row, strict=True))) for row in rows)


def oldest_first(journal: Journal, wanted: Filter) -> Iterator[Alarm]:
    condition, values = wanted.sql()
    return select(journal, f"{condition} ORDER BY raised_at, id", *values)


def page(journal: Journal, wanted: Filter, size: int, after: Alarm | None = None) -> list[Alarm]:
    """The newest alarms, or those that follow `after` in that order."""
    condition, values = wanted.sql(after)
    order = "ORDER BY raised_at DESC, id DESC LIMIT ?"
    return list(select(journal, f"{condition} {order}", *values, size))


def count(journal: Journal, wanted: Filter, after: Alarm | None = None, limit: int = -1) -> int:
    condition, values = wanted.sql(after)
    query = f"SELECT count(*) FROM (SELECT 1 FROM alarms WHERE {condition} LIMIT ?)"
    return int(journal.db.execute(query, (*values, limit)).fetchone()[0])


def jobs_found(journal: Journal, wanted: Filter) -> list[str]:
    """Oldest first. A job without alarms counts unless the filter asks what only an alarm has."""
    condition, values = wanted.sql()
    found = f"id IN (SELECT job FROM alarms WHERE {condition})"
    of_jobs = Filter(wanted.since, wanted.before, wanted.job, drill=wanted.drill)
    if replace(wanted, text=wanted.text.strip(), cause_names={}) == of_jobs:
        found, values = f"{found} OR ({condition})", values * 2
    as_alarms = "SELECT id, id AS job, began_at AS raised_at, drill FROM jobs"
    query = f"SELECT id FROM ({as_alarms}) WHERE {found} ORDER BY raised_at"
    return [job for (job,) in journal.db.execute(query, values)]


def of_job(journal: Journal, job: str) -> list[Alarm]:
    return list(oldest_first(journal, Filter(job=job)))


def refreshed(journal: Journal, alarm: Alarm) -> Alarm:
    return next(select(journal, "job = ? AND id = ?", alarm.job, alarm.id))


def job_of(journal: Journal, alarm_id: str) -> str | None:
    return next((r.job for r in journal.records("alarm = ? AND alarm != ''", alarm_id)), None)


def history(journal: Journal, alarm: Alarm) -> list[Record]:
    return list(journal.records("alarm = ? AND alarm != '' AND +job = ?", alarm.id, alarm.job))


def pictured(journal: Journal, alarm: Alarm) -> Pictured | None:
    """What the monitor saw in the alarm's picture."""
    found = [record for record in history(journal, alarm) if record.kind == Kind.PICTURE]
    return Pictured.model_validate(found[-1].facts) if found else None


def cameras(journal: Journal) -> list[str]:
    """Hops from name to name, where DISTINCT would read every alarm."""
    names, query = [""], "SELECT min(camera) FROM alarms WHERE camera > ?"
    while following := journal.db.execute(query, names[-1:]).fetchone()[0]:
        names.append(following)
    return names[1:]


def _alarm(journal: Journal, row: dict[str, Any]) -> Alarm:
    for key in ("raised_at", "ended_at", "acknowledged_at", "reviewed_at"):
        row[key] = local(row[key]) if row[key] else None
    for key in ("picture", "clip"):
        row[key] = journal.folder.path(row[key]) if row[key] else None
    row["clip"] = row["clip"] or _kept_clip(journal, row["id"], row["job"])
    row.update(
        severity=Severity(row["severity"]),
        cause=Cause(row["cause"]),
        judgement=Judgement(row["judgement"]),
        drill=bool(row["drill"]),
    )
    return Alarm(**row)


def _kept_clip(journal: Journal, alarm_id: str, job: str) -> Path | None:
    """The index follows any laptop's pruning, but this one may still have its own copy."""
    condition = "alarm = ? AND alarm != '' AND +job = ? AND +kind = ?"
    records = journal.records(condition, alarm_id, job, Kind.CLIP)
    paths = [journal.folder.path(record.files["clip"]) for record in records]
    return paths[-1] if paths and paths[-1].is_file() else None
