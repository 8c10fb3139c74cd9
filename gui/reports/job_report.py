"""The PDF job report."""

import errno
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QFile, QRectF

from core import __version__
from core.interlock.messages import State
from core.journal import alarms, jobs
from core.journal.alarms import Alarm
from core.journal.dossier import Dossier
from core.journal.exports import written_whole
from core.journal.facts import SignOff
from core.journal.progress import Progress, counted, part_of, unwatched
from core.journal.records import Kind, Record, local
from core.journal.store import Journal, opened
from core.journal.verify import verify
from gui.language import tr
from gui.reports import narrative, summary, terms
from gui.reports.sheet import LEFT, LINE, MM, PAPER, WIDTH, Sheet
from gui.reports.stills import evidence_picture, for_print
from gui.reports.timeline import Timeline
from gui.wording import reason_name, severity_name

NAME_WIDTH = 42 * MM
ALARM_PICTURE = (76 * MM, 43 * MM)
JOB_PICTURE = (85 * MM, 48 * MM)


def write_job_report(home: Path, job_id: str, out: Path) -> None:
    with opened(home) as journal:
        write_reports(journal, [job_id], out)


def write_reports(
    journal: Journal, job_ids: list[str], out: Path, progress: Progress = unwatched
) -> None:
    """One report after another, in one file. Safe on any thread."""
    with written_whole(journal, out) as draft:
        file = QFile(draft)
        file.open(QFile.OpenModeFlag.WriteOnly)
        sheet = Sheet(file, tr("Laser job report"))
        try:
            for number, job_id in enumerate(job_ids):
                _Report(sheet, journal, job_id).write(part_of(progress, number, len(job_ids)))
            if not job_ids:
                sheet.begin("BeamWarden")
                sheet.text(tr("No job was found."))
        finally:
            sheet.close()
            file.close()
        if file.error() != QFile.FileError.NoError:  # Qt paints on in silence on a full disk
            raise OSError(errno.EIO, file.errorString())


