"""The pictures on which the detectors were wrong, as a folder that LabelImg opens.

What raised a false alarm or was waived gets no box, which is the lesson. Everything else keeps the
detectors' box, for a person to correct before training.
"""

from collections.abc import Iterator
from pathlib import Path

from core.errors import InputError
from core.hazards.marks import Mark, Overlay
from core.journal import alarms
from core.journal.alarms import Alarm, Filter
from core.journal.events import Severity
from core.journal.exports import refuse_inside
from core.journal.facts import Judgement, Waiver
from core.journal.progress import Progress, counted, unwatched
from core.journal.records import Kind
from core.journal.store import Journal
from core.labels import Label
from core.video.stills import decode_picture
from core.vision.detections import Detections
from core.vision.voc import write_voc

Mistake = tuple[str, Path, Overlay | None, list[Mark]]  # what it was, its picture, what stands


def export_training_set(journal: Journal, out: Path, progress: Progress = unwatched) -> int:
    """The number of pictures added. Those already there are left, with any corrections."""
    refuse_inside(journal, out)
    mistakes = [*_false_alarms(journal), *_waivers(journal)]
    try:
        out.mkdir(parents=True, exist_ok=True)
        if not (classes := out / "classes.txt").exists():
            classes.write_text("".join(f"{label}\n" for label in Label), encoding="utf-8")
        return sum(_add(out, *mistake) for mistake in counted(mistakes, len(mistakes), progress))
    except OSError as error:
        raise InputError(
            f"Cannot use {error.filename}: {error.strerror}. Choose another folder, or run "
            "`log verify` if that file is the journal's."
        ) from error
    except ValueError as error:
        raise InputError("A picture in the journal is damaged. Run `log verify`.") from error


def _false_alarms(journal: Journal) -> Iterator[Mistake]:
    for alarm in alarms.oldest_first(journal, Filter(judgement=Judgement.FALSE)):
        pictured = alarms.pictured(journal, alarm)
        if alarm.picture and pictured and alarm.severity is not Severity.FAULT:
            marks = [mark for mark in pictured.overlay.marks if not _raised(mark, alarm)]
            yield f"false-{alarm.cause}", alarm.picture, pictured.overlay, marks


def _raised(mark: Mark, alarm: Alarm) -> bool:
    """A real person beside a false insulator keeps their box, or training would unlearn them."""
    return mark.label == alarm.cause and (mark.blocking or alarm.severity is Severity.WARNING)


def _waivers(journal: Journal) -> Iterator[Mistake]:
    for record in journal.records("kind = ?", Kind.WAIVER):
        waiver = Waiver.read(record.facts)
        marks = [m for m in waiver.overlay.marks if m.box != waiver.box] if waiver.overlay else []
        for name in record.files.values():
            yield "waiver", journal.folder.path(name), waiver.overlay, marks


def _add(out: Path, kind: str, picture: Path, overlay: Overlay | None, marks: list[Mark]) -> bool:
    target = out / f"{kind}-{picture.stem[:12]}.jpg"
    if target.with_suffix(".xml").exists():
        return False
    jpeg = picture.read_bytes()
    height, width = decode_picture(jpeg).shape[:2]
    scale = width / overlay.size[0] if overlay else 1
    kept = [mark for mark in marks if mark.label in set(Label) and not mark.waived]
    boxes = [[edge * scale for edge in mark.box] for mark in kept]
    target.write_bytes(jpeg)
    write_voc(target, (width, height), Detections(boxes, [1] * len(kept), [m.label for m in kept]))
    return True
