"""One line of the journal, and the two hash chains that hold it in place.

A record's `link` chains it to the one before it that the same laptop wrote about the same job, so
a job can be checked alone, on any laptop. The journal's own chain runs over all links in order.
"""

import hashlib
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, NamedTuple

NO_JOB = ""  # records about the journal itself, which never leave it


class Kind(StrEnum):
    """The kinds that the journal acts on. A note of any other kind is stored and shown as it is."""

    JOURNAL = "journal"
    SEAL_BROKEN = "seal_broken"
    OFFICER = "officer"
    PIN_CHANGED = "pin_changed"
    WRONG_PIN = "wrong_pin"
    IMPORT = "import"
    SOURCE_DAMAGED = "source_damaged"
    MONITOR_START = "monitor_start"
    MONITOR_STOP = "monitor_stop"
    UNCLEAN_SHUTDOWN = "unclean_shutdown"
    JOB = "job"
    SETUP = "setup"
    COMMISSIONING = "commissioning"
    CHECKLIST = "checklist"
    ZONES_CONFIRMED = "zones_confirmed"
    WALK_TEST = "walk_test"
    JOB_END = "job_end"
    STATE = "state"
    ACKNOWLEDGE = "acknowledge"
    OUTLINE = "outline"
    WAIVER = "waiver"
    ALARM = "alarm"
    ALARM_NAMED = "alarm_named"
    ALARM_ENDED = "alarm_ended"
    PICTURE = "picture"
    CLIP = "clip"
    REVIEW = "review"
    SIGN_OFF = "sign_off"
    PRUNE = "prune"


def stamp(epoch_s: float) -> str:
    """UTC in ISO 8601, which sorts as text."""
    return datetime.fromtimestamp(epoch_s, UTC).isoformat(timespec="milliseconds")


def local(at: str) -> datetime:
    return datetime.fromisoformat(at).astimezone()


@dataclass(frozen=True, slots=True)
class Entry:
    """What is to be recorded. `files` maps a caption to the name of a stored evidence file."""

    job: str
    kind: str
    facts: Mapping[str, object] = field(default_factory=dict)
    alarm: str = ""
    files: Mapping[str, str] = field(default_factory=dict)
    at: float = field(default_factory=time.time)


class Record(NamedTuple):
    origin: str  # the journal that first wrote it
    job: str
    number: int  # from 1, among that origin's records of that job
    at: str
    kind: str
    alarm: str
    facts_json: str
    files_json: str
    link: str

    @classmethod
    def following(cls, entry: Entry, origin: str, number: int, previous_link: str) -> "Record":
        unlinked = cls(
            origin,
            entry.job,
            number,
            stamp(entry.at),
            entry.kind,
            entry.alarm,
            as_json(entry.facts),
            as_json(entry.files),
            link="",
        )
        return unlinked._replace(link=unlinked.link_after(previous_link))

    def link_after(self, previous_link: str) -> str:
        return _digest(previous_link, *self[:-1])

    @property
    def facts(self) -> dict[str, Any]:
        return dict(json.loads(self.facts_json))

    @property
    def files(self) -> dict[str, str]:
        return dict(json.loads(self.files_json))


COLUMNS = ", ".join(Record._fields)


def chained(previous_hash: str, seq: int, link: str) -> str:
    return _digest(previous_hash, seq, link)


def _digest(*values: object) -> str:
    # Someone may have put bytes into a column: that must change the digest, not raise.
    return hashlib.sha256(json.dumps(values, default=repr).encode()).hexdigest()


def as_json(values: object) -> str:
    text = json.dumps(values, ensure_ascii=False, separators=(",", ":"), default=str)
    return text.encode(errors="replace").decode()  # SQLite refuses a file name's stray surrogate
