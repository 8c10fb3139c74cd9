"""The review: filters over four tabs. It stands alone, or as a page of the monitor's window."""

from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from core.journal import alarms, jobs
from core.journal.dossier import Dossier
from core.journal.store import opened
from gui.background import in_background
from gui.language import tr
from gui.review.alarms_tab import AlarmsTab
from gui.review.desk import Desk
from gui.review.filter_bar import FilterBar
from gui.review.job_tab import JobTab
from gui.review.journal_tab import JournalTab
from gui.review.plots_tab import PlotsTab
from gui.review.sign_in import SignIn
from gui.review.timeline_view import TimelineView
from gui.theme import icon
from gui.widgets import STRETCH, button, column, row, scrolling

SEARCHED_PAGES = 100  # for an alarm that was asked for by its id, within its own job


def _warm_the_cache(home: Path) -> None:
    """Reads what the filters read, so that the first of them does not wait for the disk."""
    with opened(home) as journal:
        alarms.count(journal, alarms.Filter(drill=False))


class ReviewPage(QWidget):
    def __init__(self, home: Path) -> None:
        super().__init__()
        self.desk = Desk(home)
        self.sign_in, self.filters = SignIn(self.desk), FilterBar()
        self.timeline = TimelineView()
        self.alarms, self.job = AlarmsTab(self.desk, self.sign_in), JobTab(self.desk, self.sign_in)
        self.plots = PlotsTab(self.desk)
        self.journal = JournalTab(self.desk, self.sign_in, self.filters.wanted)
        self.integrity = button(tr("Verify the journal"), self.journal.verify, "", "pending")
        self._dossier: Dossier | None = None
        self._lay_out()
        self.filters.changed.connect(self._filter)
        self.alarms.moved.connect(self._follow_job)
        self.timeline.chosen.connect(self.show_alarm)
        self.journal.verified.connect(self._show_integrity)
        self.desk.changed.connect(self.reload)
        self.tabs.currentChanged.connect(self._show_tab)
        QShortcut(QKeySequence.StandardKey.Find, self, self.filters.search.setFocus)
        QShortcut(QKeySequence("Ctrl+Tab"), self, self._next_tab)
        self.setFocusProxy(self.alarms.list)

    def reload(self) -> None:
        self._dossier = None
        with self.desk.attempt():
            self.filters.offer(self.desk.journal)
        self._filter()

    def show_alarm(self, alarm_id: str) -> None:
        if not self.alarms.choose(alarm_id):
            with self.desk.attempt():
                self.filters.offer(self.desk.journal)
                self.filters.only_job(alarms.job_of(self.desk.journal, alarm_id))
            self.alarms.choose(alarm_id, SEARCHED_PAGES)
        self.tabs.setCurrentIndex(0)
        self.alarms.list.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.reload()
            if self.alarms.model.canFetchMore(QModelIndex()):
                in_background(_warm_the_cache, self.desk.home)

    def hideEvent(self, event: QHideEvent) -> None:
        self.sign_in.sign_out()  # the crew may have the laptop next

    def _lay_out(self) -> None:
        self.tabs, self._pages = QTabBar(drawBase=False, expanding=False), QStackedWidget()
        self._tabs = self.alarms, self.job, self.plots, self.journal
        names = tr("Alarms"), tr("Job"), tr("Plots"), tr("Journal")
        for name, tab in zip(names, self._tabs, strict=True):
            self.tabs.addTab(name)
            self._pages.addWidget(scrolling(tab))  # so that it never pushes the window larger
        top = row(self.tabs, STRETCH, self.integrity, self.sign_in.toggle)
        parts = top, self.sign_in, self.filters, self.timeline, self._pages, self.desk
        self.setLayout(column(*parts, gap=6, grow=self._pages))

    def _next_tab(self) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % self.tabs.count())

    def _filter(self) -> None:
        self.alarms.show_found(self.filters.wanted())
        self._show_tab()

    def _show_tab(self) -> None:
        """Only the tab in view is worked out."""
        self._pages.setCurrentIndex(self.tabs.currentIndex())
        page = self._tabs[self.tabs.currentIndex()]
        self.timeline.setVisible(page in (self.alarms, self.job))
        if page is self.job:
            self._dossier = None
            self._follow_job()
            self.job.show_job(self._dossier)
        elif page is self.plots:
            self.plots.show_found(self.filters.wanted())
        elif page is self.journal:
            self.journal.refresh()

    def _follow_job(self) -> None:
        """The chosen alarm's job, or else the filter's, or else the newest."""
        alarm = self.alarms.alarm
        with self.desk.attempt():
            journal = self.desk.journal
            job = alarm.job if alarm else self.filters.wanted().job or jobs.newest(journal)
            if self._dossier is None or self._dossier.job.id != job:
                self._dossier = None  # and it stays so if this job cannot be read
                self._dossier = Dossier.load(journal, job) if job else None
        self.timeline.show_job(self._dossier, alarm)

    def _show_integrity(self, intact: bool) -> None:
        checked = tr("Intact at {time}").format(time=f"{datetime.now():%H:%M}")
        self.integrity.setText(checked if intact else tr("Journal NOT intact"))
        self.integrity.setIcon(icon("done" if intact else "fault"))
