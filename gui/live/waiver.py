"""Waives one detection that is no person, such as a cartoon kite, after a close look."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QSpinBox

from core.hazards.marks import Mark
from core.station.declarations import LEAST_HEAD_COUNT, Oath
from gui.language import tr
from gui.live.feed_view import FeedView
from gui.live.page import Page
from gui.live.session import Session
from gui.overlay import CAUTION, OverlayPainter
from gui.widgets import STRETCH, button, column, form, label, name_field, panel, row

SURROUND = 0.8  # of the box's longer side, shown on every side of it


def waivable(session: Session) -> list[tuple[str, Mark]]:
    """Each with its camera's name, and those that block first."""
    overlays = filter(None, (session.overlay(camera.name) for camera in session.cameras))
    found = [(o.camera, m) for o in overlays for m in o.marks if m.waivable and not m.waived]
    return sorted(found, key=lambda pair: not pair[1].blocking)


class CloseUp(FeedView):
    """Nothing is drawn over the thing itself, so that the operator can judge it."""

    track: int | None = None

    @property
    def mark(self) -> Mark | None:
        found = (m for camera, m in waivable(self.session) if camera == self.name)
        return next((mark for mark in found if mark.track == self.track), None)

    def look_at(self, camera: str, mark: Mark) -> None:
        self.name, self.track = camera, mark.track
        self.refresh()
        area = QRectF(QPointF(*mark.box[:2]), QPointF(*mark.box[2:]))
        margin = SURROUND * max(area.width(), area.height())
        self.box.setRange(area.adjusted(-margin, -margin, margin, margin), padding=0)

    def paint_over(self, painter: OverlayPainter) -> None:
        if mark := self.mark:
            painter.stroke(painter.rectangle(mark.box), CAUTION, 2)


class WaiverPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.view = CloseUp(session, zoomable=True)
        self.operator, self.witness = name_field(), name_field()
        self.head_count = QSpinBox(minimum=LEAST_HEAD_COUNT, maximum=99)
        self.counted = QCheckBox(tr("We have both counted everyone, and this is no person"))
        self._gone = label(tr("It is no longer seen, or can no longer be waived."), "problem", True)
        self.other = button(tr("Show another"), self._show_next)
        self.confirm = button(tr("Waive this one object"), self._waive, "primary")
        explanation = tr(
            "A cartoon kite or a bush can look like a person. A waiver covers this one object "
            "until the job ends, and is journalled with its picture. Anyone else still trips."
        )
        fields = form(
            (tr("Operator"), self.operator),
            (tr("Witness"), self.witness),
            (tr("Head count"), self.head_count),
        )
        back = button(tr("Cancel"), lambda: self.wants.emit("monitor"))
        side = panel(
            column(
                label(tr("Is this a person?"), "title"),
                label(explanation, "muted", wrap=True),
                fields,
                self.counted,
                self._gone,
                STRETCH,
                row(self.other, STRETCH, back, self.confirm),
            )
        )
        self.setLayout(row(self.view, side, grow=self.view))

    def showEvent(self, event: QShowEvent) -> None:
        self.operator.setText(self.session.preparation.details.get("operator", ""))
        self.witness.clear()
        self.view.track = None
        self._show_next()

    def refresh(self) -> None:
        self.view.refresh()
        seen = self.view.mark is not None
        self._gone.setVisible(not seen)
        self.other.setEnabled(len(waivable(self.session)) > seen)
        self.confirm.setEnabled(seen and self._oath().is_complete and self.counted.isChecked())

    def _oath(self) -> Oath:
        names = self.operator.text().strip(), self.witness.text().strip()
        return Oath(*names, self.head_count.value())

    def _show_next(self) -> None:
        self.counted.setChecked(False)
        if found := waivable(self.session):
            keys = [(camera, mark.track) for camera, mark in found]
            shown = self.view.name, self.view.track
            self.view.look_at(*found[(keys.index(shown) + 1) % len(found) if shown in keys else 0])

    def _waive(self) -> None:
        station, track = self.session.station, self.view.track
        if station and track is not None:
            with self.session.telling_errors():
                station.declarations.waive(self.view.name, track, self._oath())
                self.wants.emit("monitor")
