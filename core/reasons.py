"""Every reason to forbid firing or to warn. The values appear in JSON output and the journal."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Cause(StrEnum):
    """In order of importance: the first one present names the banner and the alarm."""

    # Wiring
    BYPASS = "bypass"  # the laser emits while the contact is open
    RELAY_WELDED = "relay_welded"
    EMERGENCY_STOP = "emergency_stop"
    # Seen by a camera
    PERSON = "person"
    FALLEN = "fallen"
    VEHICLE = "vehicle"
    ANIMAL = "animal"
    AIRCRAFT = "aircraft"
    INSULATOR = "insulator"
    EQUIPMENT = "equipment"  # outlined by the operator
    FIRE = "fire"
    VANISHED = "vanished"  # lost inside a zone, and not seen leaving
    MOTION = "motion"
    # Relay and laptop
    RELAY_UNREACHABLE = "relay_unreachable"
    RELAY_MISMATCH = "relay_mismatch"  # its read-back disagrees with the last command
    LEASE_GAP = "lease_gap"
    GUARDIAN_LOST = "guardian_lost"
    WINDOW_SILENT = "window_silent"
    JOURNAL_FAILED = "journal_failed"
    JOURNAL_SILENT = "journal_silent"
    # Picture
    CAMERA_OFFLINE = "camera_offline"
    STALLED = "stalled"
    FROZEN = "frozen"
    LAGGING = "lagging"
    TOO_SLOW = "too_slow"
    DARK = "dark"
    DAZZLED = "dazzled"
    COVERED = "covered"
    BLURRED = "blurred"
    RESIZED = "resized"
    CAMERA_MOVED = "camera_moved"
    FAST_PAN = "fast_pan"
    ZOOM = "zoom"
    # Set-up and detection
    NO_ZONE = "no_zone"
    EDITING = "editing"
    BORESIGHT = "boresight"  # the crosshair lies outside the irradiation zone
    OUTLINE_LOST = "outline_lost"
    DETECTOR_FAILED = "detector_failed"
    UNCHECKED = "unchecked"  # the thorough detector has not passed the zone lately
    STARTING = "starting"
    SETTLING = "settling"  # clear, but not yet for long enough to arm
    # Only ever warnings
    TOO_CLOSE = "too_close"
    UNEARTHED = "unearthed"
    CLIMBING = "climbing"
    NO_HELMET = "no_helmet"
    NO_VEST = "no_vest"
    UNWATCHED = "unwatched"  # no time for conduct, or too much shake to look for a fall
    TOWER = "tower"
    PERMISSION_LAPSED = "permission_lapsed"
    DISK_LOW = "disk_low"
    BATTERY_LOW = "battery_low"


_RANK = {cause: rank for rank, cause in enumerate(Cause)}


def _span(first: Cause, last: Cause) -> frozenset[Cause]:
    return frozenset(cause for cause in Cause if _RANK[first] <= _RANK[cause] <= _RANK[last])


# Something was seen. Every other cause that blocks is a fault.
HAZARDS = _span(Cause.PERSON, Cause.MOTION)
# What unexplained motion may turn out to have been: a thing, or the camera being disturbed.
EXPLAIN_MOTION = _span(Cause.PERSON, Cause.FIRE) | _span(Cause.DARK, Cause.ZOOM)
# The camera would not show someone who walked into a zone.
SIGHTLESS = _span(Cause.CAMERA_OFFLINE, Cause.ZOOM) | _span(Cause.DETECTOR_FAILED, Cause.STARTING)
CONDUCT = _span(Cause.TOO_CLOSE, Cause.NO_VEST)


@dataclass(frozen=True, slots=True)
class Reason:
    cause: Cause
    camera: str | None = None
    zone: int | None = None  # index among that camera's zones
    detail: str = ""  # English, for diagnosis; never holds a password

    @property
    def rank(self) -> int:
        return _RANK[self.cause]


def by_importance(*groups: Iterable[Reason]) -> tuple[Reason, ...]:
    """The groups as one, most important first, with one reason a cause, camera and zone."""
    distinct = {(r.cause, r.camera, r.zone): r for group in groups for r in group}
    return tuple(sorted(distinct.values(), key=lambda reason: reason.rank))


def cause_names(reasons: Iterable[Reason]) -> list[str]:
    """Each cause once, for JSON."""
    return list(dict.fromkeys(reason.cause.value for reason in reasons))
