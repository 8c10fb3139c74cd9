"""The running monitor, as the window and the headless mode drive it."""

import uuid
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Self

from core import clock
from core.errors import InputError
from core.interlock.messages import Action, Command, Heartbeat, State, Status
from core.journal.events import Note, Picture
from core.lease import HEARTBEAT_LIMIT_S
from core.logs import start_log
from core.reasons import Cause, Reason
from core.simulator.drills import Drill
from core.site.model import Role, Site
from core.site.source import SourceKind, source_kind
from core.station import host
from core.station.board import Shot
from core.station.declarations import Declarations
from core.station.evidence import LastSeen
from core.station.feed import Feed
from core.station.orders import Report, Setup
from core.station.processes import Processes
from core.video.recording import check_playable
from core.watch.looks import ModelFiles

BATTERY_EVERY_S = 10.0
PICTURES_KEPT = 64


class Station:
    def __init__(self, site: Site, weights: Path, home: Path) -> None:
        self.site = site
        self.job_id = uuid.uuid4().hex
        self.feeds: dict[str, Feed] = {}
        self.status = self._heard = Status(0.0, State.INHIBITED, (Reason(Cause.STARTING),))
        self._weights, self._home = weights, home
        self._models = self._check(site)
        self._holdings, self._running = ExitStack(), ExitStack()
        self._revision = 0
        self._editing = False
        self._last_seen: dict[int, Picture] = {}
        self._right_views: dict[str, Shot] = {}
        self._news: list[object] = []
        self._battery: tuple[float, tuple[Reason, ...]] = (0.0, ())

    def start(self) -> None:
        with ExitStack() as holdings:
            holdings.enter_context(host.sole_use_of_home(self._home))
            start_log(self._home, "window")
            holdings.enter_context(host.kept_awake())
            self._launch()
            self._holdings = holdings.pop_all()

    def close(self) -> None:
        self._running.close()
        self._holdings.close()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def poll(self) -> list[object]:
        """The window's heartbeat. Returns each new status, refusal and stored alarm."""
        processes = self._processes
        self._beat()
        for message in (*processes.guardian.receive(), *processes.journal.receive()):
            self._hear(message)
        processes.thorough.receive()
        for name, worker in processes.cameras.items():
            for message in worker.receive():
                self._hear_camera(self.feeds[name], message)
        is_due = self._heard.sent_at or processes.guardian.has_failed
        if is_due and clock.now() - self._heard.sent_at > HEARTBEAT_LIMIT_S:
            self._show(_without_guardian(self._heard))
        for child in (processes.guardian, processes.journal, *processes.workers):
            child.supervise()
        news, self._news = self._news, []
        return news

    def arm(self) -> None:
        self._command(Action.ARM)

    def stop(self) -> None:
        self._command(Action.STOP)

    def acknowledge(self) -> None:
        self._command(Action.ACKNOWLEDGE)

    def reset(self, all_clear: bool = False) -> None:
        self._command(Action.RESET, all_clear)

    def last_pictures(self) -> list[Picture]:
        """Of the people who were seen in a zone and never seen leaving it."""
        pictures = (self._last_seen.get(track) for track in sorted(self.status.missing))
        return list({picture.jpeg: picture for picture in pictures if picture}.values())

    def begin_edit(self) -> None:
        self._command(Action.CHANGE)
        self._editing = True
        self._beat()

    def cancel_edit(self) -> None:
        self._editing = False

    def apply(self, site: Site) -> None:
        self._command(Action.CHANGE)
        self._editing = False
        if _equipment(site) == _equipment(self.site):
            self.site, self._revision = site, self._revision + 1
            self._beat()
            for worker in self._processes.workers:
                worker.link.send(self._setup())
            self._record_setup()
            return
        models = self._check(site)
        self._running.close()
        previous, had_outlines = (self.site, self._models), self.declarations.has_outlines
        try:
            self.site, self._models = site, models
            self._launch(had_outlines)
        except InputError:
            self.site, self._models = previous
            self._launch(had_outlines)
            raise

    def record(self, note: Note) -> None:
        self._processes.journal.link.send(note)

    def drill(self, name: str) -> None:
        for worker in self._processes.cameras.values():
            worker.link.send(Drill(name))

    def _check(self, site: Site) -> dict[str, dict[str, str]]:
        for camera in site.cameras:
            if source_kind(camera.source) is SourceKind.FILE:
                check_playable(Path(camera.source))
        return ModelFiles.find(self._weights, site.models).check(site.cameras)

    def _launch(self, had_outlines: bool = False) -> None:
        self._running.enter_context(host.sole_use_of_relay(self.site.relay))
        files = ModelFiles.find(self._weights, self.site.models)
        self._heard = replace(self._heard, sent_at=0.0)
        self._processes = Processes(
            self._setup, lambda: self._heard, files, self._home, self.job_id, self._right_views
        )
        self._running.callback(self._halt)
        self._right_views = {}
        self.feeds = {name: Feed(board) for name, board in self._processes.boards.items()}
        # A laser camera that was only renamed still faces the equipment that was outlined.
        lasers = [camera.name for camera in self.site.cameras if camera.role is Role.LASER]
        self.declarations = Declarations(
            self._processes.cameras,
            self.feeds,
            disarm=lambda: self._command(Action.CHANGE),
            is_permitted=lambda: self.status.state is State.PERMITTED,
            record=self.record,
            lost_outlines=lasers if had_outlines else (),
        )
        self._record_setup()

    def _halt(self) -> None:
        self.feeds, self._right_views = {}, self._processes.right_views()
        for message in self._processes.stop():
            self._hear(message)
        if self._heard.state in (State.PERMITTED, State.READY):
            self._show(_without_guardian(self._heard))

    def _setup(self) -> Setup:
        return Setup(self.site, self._revision)

    def _record_setup(self) -> None:
        self.record(Note("setup", {"site": self.site.facts(), "models": self._models}))

    def _beat(self) -> None:
        now = clock.now()
        if now - self._battery[0] > BATTERY_EVERY_S:
            self._battery = now, (Reason(Cause.BATTERY_LOW),) if host.battery_is_low() else ()
        reasons = [Reason(Cause.EDITING)] if self._editing else []
        # A replacement may be at work before the last word of the dead one has expired.
        reasons += [Reason(Cause.DETECTOR_FAILED)] * self._processes.thorough.has_failed
        reasons += [Reason(Cause.JOURNAL_SILENT)] * self._processes.journal.has_failed
        reasons += [
            Reason(Cause.CAMERA_OFFLINE, name, detail="its process failed; the log says why")
            for name, worker in self._processes.cameras.items()
            if worker.has_failed
        ]
        reasons += self.declarations.blockers()
        beat = Heartbeat(now, tuple(reasons), self._battery[1], self._revision)
        self._processes.guardian.link.send(beat)

    def _command(self, action: Action, all_clear: bool = False) -> None:
        self._processes.guardian.link.send(Command(action, clock.now(), all_clear))

    def _hear(self, message: object) -> None:
        if isinstance(message, Status):
            self._heard = message
            self._show(message)
        elif not isinstance(message, Heartbeat):
            self._news.append(message)

    def _hear_camera(self, feed: Feed, message: object) -> None:
        if isinstance(message, Report):
            feed.overlay, feed.timing = message.overlay, message.timing
            self.declarations.follow(message)
        elif isinstance(message, LastSeen):
            self._last_seen[message.track] = message.picture
            spare = [track for track in self._last_seen if track not in self.status.missing]
            for track in spare[:-PICTURES_KEPT]:
                del self._last_seen[track]

    def _show(self, status: Status) -> None:
        if replace(status, sent_at=self.status.sent_at) != self.status:
            self._news.append(status)
        self.status = status


def _without_guardian(last: Status) -> Status:
    """Nothing renews the lease, so the contact is open whatever was last heard."""
    lost = (Reason(Cause.GUARDIAN_LOST),)
    trip = lost if last.state is State.PERMITTED else last.trip
    state = State.TRIPPED if trip else State.INHIBITED
    return replace(last, state=state, reasons=lost, trip=trip, expires_at=None)


def _equipment(site: Site) -> object:
    """The settings that the processes are started with."""
    cameras = [(camera.name, camera.role, camera.source) for camera in site.cameras]
    return cameras, site.relay, site.models, site.laser.stop_time_ms
