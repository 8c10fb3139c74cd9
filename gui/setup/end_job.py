"""Records how the job ended."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit

from core.journal.events import Note
from core.journal.facts import MAX_COMMENT_CHARS
from core.video.stills import encode_jpeg
from gui.language import tr
from gui.live.page import Page
from gui.live.session import Session
from gui.options import Options
from gui.picture import PictureView
from gui.widgets import STRETCH, button, column, form, label, name_field, panel, row


class EndJobPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.before, self.after = PictureView(zoomable=True), PictureView(zoomable=True)
        self.outcome = Options(
            {
                "removed": tr("Removed"),
                "partly_removed": tr("Partly removed"),
                "not_removed": tr("Not removed"),
            }
        )
        self.conductor = Options(
            {
                "undamaged": tr("Undamaged"),
                "marked": tr("Marked"),
                "damaged": tr("Damaged"),
                "not_inspected": tr("Not inspected"),
            }
        )
        self.remarks = QLineEdit(placeholderText=tr("Optional"), maxLength=MAX_COMMENT_CHARS)
        self.signed_by = name_field()
        self.end = button(tr("Sign and end the job"), self._end, "primary")
        left = form((tr("Debris"), self.outcome), (tr("Conductor"), self.conductor))
        right = form((tr("Remarks"), self.remarks), (tr("Signed by"), self.signed_by))
        pictures = row(
            column(label(tr("Before: at the first arming"), "bold"), self.before, grow=self.before),
            column(label(tr("After: now"), "bold"), self.after, grow=self.after),
        )
        back = button(tr("Keep working"), lambda: self.wants.emit("monitor"))
        fields = panel(row(left, right, gap=24, grow=right))
        self.setLayout(column(pictures, fields, row(STRETCH, back, self.end), grow=pictures))
        self._filled_for: object = None

    def showEvent(self, event: QShowEvent) -> None:
        session = self.session
        session.disarm()
        if self._filled_for is not session.station:
            self._filled_for = session.station
            self.outcome.select(None)
            self.conductor.select(None)
            self.remarks.clear()
            self.signed_by.setText(session.preparation.details.get("operator", ""))
        if session.picture_before is None:
            self.before.blank(tr("The job was never armed."))
        else:
            self.before.show_picture(session.picture_before)

    def refresh(self) -> None:
        if (picture := self.session.aimed_picture()) is None:
            self.after.blank(tr("NO PICTURE"))
        else:
            self.after.show_picture(picture)

    def _end(self) -> None:
        session = self.session
        facts = {
            "outcome": self.outcome.value,
            "conductor": self.conductor.value,
            "signed_by": self.signed_by.text().strip(),
        }
        if not all(facts.values()):
            session.told.emit(tr("Choose the outcome and the conductor's condition, and sign."))
            return
        shots = {"before": session.picture_before, "after": self.after.picture}
        pictures = {name: encode_jpeg(shot) for name, shot in shots.items() if shot is not None}
        session.record(Note("job_end", {**facts, "remarks": self.remarks.text().strip()}, pictures))
        session.close()
        self.wants.emit("report")
