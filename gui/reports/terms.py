"""The journal's kinds, keys and values in the reader's language. Unknown ones stay as they are."""

from datetime import datetime
from functools import cache

from core.journal.facts import Judgement
from core.journal.jobs import Job
from core.journal.verify import Finding, Problem
from gui.language import current_language, tr

NONE = "–"


def moment(at: datetime | None) -> str:
    return f"{at:%Y-%m-%d %H:%M:%S}" if at else NONE


def duration(seconds: float) -> str:
    if seconds < 60:
        return tr("{seconds} s").format(seconds=f"{seconds:.1f}")
    minutes, rest = divmod(round(seconds), 60)
    return tr("{minutes} min {seconds} s").format(minutes=minutes, seconds=rest)


def milliseconds(time_ms: float | None) -> str:
    return NONE if time_ms is None else tr("{time} ms").format(time=round(time_ms))


def labelled(name: str, value: object) -> str:
    return tr("{name}: {value}").format(name=name, value=value)


def job_name(job: Job) -> str:
    tower = tr("tower {tower}").format(tower=job.tower) if job.tower else ""
    name = " · ".join(filter(None, (job.line, tower, job.work_order))) or tr("Unnamed job")
    return f"{name} · {kind_name('drill')}" if job.drill else name


def dated_name(job: Job) -> str:
    return f"{job.began_at:%Y-%m-%d %H:%M} · {job_name(job)}"


def bundles() -> str:
    return tr("Job bundles")


def judgement_name(judgement: Judgement) -> str:
    return {
        Judgement.UNREVIEWED: tr("Not reviewed"),
        Judgement.GENUINE: tr("Genuine"),
        Judgement.FALSE: tr("False alarm"),
    }[judgement]


def finding_text(finding: Finding) -> str:
    problem = {
        Problem.ALTERED: tr("Altered record"),
        Problem.REMOVED: tr("Removed record"),
        Problem.FILE_ALTERED: tr("Altered evidence file"),
        Problem.FILE_MISSING: tr("Missing evidence file"),
        Problem.INDEX_ALTERED: tr("Row that disagrees with the records"),
        Problem.SEAL: tr("Seal that is missing or does not match"),
        Problem.SEAL_WAS_BROKEN: tr("Broken seal, noted by record"),
        Problem.UNREADABLE: tr("Missing, damaged or restructured database"),
    }[finding.problem]
    return labelled(problem, finding.item)


def kind_name(kind: str) -> str:
    return _kinds(current_language()).get(kind, kind)


def key_name(key: str) -> str:
    return _keys(current_language()).get(key, key)


def caption_name(caption: str) -> str:
    """A picture's caption, which is otherwise a camera's name."""
    return {"before": tr("Before"), "after": tr("After")}.get(caption, caption)


def choice_name(choice: str) -> str:
    return _choices(current_language()).get(choice) or key_name(choice)


@cache
def _kinds(language: str) -> dict[str, str]:
    return {
        "journal": tr("Journal started"),
        "seal_broken": tr("Seal found broken"),
        "officer": tr("Officer enrolled"),
        "pin_changed": tr("PIN changed"),
        "wrong_pin": tr("Wrong PIN"),
        "import": tr("Bundle imported"),
        "monitor_start": tr("Monitor started"),
        "monitor_stop": tr("Monitor stopped"),
        "unclean_shutdown": tr("Unclean shutdown, found at this start"),
        "source_damaged": tr("Exported from a damaged journal"),
        "job": tr("Job details"),
        "job_start": tr("Job started"),
        "setup": tr("Set-up applied"),
        "commissioning": tr("Relay test"),
        "zones_confirmed": tr("Zones confirmed"),
        "walk_test": tr("Walk test"),
        "checklist": tr("Checklist"),
        "job_end": tr("Job ended"),
        "state": tr("State"),
        "arm": tr("Armed"),
        "extend": tr("Permission extended"),
        "stop": tr("Stopped"),
        "acknowledge": tr("Acknowledged"),
        "reset": tr("Reset"),
        "change": tr("Disarmed by a change"),
        "refused": tr("Request refused"),
        "waiver": tr("Waiver"),
        "earthing": tr("Earthing confirmed"),
        "outline": tr("Outline"),
        "drill": tr("Drill"),
        "error": tr("Program error"),
        "alarm": tr("Alarm"),
        "alarm_named": tr("Alarm identified"),
        "alarm_ended": tr("Alarm ended"),
        "picture": tr("Picture stored"),
        "clip": tr("Clip stored"),
        "review": tr("Alarm reviewed"),
        "sign_off": tr("Job signed off"),
        "prune": tr("Clip pruned"),
    }


