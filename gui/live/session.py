"""The window's hold on the station. Pages read it and call it, and none of them keeps a copy."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from core.clock import now
from core.errors import InputError
from core.hazards.marks import Overlay
from core.interlock.messages import Refusal, State, Status
from core.job.equipment import equipment_file, keep
from core.job.pace import Pace
from core.job.preparation import Preparation
from core.journal.alarms import Alarm
from core.journal.events import Note
from core.reasons import Cause
from core.site.model import Camera, Role, Site
from core.site.source import SourceKind, source_kind
from core.station.feed import Feed
from core.station.station import Station
from core.video.stills import Picture
from gui.live.culprits import Culprits
from gui.live.sounder import Sounder
from gui.preferences import Preferences
from gui.setup.words import obstacle_words

TICK_MS = 20  # twice a frame at 25 fps, so that no frame goes unshown
VIEW_CHANGED = (Cause.CAMERA_MOVED, Cause.RESIZED)


class Session(QObject):
    ticked = Signal()
    told = Signal(str)  # something for the operator to read
    refused = Signal(Refusal)
    permitted = Signal()  # armed, rather than extended
    site_changed = Signal()

    def __init__(self, weights: Path, home: Path) -> None:
        super().__init__()
        self.weights, self.home = weights, home
        self.station: Station | None = None
        self.site_path: Path | None = equipment_file(home)
        self.relay_test: threading.Event | None = None  # while one runs; setting it aborts it
        self.last_job_id = ""
        self.has_failed = False  # after an unexpected error, nothing arms until a restart
        self.sounder = Sounder()
        self.shows_skeletons = Preferences(home).skeletons
        self._forget_job()
        self._timer = QTimer(self, interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @property
    def site(self) -> Site | None:
        return self.station.site if self.station else None

    @property
    def status(self) -> Status | None:
        return self.station.status if self.station else None

    @property
    def state(self) -> State:
        return self.station.status.state if self.station else State.INHIBITED

    @property
    def cameras(self) -> tuple[Camera, ...]:
        return self.station.site.cameras if self.station else ()

    @property
    def is_training(self) -> bool:
        return any(source_kind(camera.source) is SourceKind.DEMO for camera in self.cameras)

    def feed(self, camera: str) -> Feed | None:
        return self.station.feeds.get(camera) if self.station else None

    def overlay(self, camera: str) -> Overlay | None:
        feed = self.feed(camera)
        return feed.overlay if feed else None

    def is_live(self, camera: str) -> bool:
        feed = self.feed(camera)
        return feed is not None and feed.is_live

    def picture(self, camera: str) -> Picture | None:
        feed = self.feed(camera)
        shot = feed.picture() if feed else None
        return shot.image if shot else None

    def aimed_picture(self) -> Picture | None:
        """The target as the laser camera sees it, or else as the first camera does."""
        aimed = min(self.cameras, key=lambda camera: camera.role is Role.SITE, default=None)
        return self.picture(aimed.name) if aimed else None

    def open(self, site: Site | None, site_path: Path | None) -> None:
        """Begin a new job. Changes are saved to `site_path`, and no site means none yet."""
        self.close()
        self.site_path = site_path
        if site:
            self._start(site)

    def change(self, site: Site, save: bool = True) -> None:
        if self.station:
            self.station.apply(site)
            self.site_changed.emit()
        else:
            self._start(site)
        if save and self.site_path:
            with self.telling_errors():
                keep(site, self.site_path)

    def close(self) -> None:
        self.stop()
        station, self.station = self.station, None
        if station:
            self.last_job_id = station.job_id
            station.close()
        self._forget_job()
        self.site_changed.emit()

    def shut_down(self) -> None:
        self._timer.stop()
        self.close()

    def arm(self) -> None:
        if self.station is None or self.relay_test or self.has_failed:
            return
        if self.preparation.obstacle(self.station.site):
            self.told.emit(obstacle_words(self.preparation, self.station.site)[1])
        else:
            self.station.arm()

    def stop(self) -> None:
        if self.relay_test:
            self.relay_test.set()
        if self.station:
            self.station.stop()

    def disarm(self) -> None:
        """For a setting that was touched: the journal records no stop unless there was one."""
        if self.state is State.PERMITTED:
            self.stop()

    def record(self, note: Note) -> None:
        """Notes made before the first camera is added wait for the station."""
        self._unsent.append(note)
        self._send_notes()

    @contextmanager
    def telling_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.told.emit(str(error))

    def _start(self, site: Site) -> None:
        station = Station(site, self.weights, self.home)
        station.start()
        self.station = station
        self._send_notes()
        self.site_changed.emit()

    def _send_notes(self) -> None:
        while self.station and self._unsent:
            self.station.record(self._unsent.pop(0))

    def _forget_job(self) -> None:
        self.preparation = Preparation()
        self.alarms: dict[str, Alarm] = {}
        self.culprits = Culprits()
        self.pace = Pace()
        self._moved: set[str | None] = set()
        self.picture_before: Picture | None = None
        self._unsent: list[Note] = []
        self._was_permitted = False

    def _tick(self) -> None:
        try:
            if self.station:
                self._follow(self.station)
            self.sounder.follow(self.status, self.alarms.values(), now())
        finally:
            self.ticked.emit()  # the banner must not freeze on an error

    def _follow(self, station: Station) -> None:
        for news in station.poll():
            if isinstance(news, Alarm):
                self.alarms[news.id] = news
            elif isinstance(news, Refusal):
                self.refused.emit(news)
        status = station.status
        permitted = status.state is State.PERMITTED
        if permitted and (QApplication.activeModalWidget() or QApplication.activePopupWidget()):
            station.stop()  # either would swallow the click or key meant for STOP
        if permitted and not self._was_permitted:
            if self.picture_before is None:
                self.picture_before = self.aimed_picture()
            self.permitted.emit()
        self._was_permitted = permitted
        self._notice_moved_cameras(status)
        self.culprits.follow(status, station.feeds)
        self.pace.follow(station.feeds)

    def _notice_moved_cameras(self, status: Status) -> None:
        moved = {reason.camera for reason in status.reasons if reason.cause in VIEW_CHANGED}
        for camera in self.cameras:
            if camera.name in moved - self._moved:
                self.preparation.forget_view(camera)
        self._moved = moved
