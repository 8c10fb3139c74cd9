"""Looks for anything in a journal that was altered, removed or lost. It writes nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice, zip_longest
from pathlib import Path

from core.journal import index
from core.journal.folder import EMPTY, Folder, Head
from core.journal.progress import Progress, counted, unwatched
from core.journal.records import COLUMNS, Kind, Record, chained
from core.journal.store import (
    BUSY_TIMEOUT_S,
    SCHEMA,
    VERSION,
    holds,
    last_record,
    last_seq_issued,
    version,
)

MAX_FINDINGS = 20


class Problem(StrEnum):
    ALTERED = "altered record"
    REMOVED = "removed record"
    FILE_ALTERED = "altered evidence file"
    FILE_MISSING = "missing evidence file"
    INDEX_ALTERED = "row that disagrees with the records"
    SEAL = "seal that is missing or does not match"
    SEAL_WAS_BROKEN = "broken seal, noted by record"
    UNREADABLE = "missing, damaged or restructured database"


@dataclass(frozen=True, slots=True)
class Finding:
    problem: Problem
    item: str

    def __str__(self) -> str:
        return f"{self.problem}: {self.item}"


@dataclass(frozen=True, slots=True)
class Audit:
    head: Head
    findings: list[Finding]  # the first ones, in the journal's order


def verify(home: Path, progress: Progress = unwatched, job: str | None = None) -> Audit:
    """With a job: its own records and evidence, and only the quick checks on all the rest."""
    folder = Folder(home)
    head, findings = EMPTY, []
    try:
        seal = folder.read_seal()  # before the snapshot, since a running monitor moves it on
        unused = seal == EMPTY or not (folder.seal.exists() or folder.evidence.exists())
        if unused and not folder.database.exists():
            return Audit(head, [])
        address = f"{folder.database.resolve().as_uri()}?mode=rw"  # never creates one
        with closing(sqlite3.connect(address, BUSY_TIMEOUT_S, uri=True)) as db:
            db.execute("BEGIN")
            if unused and not _layout(db):  # the very first start was cut short
                return Audit(head, [])
            head = last_record(db)
            for finding in islice(_findings(db, folder, seal, job, progress), MAX_FINDINGS):
                findings.append(finding)
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        findings.append(Finding(Problem.UNREADABLE, f"{folder.database} ({error})"))
    return Audit(head, findings)


def _findings(
    db: sqlite3.Connection, folder: Folder, seal: Head | None, job: str | None, progress: Progress
) -> Iterator[Finding]:
    if version(db) != VERSION or _layout(db) != _expected_layout():
        yield Finding(Problem.UNREADABLE, f"{folder.database} (not format {VERSION})")
    with closing(sqlite3.connect("")) as rebuilt:  # on disk, so that memory stays flat
        for statement in index.TABLES:
            rebuilt.execute(statement)
        yield from _in_records(db, folder, rebuilt, job, progress)
        yield from _at_the_end(db, folder, seal, job)
        yield from _in_index(db, rebuilt, job)
    if job is None and (answer := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        yield Finding(Problem.UNREADABLE, f"{folder.database} ({answer})")


def _in_records(
    db: sqlite3.Connection,
    folder: Folder,
    rebuilt: sqlite3.Connection,
    job: str | None,
    progress: Progress,
) -> Iterator[Finding]:
    scope, values = ("1", ()) if job is None else ("job = ?", (job,))
    total = db.execute(f"SELECT count(*) FROM records WHERE {scope}", values).fetchone()[0]
    rows = db.execute(
        f"SELECT seq, hash, {COLUMNS} FROM records WHERE {scope} ORDER BY seq", values
    )
    previous = EMPTY
    links: dict[tuple[str, str], str] = {}
    for seq, stored_hash, *columns in counted(rows, total, progress):
        record = Record(*columns)
        linked = record.link == record.link_after(links.get((record.origin, record.job), ""))
        in_place = job is not None or stored_hash == chained(previous.hash, seq, record.link)
        if job is None and seq > previous.seq + 1:
            yield _removed(previous.seq + 1, seq - 1)
        elif not (linked and in_place):
            yield Finding(Problem.ALTERED, _name(seq, record))
        elif record.kind == Kind.SEAL_BROKEN:
            yield Finding(Problem.SEAL_WAS_BROKEN, _name(seq, record))
        previous, links[record.origin, record.job] = Head(seq, stored_hash), record.link
        with suppress(ValueError, KeyError, TypeError):  # only a record reported above can raise
            index.apply(rebuilt, record)
            yield from _in_evidence(db, folder, seq, record)


def _in_evidence(
    db: sqlite3.Connection, folder: Folder, seq: int, record: Record
) -> Iterator[Finding]:
    for caption, name in record.files.items():
        try:
            if folder.is_intact(name):
                continue
            problem = Problem.FILE_ALTERED
        except OSError:
            if record.kind == Kind.CLIP and caption == "clip" and _was_pruned(db, seq, record):
                continue
            problem = Problem.FILE_MISSING
        yield Finding(problem, f"{name} ({record.kind}, {record.at})")


def _was_pruned(db: sqlite3.Connection, seq: int, clip: Record) -> bool:
    """Here, or before the job's bundle was packed. Later pruning elsewhere excuses nothing."""
    own = db.execute("SELECT origin FROM records ORDER BY seq LIMIT 1").fetchone()[0]
    query = "SELECT min(seq) FROM records WHERE kind = ? AND seq > ?"
    imported_seq = 0 if clip.origin == own else db.execute(query, (Kind.IMPORT, seq)).fetchone()[0]
    query = """SELECT 1 FROM records WHERE alarm = ? AND alarm != '' AND +job = ? AND +kind = ?
        AND (origin = ? OR seq < ?)"""
    values = clip.alarm, clip.job, Kind.PRUNE, own, imported_seq
    return db.execute(query, values).fetchone() is not None


