"""How well this laptop keeps up, what to reduce, and the bundle for whoever gives support."""

from dataclasses import asdict
from datetime import datetime
from html import escape
from pathlib import Path

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from core.clock import now
from core.job.pace import SPAN_S, Advice, Figures, advise, thorough_limit_s
from core.job.support import save_bundle
from core.lease import FRAME_AGE_LIMIT_S
from gui.background import Task
from gui.file_dialogs import choose_file
from gui.language import tr
from gui.live.page import Page
from gui.live.session import Session
from gui.theme import current_theme
from gui.widgets import button, column, label, panel, row, set_kind
from gui.wording import reason_name

REDRAW_S = 0.5
_STYLES = (
    Qt.PenStyle.SolidLine,
    Qt.PenStyle.DashLine,
    Qt.PenStyle.DotLine,
    Qt.PenStyle.DashDotLine,
)
_COLOURS = ("#2f81d6", "#1a9e8f", "#a070d0", "#8a929b")


class Trend(pg.PlotWidget):  # type: ignore[misc]
    """Milliseconds over the last minute, under the limit at which the interlock trips."""

    def __init__(self, title: str) -> None:
        theme = current_theme()
        super().__init__(background=theme.panel, enableMenu=False)
        self.setStyleSheet("border: none")
        self.setTitle(title, color=theme.text, size="11pt", bold=True)
        self.setMouseEnabled(False, False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hideButtons()
        self.setLabel("bottom", tr("seconds ago"))
        for side in ("left", "bottom"):
            self.getAxis(side).setTextPen(theme.muted)
        ticks = [(-seconds, str(seconds)) for seconds in range(0, SPAN_S + 1, 15)]
        self.getAxis("bottom").setTicks([ticks])
        where = {"color": theme.alarm_text, "position": 0.5, "anchors": [(0.5, 1), (0.5, 1)]}
        self._limit = self.addLine(y=0, pen=theme.alarm_text, label=tr("limit"), labelOpts=where)
        self.addLegend(offset=(10, -10), labelTextColor=theme.text, colCount=2)
        self._curves: dict[str, pg.PlotDataItem] = {}

    def draw(self, series: dict[str, list[tuple[float, float]]], limit_s: float) -> None:
        self._limit.setValue(1000 * limit_s)
        top_s = max([1.2 * limit_s, *(s for points in series.values() for _, s in points)])
        self.setRange(xRange=(-SPAN_S, 0), yRange=(0, 1000 * top_s), padding=0.02)
        if series.keys() != self._curves.keys():
            for curve in self._curves.values():
                self.removeItem(curve)
            self._curves = {
                name: self.plot(name=escape(name), pen=pg.mkPen(colour, style=style))
                for name, colour, style in zip(series, _COLOURS, _STYLES, strict=False)
            }
        at = now()
        for name, points in series.items():
            self._curves[name].setData([t - at for t, _ in points], [1000 * s for _, s in points])


class DiagnosticsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._age = Trend(tr("Frame age (ms)"))
        self._thorough = Trend(tr("Thorough detector (ms)"))
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels(
            [
                *(tr("Camera"), tr("Frames a second"), tr("Motion"), tr("Fast detector")),
                *(tr("Thorough detector"), tr("Worst frame age"), tr("Worst response")),
            ]
        )
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.header().setMinimumSectionSize(110)
        self.table.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.table.setFixedHeight(126)
        self.advice, self.details = label(wrap=True), label(kind="muted", wrap=True)
        self.bundle = button(tr("Save a diagnostics bundle…"), self._choose_file)
        words = column(self.advice, self.details, gap=2)
        trends = panel(row(self._age, self._thorough), margin=6)
        top = panel(row(words, self.bundle, grow=words))
        self.setLayout(column(top, trends, self.table, grow=trends))
        self._drawn_at = 0.0

    def refresh(self) -> None:
        if now() - self._drawn_at < REDRAW_S:
            return
        self._drawn_at = now()
        figures, status = self._figures(), self.session.status
        samples = {camera: self.session.pace.samples[camera] for camera in figures}
        ages = {c: [(s.at, s.timing.worst_age_s) for s in found] for c, found in samples.items()}
        turns = {c: [(s.at, s.timing.thorough_s) for s in found] for c, found in samples.items()}
        self._age.draw(ages, FRAME_AGE_LIMIT_S)
        self._thorough.draw(turns, thorough_limit_s(figures))
        self.table.clear()
        self.table.addTopLevelItems([_row(camera, found) for camera, found in figures.items()])
        advice = [_advice_text(each).format(camera=camera) for each, camera in advise(figures)]
        fine = tr("This laptop keeps up.") if figures else tr("No camera has been timed yet.")
        self.advice.setText("\n".join(advice) or fine)
        set_kind(self.advice, "problem" if advice else "heading")
        reasons = (*status.reasons, *status.trip) if status else ()
        details = {f"{reason_name(r)}: {r.detail}": None for r in reasons if r.detail}
        meaning = tr(
            "Worst response is the worst frame age plus the laser's stop time. "
            "The camera's own delay and the relay's come on top."
        )
        self.details.setText("\n".join(details) or meaning)

    def _figures(self) -> dict[str, Figures]:
        return self.session.pace.figures(self.session.site) if self.session.site else {}

    def _choose_file(self) -> None:
        name = f"beamwarden-{datetime.now():%Y%m%d-%H%M}.zip"
        choose_file(self, tr("Save a diagnostics bundle"), "ZIP (*.zip)", self._save, save_as=name)

    def _save(self, path: Path) -> None:
        session = self.session
        live = {
            "status": session.status and asdict(session.status),
            "pace": {camera: asdict(found) for camera, found in self._figures().items()},
        }
        site, saved = session.site, tr("Saved {path}").format(path=path)
        Task(
            session,
            lambda: save_bundle(path, session.home, site, live),
            lambda _: session.told.emit(saved),
        )


def _row(camera: str, found: Figures) -> QTreeWidgetItem:
    typical = found.motion_s, found.fast_s, found.thorough_s
    times = (*typical, found.worst_age_s, found.worst_response_s)
    texts = [tr("{time} ms").format(time=round(1000 * s, 1 if s < 0.01 else None)) for s in times]
    return QTreeWidgetItem([camera, f"{found.fps:.0f}", *texts])


def _advice_text(advice: Advice) -> str:
    return {
        Advice.MORE_FRAMES: tr("{camera} sends too few frames. Set it to 15 a second or more."),
        Advice.LOWER_RESOLUTION: tr("Set {camera} to 1280×720."),
        Advice.SMALLER_ZONES: tr("Draw fewer or smaller zones."),
        Advice.FEWER_CAMERAS: tr("If that is not enough, do without one site camera."),
        Advice.FREE_THE_LAPTOP: tr(
            "Plug the laptop in, use its fastest power mode, and close other programs."
        ),
    }[advice]
