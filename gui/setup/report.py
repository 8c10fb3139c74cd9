"""Writes the ended job's report, and says where it is."""

import shutil
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent

from core.errors import InputError
from gui.background import Task
from gui.file_dialogs import choose_file
from gui.language import tr
from gui.live.page import Page
from gui.live.session import Session
from gui.reports.job_report import write_job_report
from gui.widgets import STRETCH, button, column, label, row


class ReportPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.standing = label(wrap=True)
        self.open = button(tr("Open the report"), self._open)
        self.copy = button(tr("Save a copy…"), self._choose_copy)
        self.next_job = button(tr("Next job"), lambda: self.wants.emit("next job"), "primary")
        later = tr("The safety officer reviews its alarms and signs it off under Review.")
        self.set_sheet(
            column(
                label(tr("The job is ended and recorded"), "title"),
                self.standing,
                label(later, "muted", wrap=True),
                row(self.open, self.copy, STRETCH, self.next_job),
                gap=14,
            )
        )
        self.path = Path()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            home, job_id = self.session.home, self.session.last_job_id
            self.path = home / "reports" / f"{datetime.now():%Y-%m-%d-%H%M}-{job_id[:8]}.pdf"
            Task(self, partial(_write, home, job_id, self.path), self._written)
            self._offer(tr("Writing the report…"), written=False)

    def _written(self, written: bool) -> None:
        found = tr("The report is in {path}").format(path=self.path)
        failed = tr("The report could not be written. Free some disk space, then see Review.")
        self._offer(found if written else failed, written)

    def _offer(self, text: str, written: bool) -> None:
        self.standing.setText(text)
        self.open.setEnabled(written)
        self.copy.setEnabled(written)

    def _open(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self.path))

    def _choose_copy(self) -> None:
        choose_file(self, tr("Save a copy"), "PDF (*.pdf)", self._copy, save_as=self.path.name)

    def _copy(self, target: Path) -> None:
        try:
            shutil.copyfile(self.path, target)
        except OSError:
            self.session.told.emit(tr("It cannot be saved there. Choose another place."))
        else:
            self.session.told.emit(tr("Saved {path}").format(path=target))


def _write(home: Path, job_id: str, path: Path) -> bool:
    try:
        path.parent.mkdir(exist_ok=True)
        write_job_report(home, job_id, path)
    except (InputError, OSError):
        return False
    return True