def _at_the_end(
    db: sqlite3.Connection, folder: Folder, seal: Head | None, job: str | None
) -> Iterator[Finding]:
    last = last_record(db).seq
    expected = max(last_seq_issued(db), (seal or EMPTY).seq)
    if expected > last:
        yield _removed(last + 1, expected)
    elif not holds(db, seal):
        yield Finding(Problem.SEAL, str(folder.seal))
    elif db.execute("SELECT * FROM sqlite_sequence").fetchall() != [("records", last)] * bool(last):
        yield Finding(Problem.INDEX_ALTERED, "sqlite_sequence")
    if job is not None and last:
        yield from _traces_of_removal(db, last)


def _traces_of_removal(db: sqlite3.Connection, last: int) -> Iterator[Finding]:
    """A job's chain cannot show the loss of its own last records, but the journal's can."""
    if db.execute("SELECT count(*) FROM records").fetchone()[0] != last:
        gap = db.execute(
            "SELECT min(seq) FROM (SELECT 1 AS seq UNION ALL SELECT seq + 1 FROM records) "
            "WHERE seq NOT IN (SELECT seq FROM records)"
        ).fetchone()[0]
        yield _removed(gap, gap)
    for (seq,) in db.execute("SELECT seq FROM records WHERE kind = ?", (Kind.SEAL_BROKEN,)):
        yield Finding(Problem.SEAL_WAS_BROKEN, str(seq))


def _in_index(
    db: sqlite3.Connection, rebuilt: sqlite3.Connection, job: str | None
) -> Iterator[Finding]:
    for table, job_column in (("jobs", "id"), ("alarms", "job")):
        scope, values = ("1", ()) if job is None else (f"{job_column} = ?", (job,))
        query = f"SELECT * FROM {table} WHERE {scope} ORDER BY rowid"
        for found, due in zip_longest(db.execute(query, values), rebuilt.execute(query, values)):
            if found != due:
                yield Finding(Problem.INDEX_ALTERED, f"{table} {(due or found)[0]}")
                break


def _name(seq: int, record: Record) -> str:
    return f"{seq} ({record.kind}, {record.at})"


def _removed(first: int, last: int) -> Finding:
    return Finding(Problem.REMOVED, str(first) if first == last else f"{first}-{last}")


def _layout(db: sqlite3.Connection) -> set[str]:
    query = "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite!_%' ESCAPE '!'"
    return {" ".join(sql.split()) for (sql,) in db.execute(query)}


def _expected_layout() -> set[str]:
    return {" ".join(sql.split()) for sql in SCHEMA}