class _Report:
    def __init__(self, sheet: Sheet, journal: Journal, job_id: str) -> None:
        self.sheet, self.journal = sheet, journal
        self.dossier = Dossier.load(journal, job_id)
        self.audit = verify(journal.home, job=job_id)

    def write(self, progress: Progress) -> None:
        head = terms.labelled(tr("Journal head"), self.audit.head.hash)
        self.sheet.begin(f"BeamWarden · {self.dossier.job.id[:8]} · {head}")
        self._title()
        for title, rows in summary.sections(self.dossier).items():
            self.sheet.heading(title)
            self._rows(rows)
        self._periods()
        self._pictures()
        self.sheet.heading(tr("Alarms"), room=ALARM_PICTURE[1] + 3 * LINE)
        for number, alarm in enumerate(
            counted(self.dossier.alarms, len(self.dossier.alarms), progress), 1
        ):
            self._alarm(number, alarm)
        if not self.dossier.alarms:
            self.sheet.text(tr("No alarms"))
        self._record()
        self._integrity()
        self._signatures()

    def _rows(self, rows: narrative.Rows) -> None:
        for row in rows:
            self.sheet.row(row, [NAME_WIDTH])

    def _title(self) -> None:
        sheet = self.sheet
        sheet.text(tr("Laser job report"), size_px=72, bold=True)
        sheet.text(terms.job_name(self.dossier.job), size_px=40, colour=PAPER.muted)
        cautions = summary.cautions(self.dossier)
        if self.audit.findings:
            cautions.insert(0, terms.labelled(tr("The journal is not intact"), self._finding()))
        for caution in cautions:
            sheet.text(caution, bold=True, colour=PAPER.alarm_text)
        sheet.y += 4 * MM
        Timeline.whole(self.dossier, sheet.take(13 * MM)).paint(sheet.painter, PAPER)

    def _finding(self) -> str:
        return terms.finding_text(self.audit.findings[0])

    def _periods(self) -> None:
        self.sheet.heading(tr("Periods in which firing was permitted"))
        if not self.dossier.periods:
            self.sheet.text(tr("Firing was never permitted."))
            return
        widths = [NAME_WIDTH, NAME_WIDTH]
        self.sheet.row((tr("From"), tr("To"), tr("Lasted")), widths, bold=True)
        for period in self.dossier.periods:
            lasted = terms.duration(period.duration_s)
            if not period.end_recorded:
                lasted = tr("At least {time}; no end recorded").format(time=lasted)
            times = map(terms.moment, (period.began_at, period.ended_at))
            self.sheet.row((*times, lasted), widths)

    def _pictures(self) -> None:
        """From before and after the work, of the zones, and of what was waived."""
        notes = [record for record in self.dossier.records if not record.alarm]
        shown = [(record, *file) for record in notes for file in record.files.items()]
        height = JOB_PICTURE[1] + 2 * LINE
        if shown:
            self.sheet.heading(tr("Pictures"), room=height)
        for number, (record, caption, name) in enumerate(shown):
            if number % 2 == 0:
                top = self.sheet.take(height).top() + MM
            box = QRectF(LEFT + number % 2 * (WIDTH - JOB_PICTURE[0]), top, *JOB_PICTURE)
            parts = terms.kind_name(record.kind), terms.caption_name(caption)
            picture = evidence_picture(self.journal.folder.path(name))
            if picture is None:
                self.sheet.picture(None, tr("The picture is missing or was altered"), box)
            else:
                overlay = self.dossier.overlay(record, (picture.shape[1], picture.shape[0]))
                self.sheet.picture(for_print(picture, overlay), " · ".join(parts), box)

    def _alarm(self, number: int, alarm: Alarm) -> None:
        sheet, indent = self.sheet, ALARM_PICTURE[0] + 4 * MM
        sheet.need(ALARM_PICTURE[1] + 3 * LINE)
        title = terms.labelled(severity_name(alarm.severity), reason_name(alarm.reason))
        drill = f" · {terms.kind_name('drill')}" if alarm.drill else ""
        sheet.text(f"{number}. {title}{drill}", size_px=32, bold=True)
        box = QRectF(LEFT, sheet.y + MM, *ALARM_PICTURE)
        picture, pictured = evidence_picture(alarm.picture), alarms.pictured(self.journal, alarm)
        if picture is None or pictured is None:
            sheet.picture(None, narrative.why_no_picture(alarm), box)
        else:
            image = for_print(picture, pictured.overlay, alarm.detail)
            sheet.picture(image, narrative.picture_caption(pictured), box)
        page = sheet.page
        for row in (*narrative.alarm_rows(alarm), *narrative.review_rows(alarm)):
            sheet.row(row, [30 * MM], indent)
        sheet.y = max(sheet.y, box.bottom() + LINE if sheet.page == page else 0) + 2 * MM

    def _record(self) -> None:
        self.sheet.heading(tr("Acts and events"))
        widths = [33 * MM, 38 * MM]
        self.sheet.row((tr("Time"), tr("What"), tr("Detail")), widths, bold=True)
        for record in filter(_worth_printing, self.dossier.records):
            at, what = terms.moment(local(record.at)), terms.kind_name(record.kind)
            self.sheet.row((at, what, narrative.describe(record)), widths)

    def _integrity(self) -> None:
        self.sheet.heading(tr("Integrity"), room=75 * MM)  # the signatures stay with the heads
        whole = tr("This job's records and evidence match their hash chain.")
        heads = [
            (tr("Job head"), _head_text(head.hash, head.seq, origin))
            for origin, head in jobs.heads(self.dossier.records).items()
        ]
        own = _head_text(self.audit.head.hash, self.audit.head.seq, self.journal.origin)
        made = f"{terms.moment(datetime.now())} · BeamWarden {__version__}"
        self._rows(
            [
                (tr("Check"), self._finding() if self.audit.findings else whole),
                (tr("Job id"), self.dossier.job.id),
                *heads,
                (tr("Journal head"), own),
                (tr("Report made"), made),
            ]
        )
        advice = tr(
            "Keep this report away from the laptop. If the journal is later rewritten or "
            "shortened, it will no longer contain these heads."
        )
        self.sheet.text(advice, size_px=24, colour=PAPER.muted)

    def _signatures(self) -> None:
        sheet = self.sheet
        sheet.heading(tr("Sign-off"), room=42 * MM)
        for record in self.dossier.of_kind(Kind.SIGN_OFF):
            signed = SignOff.model_validate(record.facts)
            text = f"{terms.moment(local(record.at))} · {narrative.sentence(signed.model_dump())}"
            self._rows([(tr("Signed with a PIN"), text)])
        sheet.need(42 * MM)
        widths = [NAME_WIDTH, 45 * MM, 55 * MM]
        sheet.row(("", tr("Name"), tr("Signature"), tr("Date")), widths, bold=True)
        operator = narrative.value_text("operator", self.dossier.latest(Kind.JOB).get("operator"))
        for role, name in (
            (tr("Operator"), operator),
            (tr("Safety officer"), self.dossier.job.signed_by),
        ):
            sheet.y += 9 * MM
            sheet.row((role, name, "", ""), widths)
            sheet.rule(PAPER.text, 2, NAME_WIDTH)


def _worth_printing(record: Record) -> bool:
    """The rest has a section of its own, or is the flicker between inhibited and ready."""
    if record.kind == Kind.STATE:
        return record.facts.get("state") in (State.PERMITTED, State.TRIPPED)
    return record.kind not in (Kind.PICTURE, Kind.CLIP, Kind.ALARM_ENDED)


def _head_text(digest: str, count: int, origin: str) -> str:
    return tr("{digest} (record {count}, laptop {laptop})").format(
        digest=digest, count=count, laptop=origin[:8]
    )
