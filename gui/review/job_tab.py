"""One job: its summary, every record in order, and what the officer does with it as a whole."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QLineEdit, QTreeView, QWidget

from core.journal import bundle, officers
from core.journal.dossier import Dossier, Setup
from core.journal.facts import MAX_COMMENT_CHARS
from core.journal.officers import Officer
from core.journal.records import Kind, Record, local
from gui.file_dialogs import choose_file
from gui.language import tr
from gui.picture import PictureView
from gui.reports import narrative, summary, terms
from gui.reports.job_report import write_reports
from gui.reports.stills import evidence_picture
from gui.review.alarm_list import Index
from gui.review.desk import Desk
from gui.review.facts_view import FactsView
from gui.review.sign_in import SignIn
from gui.widgets import button, column, row

Line = tuple[Record, str]  # a record, once for each of its pictures, with that picture's caption
_TOP = QModelIndex()


class _RecordModel(QAbstractTableModel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.lines: list[Line] = []

    def show(self, records: list[Record]) -> None:
        lines = []
        for record in records:
            captions = [caption for caption, name in record.files.items() if name.endswith(".jpg")]
            lines += [(record, caption) for caption in captions or [""]]
        self.beginResetModel()
        self.lines = lines
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        names = tr("Time"), tr("What"), tr("Detail")
        return names[section] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            with self._desk.attempt():
                return _cell(*self.lines[index.row()], index.column())
        return None


def _cell(record: Record, caption: str, column: int) -> str:
    if column == 0:
        return f"{local(record.at):%m-%d %H:%M:%S}"
    if column == 1:
        return terms.kind_name(record.kind)
    picture = terms.labelled(tr("Picture"), terms.caption_name(caption))
    parts = (picture if caption and not record.alarm else "", narrative.describe(record))
    return " · ".join(filter(None, parts))


class JobTab(QWidget):
    def __init__(self, desk: Desk, sign_in: SignIn) -> None:
        super().__init__()
        self._desk = desk
        self._dossier: Dossier | None = None
        self.summary, self.detail, self.picture = FactsView(), FactsView(), PictureView(True)
        self.model = _RecordModel(desk)
        self.records = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.records.setModel(self.model)
        self.records.setColumnWidth(0, 125)
        self.records.setColumnWidth(1, 175)
        self.records.selectionModel().currentChanged.connect(self._show_record)
        self.comment = QLineEdit(placeholderText=tr("Comment on the job"))
        self.comment.setMaxLength(MAX_COMMENT_CHARS)
        self.sign_off = button(tr("Sign off job"), lambda: self._ask_to_sign(sign_in), "primary")
        self.report = button(tr("Save report (PDF)"), self._choose_report)
        self.bundle = button(tr("Export bundle"), self._choose_bundle)
        self._lay_out()

    def show_job(self, dossier: Dossier | None) -> None:
        self._dossier = dossier
        self.setEnabled(dossier is not None)
        self.summary.setPlainText(tr("The journal holds no jobs."))
        self._chosen.hide()
        with self._desk.attempt():
            self.model.show(dossier.records if dossier else [])
            if dossier:
                sections = summary.sections(dossier)
                named = {terms.dated_name(dossier.job): sections.pop(tr("Job")), **sections}
                self.summary.show_facts(named, summary.cautions(dossier))

    def _lay_out(self) -> None:
        self._chosen = QWidget()
        self._chosen.setLayout(both := row(self.detail, self.picture))
        right = column(self.records, self._chosen)
        body = row(self.summary, right)
        for layout, shares in ((both, (1, 1)), (right, (1, 1)), (body, (2, 3))):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)
        actions = row(self.comment, self.sign_off, self.report, self.bundle, grow=self.comment)
        self.setLayout(column(body, actions, grow=body))

    def _show_record(self, index: QModelIndex) -> None:
        if not (index.isValid() and self._dossier):
            return
        record, caption = self.model.lines[index.row()]
        with self._desk.attempt():
            rows = narrative.fact_rows(record.facts)
            if record.kind == Kind.SETUP:
                rows = summary.setup_rows(Setup.read(record.facts))
            elif record.kind in (Kind.ALARM, Kind.ALARM_NAMED, Kind.STATE):
                rows = [(tr("Detail"), narrative.describe(record))]
            time = tr("Time"), terms.moment(local(record.at))
            self.detail.show_facts({terms.kind_name(record.kind): [time, *rows]})
            self.picture.setVisible(bool(caption))
            if caption:
                self._show_picture(self._dossier, record, caption)
        self._chosen.show()

    def _show_picture(self, dossier: Dossier, record: Record, caption: str) -> None:
        picture = evidence_picture(self._desk.journal.folder.path(record.files[caption]))
        if picture is None:
            self.picture.blank(tr("The picture is missing or was altered"))
        else:
            size = picture.shape[1], picture.shape[0]
            self.picture.show_picture(picture, dossier.overlay(record, size))

    def _ask_to_sign(self, sign_in: SignIn) -> None:
        assert self._dossier
        job, comment = self._dossier.job, self.comment.text()

        def sign(officer: Officer) -> None:
            officers.sign_off(self._desk.journal, officer, job.id, comment)
            self.comment.clear()
            self._desk.changed.emit()
            self._desk.say(terms.labelled(tr("Job signed off"), terms.job_name(job)))

        sign_in.as_officer(sign)

    def _choose_report(self) -> None:
        assert self._dossier
        job = self._dossier.job

        def save(out: Path) -> None:
            self._desk.save(out, lambda journal, tell: write_reports(journal, [job.id], out, tell))

        choose_file(self, self.report.text(), "PDF (*.pdf)", save, f"{job.file_stem}.pdf")

    def _choose_bundle(self) -> None:
        assert self._dossier
        job = self._dossier.job

        def save(out: Path) -> None:
            self._desk.save(
                out, lambda journal, tell: bundle.export_bundle(journal, job.id, out, tell)
            )

        kinds = f"{terms.bundles()} (*{bundle.SUFFIX})"
        choose_file(self, self.bundle.text(), kinds, save, job.file_stem + bundle.SUFFIX)
