"""What a bundle must be. It comes from another laptop, so nothing in it is trusted."""

import re
import zipfile
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from core.journal import jobs
from core.journal.facts import Clipped, Pictured
from core.journal.folder import EVIDENCE_NAME, Head
from core.journal.records import Kind, Record, local, stamp

FORMAT = 1
MANIFEST = "manifest.json"
RECORDS = "records.jsonl"

# A day's job is some thousands of records, and a clip is a few megabytes.
MAX_MEMBERS = 100_000
MAX_MEMBER_BYTES = 200_000_000
MAX_EXPANSION = 100  # records shrink about tenfold, and evidence hardly at all

_ID = re.compile(r"[\w.:-]{1,64}", re.ASCII)
_RECORD = TypeAdapter(Record)
_FILES = TypeAdapter(dict[str, str])
_NEVER_IN_A_JOB = (
    Kind.JOURNAL, Kind.SEAL_BROKEN, Kind.OFFICER, Kind.PIN_CHANGED, Kind.WRONG_PIN, Kind.IMPORT,
)  # fmt: skip


class Manifest(BaseModel):
    format: int
    job: str
    heads: dict[str, Head]


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)


def checked_records(archive: zipfile.ZipFile) -> list[Record]:
    _check_sizes(archive)
    require({MANIFEST, RECORDS} <= set(archive.namelist()), "it is not a job's bundle")
    manifest = Manifest.model_validate_json(archive.read(MANIFEST))
    require(manifest.format == FORMAT, "a later BeamWarden wrote it, so update this one")
    records = [_RECORD.validate_json(line) for line in archive.read(RECORDS).splitlines()]
    require(records, "it holds no records")
    heads: dict[str, Head] = {}
    for record in records:
        number, link = heads.get(record.origin, (0, ""))
        whole = (record.number, record.link) == (number + 1, record.link_after(link))
        require(whole, f"its record {number + 1} was altered or removed")
        heads[record.origin] = Head(record.number, record.link)
        _check_record(record, manifest.job, records[0].origin)
    require(heads == manifest.heads, "its last records were removed")
    expected = [MANIFEST, RECORDS, *(f"evidence/{name}" for name in evidence_of(records))]
    require(sorted(archive.namelist()) == sorted(expected), "it has missing or surplus files")
    return records


def evidence_of(records: list[Record]) -> set[str]:
    """The files that go with these records."""
    pruned = {record.alarm for record in records if record.kind == Kind.PRUNE}
    return {
        name
        for record in records
        for name in record.files.values()
        if not (name.endswith(".mkv") and record.alarm in pruned)
    }


def _check_sizes(archive: zipfile.ZipFile) -> None:
    """zipfile stops at a member's declared size, for the two methods allowed here."""
    members = archive.infolist()
    require(len(members) <= MAX_MEMBERS, "it holds too many files")
    for member in members:
        plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        require(plain and member.file_size <= MAX_MEMBER_BYTES, "a file in it is too large or odd")
    packed_bytes = Path(archive.filename or "").stat().st_size
    unpacked_bytes = sum(member.file_size for member in members)
    require(unpacked_bytes <= MAX_EXPANSION * packed_bytes, "it unpacks to an implausible size")


def _check_record(record: Record, job: str, crew_origin: str) -> None:
    odd = f"its record {record.number} is not one that BeamWarden writes"
    require(record.job == job and record.kind not in _NEVER_IN_A_JOB, odd)
    require(all(_ID.fullmatch(name) for name in (job, record.origin, record.alarm or "-")), odd)
    require(record.origin == crew_origin or record.kind in jobs.AFTERWARDS, odd)
    require("1971" < record.at < "3000" and stamp(local(record.at).timestamp()) == record.at, odd)
    require(record.facts_json.startswith("{") and record.facts is not None, odd)
    files = _FILES.validate_json(record.files_json)
    require(all(EVIDENCE_NAME.fullmatch(name) for name in files.values()), odd)
    suffixes = {caption: Path(name).suffix for caption, name in files.items()}
    if record.kind == Kind.CLIP:
        require(record.alarm and suffixes == {"clip": ".mkv", "overlays": ".json"}, odd)
        Clipped.model_validate(record.facts)
    else:
        require(set(suffixes.values()) <= {".jpg"}, odd)
    if record.kind == Kind.PICTURE:
        require(min(Pictured.model_validate(record.facts).overlay.size) > 0, odd)