@cache
def _keys(language: str) -> dict[str, str]:
    return {
        "line": tr("Line"),
        "tower": tr("Tower"),
        "work_order": tr("Work order"),
        "operator": tr("Operator"),
        "lookout": tr("Lookout"),
        "debris": tr("Debris"),
        "outcome": tr("Outcome"),
        "conductor": tr("Conductor"),
        "remarks": tr("Remarks"),
        "signed_by": tr("Signed by"),
        "details": tr("Job details"),
        "commissioning": tr("Relay test"),
        "checklist": tr("Checklist"),
        "zone_confirmation": tr("Zones confirmed"),
        "not_done": tr("Not done"),
        "headless": tr("Without the window"),
        "items": tr("Checked"),
        "relay_in_loop": tr("Relay in the laser's loop"),
        "cameras_named": tr("Each camera is the one named"),
        "head_count": tr("Head count"),
        "eyewear": tr("Eyewear worn"),
        "weather": tr("Weather suitable"),
        "backdrop": tr("Nothing to harm beyond the target"),
        "beyond_target": tr("Beyond the target"),
        "camera": tr("Camera"),
        "zone": tr("Zone"),
        "passed": tr("Passed"),
        "seen_share": tr("Share of frames seen"),
        "smallest_px": tr("Smallest person (px)"),
        "driver": tr("Driver"),
        "address": tr("Address"),
        "failure": tr("Failure"),
        "trouble": tr("Connection"),
        "lamp_check": tr("Lamp check on the laser"),
        "feedback": tr("Contact feedback"),
        "close_s": tr("Closed in"),
        "open_s": tr("Opened in"),
        "held_s": tr("Held for"),
        "answer_s": tr("Slowest answer"),
        "drop_s": tr("Dropped by itself in"),
        "response_s": tr("Relay opened in"),
        "action": tr("Request"),
        "denial": tr("Because"),
        "reasons": tr("Reasons"),
        "all_clear": tr("All-clear given"),
        "missing": tr("People unaccounted for"),
        "by": tr("By"),
        "witness": tr("Second name"),
        "label": tr("Seen as"),
        "drill": tr("Drill"),
        "program": tr("Program version"),
        "message": tr("Message"),
        "detail": tr("Detail"),
        "finding": tr("Finding"),
        "officer": tr("Safety officer"),
        "judgement": tr("Review"),
        "crew_member": tr("Crew member"),
        "comment": tr("Comment"),
        "alarms": tr("Alarms"),
        "unreviewed": tr("Not reviewed"),
        "job": tr("Job"),
        "records": tr("Records"),
        "replaces_box": tr("Replaces a detected box"),
        "points": tr("Points"),
        "frames": tr("Frames"),
        "file": tr("File"),
        "fast": tr("Fast detector"),
        "thorough": tr("Thorough detector"),
    }


@cache
def _choices(language: str) -> dict[str, str]:
    return {
        "removed": tr("Removed"),
        "partly_removed": tr("Partly removed"),
        "not_removed": tr("Not removed"),
        "other": tr("Other"),
        "undamaged": tr("Undamaged"),
        "marked": tr("Marked"),
        "damaged": tr("Damaged"),
        "not_inspected": tr("Not inspected"),
        "arm": tr("Arm"),
        "reset": tr("Reset"),
        "not_clear": tr("Not clear"),
        "tripped": tr("Not yet reset"),
        "not_tripped": tr("Not tripped"),
        "unacknowledged": tr("Not yet acknowledged"),
        "needs_all_clear": tr("All-clear needed"),
        "too_old": tr("The request came too late"),
        "intruder": tr("Intruder"),
        "drift": tr("Drift onto an insulator"),
        "camera_failure": tr("Camera failure"),
        "burn": tr("Clean burn"),
        **{judgement: judgement_name(judgement) for judgement in Judgement},
    }
