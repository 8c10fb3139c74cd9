"""Safety officers, and what they add to the journal under their name and PIN."""

import hashlib
import hmac
import secrets
import time
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from core.errors import InputError
from core.journal import alarms
from core.journal.alarms import Alarm, Filter
from core.journal.facts import MAX_NAME_CHARS, Judgement, Review, SignOff
from core.journal.records import NO_JOB, Entry, Kind, stamp
from core.journal.store import Journal
from core.names import folded

PIN_CHARS = range(4, 65)
MAX_WRONG_PINS = 5  # within LOCKOUT_S: trying every four-digit PIN then takes a week
LOCKOUT_S = 300
_SCRYPT_COST = {"n": 2**14, "r": 8, "p": 1}  # RFC 7914's cost for interactive use


class Rejection(StrEnum):
    BAD_NAME = f"Give a name of up to {MAX_NAME_CHARS} characters."
    NAME_TAKEN = "An officer of that name is already enrolled. Sign in, or use another name."
    BAD_PIN = f"Choose a PIN of {PIN_CHARS[0]} to {PIN_CHARS[-1]} characters."
    UNKNOWN = "No officer of that name is enrolled. Enrol in the review screen first."
    WRONG_PIN = "That PIN is wrong. Try again."
    LOCKED = f"Too many wrong PINs. Try again in {LOCKOUT_S // 60} minutes."


class Rejected(InputError):
    def __init__(self, rejection: Rejection) -> None:
        super().__init__(rejection)
        self.rejection = rejection


@dataclass(frozen=True, slots=True)
class Officer:
    """Someone who has given their PIN."""

    name: str


def names(journal: Journal) -> list[str]:
    return [facts["officer"] for facts in _enrolled(journal).values()]


def enrol(journal: Journal, name: str, pin: str) -> Officer:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_CHARS:
        raise Rejected(Rejection.BAD_NAME)
    facts = _credentials(name, pin)
    with journal.writing():
        if folded(name) in _enrolled(journal):
            raise Rejected(Rejection.NAME_TAKEN)
        journal.add(Entry(NO_JOB, Kind.OFFICER, facts))
    return Officer(name)


def sign_in(journal: Journal, name: str, pin: str) -> Officer:
    facts = _enrolled(journal).get(folded(name))
    if facts is None:
        raise Rejected(Rejection.UNKNOWN)
    lately = stamp(time.time() - LOCKOUT_S), stamp(time.time())
    wrong = journal.records("kind = ? AND at BETWEEN ? AND ?", Kind.WRONG_PIN, *lately)
    if sum(record.facts["officer"] == facts["officer"] for record in wrong) >= MAX_WRONG_PINS:
        raise Rejected(Rejection.LOCKED)
    if not hmac.compare_digest(_stretched(pin, facts["salt"]), facts["scrypt"]):
        journal.append(Entry(NO_JOB, Kind.WRONG_PIN, {"officer": facts["officer"]}))
        raise Rejected(Rejection.WRONG_PIN)
    return Officer(facts["officer"])


def change_pin(journal: Journal, name: str, pin: str, new_pin: str) -> Officer:
    officer = sign_in(journal, name, pin)
    journal.append(Entry(NO_JOB, Kind.PIN_CHANGED, _credentials(officer.name, new_pin)))
    return officer


def review(
    journal: Journal,
    officer: Officer,
    alarm: Alarm,
    judgement: Judgement,
    crew_member: str = "",
    comment: str = "",
) -> Alarm:
    """Any earlier review stays in the record."""
    with journal.writing():
        facts = Review(
            judgement=judgement,
            officer=officer.name,
            crew_member=crew_member.strip(),
            comment=comment.strip(),
            revision=alarms.refreshed(journal, alarm).revision + 1,
        )
        journal.add(Entry(alarm.job, Kind.REVIEW, facts.model_dump(), alarm.id))
    return alarms.refreshed(journal, alarm)


def sign_off(journal: Journal, officer: Officer, job: str, comment: str = "") -> None:
    with journal.writing():
        facts = SignOff(
            officer=officer.name,
            comment=comment.strip(),
            alarms=alarms.count(journal, Filter(job=job)),
            unreviewed=alarms.count(journal, Filter(job=job, judgement=Judgement.UNREVIEWED)),
        )
        journal.add(Entry(job, Kind.SIGN_OFF, facts.model_dump()))


def _credentials(name: str, pin: str) -> dict[str, str]:
    if len(pin) not in PIN_CHARS:
        raise Rejected(Rejection.BAD_PIN)
    salt = secrets.token_hex(16)
    return {"officer": name, "salt": salt, "scrypt": _stretched(pin, salt)}


def _enrolled(journal: Journal) -> dict[str, dict[str, str]]:
    """Each officer's latest credentials, by their folded name."""
    records = journal.records("kind IN (?, ?) AND job = ?", Kind.OFFICER, Kind.PIN_CHANGED, NO_JOB)
    return {folded(record.facts["officer"]): record.facts for record in records}


def _stretched(pin: str, salt: str) -> str:
    typed = unicodedata.normalize("NFKC", pin)  # a Chinese keyboard may give full-width digits
    return hashlib.scrypt(typed.encode(), salt=salt.encode(), **_SCRYPT_COST).hex()
