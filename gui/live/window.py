"""The main window: the banner and STOP above, and one page at a time below."""

from typing import TypeVar

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from core.interlock.messages import Denial, Refusal, State
from core.job.preparation import Step
from core.site.source import SourceKind
from gui.live.all_clear import AllClearPage
from gui.live.banner import Banner
from gui.live.diagnostics import DiagnosticsPage
from gui.live.headline import refusal_text
from gui.live.help import HelpPage
from gui.live.monitor import MonitorPage
from gui.live.notices import Notices
from gui.live.page import Page
from gui.live.rail import Rail
from gui.live.records import RecordsPage
from gui.live.session import Session
from gui.live.settings import SettingsPage
from gui.live.strip import Strip
from gui.live.toast import Toast
from gui.live.waiver import WaiverPage
from gui.setup.end_job import EndJobPage
from gui.setup.guide import GuidePage
from gui.setup.report import ReportPage
from gui.setup.welcome import WelcomePage
from gui.widgets import GAP_PX, column, row
from gui.zones.page import ZonesPage

SMALLEST_SIZE = (1024, 560)  # what is left of 1366x768 at 125% scaling
PAGES: dict[str, type[Page]] = {
    "monitor": MonitorPage,
    "welcome": WelcomePage,
    "zones": ZonesPage,
    "job": GuidePage,
    "end job": EndJobPage,
    "report": ReportPage,
    "waiver": WaiverPage,
    "all clear": AllClearPage,
    "records": RecordsPage,
    "diagnostics": DiagnosticsPage,
    "settings": SettingsPage,
    "help": HelpPage,
}
_P = TypeVar("_P", bound=Page)


class Window(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setWindowTitle("BeamWarden")
        self.session = session
        self.setMinimumSize(*SMALLEST_SIZE)
        self._build()
        stop = QShortcut(QKeySequence("Esc"), self, session.stop)
        stop.setContext(Qt.ShortcutContext.ApplicationShortcut)
        QShortcut(QKeySequence("F1"), self, lambda: self.go("help"))
        QShortcut(QKeySequence("F11"), self, lambda: self.go("full screen"))
        session.ticked.connect(self._refresh)
        session.told.connect(self._tell)
        session.refused.connect(self._refused)
        self.go("monitor")

    def go(self, name: str) -> None:
        """To a page, or to one of the few things that pages ask of the window."""
        if name == "full screen":
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        elif name == "strip":
            self.strip.show_on(self.screen())
            self.showMinimized()
        elif name == "next job":
            self.page(WelcomePage).start_job()
        elif name == "leave":
            self.session.close()
            self.go("welcome")
        else:
            name = "welcome" if name == "monitor" and not self.session.station else name
            page, self.current = self.page(PAGES[name]), name
            self._stack.setFocus()  # or Qt would ring the page's first button, as if it were chosen
            self._stack.setCurrentWidget(page)
            self._refresh()

    def page(self, kind: type[_P]) -> _P:
        if kind not in self._pages:
            page = self._pages[kind] = kind(self.session)
            page.wants.connect(self.go)
            self._connect(page)
            self._stack.addWidget(page)
        found = self._pages[kind]
        assert isinstance(found, kind)
        return found

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is not QEvent.Type.ActivationChange:
            return
        if self.isActiveWindow():
            self.strip.hide()
        elif self.session.state in (State.PERMITTED, State.TRIPPED):
            self.strip.show_on(self.screen())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.shut_down()
        self.strip.close()

    def _build(self) -> None:
        self.banner, self.notices = Banner(self.session), Notices(self.session)
        self.rail, self._stack = Rail(), QStackedWidget()
        self.rail.chosen.connect(self.go)
        self.strip = Strip(self.session, self._come_forward)
        self._pages: dict[type[Page], Page] = {}
        body = row(self.rail, self._stack, grow=self._stack)
        body.setContentsMargins(GAP_PX, GAP_PX, GAP_PX, GAP_PX)
        content = QWidget()
        content.setLayout(column(self.banner, self.notices, body, gap=0, grow=body))
        self.toast = Toast(content)
        self.setCentralWidget(content)
        QTimer.singleShot(0, content, self._prepare_a_page)

    def _prepare_a_page(self) -> None:
        """One a turn while the cameras start, so that none holds up the pictures or STOP later."""
        if kind := next((kind for kind in PAGES.values() if kind not in self._pages), None):
            page = self.page(kind)
            page.resize(self._stack.size())
            page.grab()  # styles it, lays it out, and loads its glyphs and pictures
            QTimer.singleShot(0, self.centralWidget(), self._prepare_a_page)

    def _connect(self, page: Page) -> None:
        if isinstance(page, WelcomePage):
            page.wants_camera.connect(self._try_out)
        elif isinstance(page, SettingsPage):
            page.restyled.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        elif isinstance(page, MonitorPage):
            page.alarms.chosen.connect(self._show_alarm)

    def _rebuild(self) -> None:
        """In the new language or theme. The job lives in the session, and carries on."""
        self.strip.deleteLater()
        self._build()
        self.go(self.current)

    def _refresh(self) -> None:
        self.banner.refresh()
        self.notices.refresh()
        in_rail = self.current if self.current in self.rail.buttons else "monitor"
        self.rail.show_page(in_rail, self.session.site is not None)
        if self.strip.isVisible():
            self.strip.refresh()
        if not self.isMinimized():
            self.page(PAGES[self.current]).refresh()

    def _tell(self, text: str) -> None:
        self.toast.say(text)

    def _refused(self, refusal: Refusal) -> None:
        if refusal.denial is Denial.NEEDS_ALL_CLEAR:
            self.go("all clear")
        else:
            self._tell(refusal_text(refusal))

    def _try_out(self, kind: SourceKind) -> None:
        self.go("job")
        self.page(GuidePage).go_to(Step.CAMERAS)
        self.page(GuidePage).cameras.try_out(kind)

    def _show_alarm(self, alarm_id: str) -> None:
        self.go("records")
        self.page(RecordsPage).review.show_alarm(alarm_id)

    def _come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.strip.hide()
        self.raise_()
        self.activateWindow()
