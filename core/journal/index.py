"""The `jobs` and `alarms` tables: a quick view of the records, which verification rebuilds."""

import sqlite3

from core.journal.facts import Named, Raised, Review, SignOff
from core.journal.records import NO_JOB, Kind, Record

TABLES = (
    """CREATE TABLE jobs (
        id TEXT PRIMARY KEY, origin TEXT, began_at TEXT, drill INTEGER,
        line TEXT DEFAULT '', tower TEXT DEFAULT '', work_order TEXT DEFAULT '',
        crew TEXT DEFAULT '', signed_by TEXT DEFAULT '')""",
    """CREATE TABLE alarms (
        id TEXT, job TEXT, raised_at TEXT, severity TEXT, cause TEXT, camera TEXT, zone INTEGER,
        detail TEXT, response_s REAL, drill INTEGER, ended_at TEXT, acknowledged_at TEXT,
        picture TEXT, clip TEXT, judgement TEXT DEFAULT 'unreviewed', officer TEXT DEFAULT '',
        crew_member TEXT DEFAULT '', comment TEXT DEFAULT '', reviewed_at TEXT DEFAULT '',
        revision INTEGER DEFAULT 0, UNIQUE (job, id))""",
    "CREATE INDEX alarms_by_job ON alarms (job, acknowledged_at)",
)
INDEXES = (
    # Holds all that a filter reads, so that even a search that finds nothing skips the table.
    """CREATE INDEX alarms_by_time ON alarms (
        raised_at, id, job, severity, cause, camera, judgement, drill, response_s,
        detail, officer, crew_member, comment)""",
    "CREATE INDEX alarms_by_camera ON alarms (camera)",
)


def apply(db: sqlite3.Connection, record: Record) -> None:
    """Raises ValueError or KeyError if the record lacks what its kind must hold."""
    if record.job == NO_JOB:
        return
    if record.number == 1:
        db.execute(
            "INSERT OR IGNORE INTO jobs (id, origin, began_at) VALUES (?, ?, ?)",
            (record.job, record.origin, record.at),
        )
    if record.alarm:
        _apply_to_alarm(db, record)
    else:
        _apply_to_job(db, record)


def _apply_to_job(db: sqlite3.Connection, record: Record) -> None:
    match record.kind:
        case Kind.MONITOR_START:  # one run on live cameras makes the job a real one
            db.execute(
                "UPDATE jobs SET drill = min(coalesce(drill, 1), ?) WHERE id = ?",
                (bool(record.facts.get("drill")), record.job),
            )
        case Kind.JOB:
            facts = record.facts
            details = [_text(facts.get(key)) for key in ("line", "tower", "work_order")]
            crew = _text([facts.get("operator"), facts.get("lookout")])
            db.execute(
                "UPDATE jobs SET line = ?, tower = ?, work_order = ?, crew = ? WHERE id = ?",
                (*details, crew, record.job),
            )
        case Kind.SIGN_OFF:
            officer = SignOff.model_validate_json(record.facts_json).officer
            db.execute("UPDATE jobs SET signed_by = ? WHERE id = ?", (officer, record.job))
        case Kind.ACKNOWLEDGE:
            db.execute(
                "UPDATE alarms SET acknowledged_at = ? WHERE job = ? AND acknowledged_at IS NULL",
                (record.at, record.job),
            )


def _apply_to_alarm(db: sqlite3.Connection, record: Record) -> None:
    match record.kind:
        case Kind.ALARM:
            raised = Raised.model_validate_json(record.facts_json).model_dump(mode="json")
            row = {"id": record.alarm, "job": record.job, "raised_at": record.at, **raised}
            marks = ", ".join(f":{column}" for column in row)
            db.execute(f"INSERT OR IGNORE INTO alarms ({', '.join(row)}) VALUES ({marks})", row)
        case Kind.ALARM_NAMED:
            _set(db, record, **Named.model_validate_json(record.facts_json).model_dump(mode="json"))
        case Kind.ALARM_ENDED:
            _set(db, record, ended_at=record.at)
        case Kind.PICTURE:
            _set(db, record, picture=record.files["picture"])
        case Kind.CLIP:
            _set(db, record, clip=record.files["clip"])
        case Kind.PRUNE:
            _set(db, record, clip=None)
        case Kind.REVIEW:
            review = Review.model_validate_json(record.facts_json).model_dump(mode="json")
            # Reviews made on two laptops settle the same way in whichever order they are imported.
            newer = "(revision, reviewed_at) <= (:revision, :reviewed_at)"
            _set(db, record, newer, reviewed_at=record.at, **review)


def _set(db: sqlite3.Connection, record: Record, condition: str = "1", **values: object) -> None:
    changes = ", ".join(f"{column} = :{column}" for column in values)
    db.execute(
        f"UPDATE alarms SET {changes} WHERE job = :job AND id = :id AND {condition}",
        {"job": record.job, "id": record.alarm, **values},
    )


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    return "" if value is None else str(value)
