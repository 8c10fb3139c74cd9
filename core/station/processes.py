"""Wires the monitor's processes together, and takes them down in order."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from core.interlock.guardian import Peers, run_guardian
from core.interlock.messages import Quit, Status
from core.journal.writer import run_writer
from core.link import Link
from core.station.board import Board, Shot
from core.station.camera_worker import CameraLinks, run_camera
from core.station.child import Child, Priority
from core.station.orders import Setup
from core.station.thorough_worker import Client, run_thorough
from core.watch.looks import ModelFiles

QUIT_S = 5.0
LAST_WORDS_S = 1.0  # if the window dies, time enough to open the contact and record why


class Processes:
    """Keeps both ends of every link, so that a replacement takes up where the dead one was."""

    def __init__(
        self,
        setup: Callable[[], Setup],
        last_status: Callable[[], Status],
        files: ModelFiles,
        home: Path,
        job_id: str,
        right_views: Mapping[str, Shot],
    ) -> None:
        """`right_views` are those of the launch before, by source."""
        site = setup().site
        self._links: list[Link] = []
        self.boards = {camera.name: Board() for camera in site.cameras}
        self._cameras = site.cameras
        self._views = {camera.name: Board() for camera in site.cameras}
        for camera in site.cameras:
            if view := right_views.get(camera.source):
                self._views[camera.name].post(view.image, view.seen_at)
        verdicts, pictures, orders, looks = (
            {name: self._pair() for name in self.boards} for _ in range(4)
        )
        window, records, notes, rounds = (self._pair() for _ in range(4))

        def camera_job(name: str) -> Callable[[], None]:
            links = CameraLinks(
                verdicts[name][1],
                pictures[name][1],
                orders[name][1],
                looks[name][1],
                self._views[name],
            )
            return partial(run_camera, name, setup(), files, self.boards[name], links)

        def guardian_job() -> Callable[[], None]:
            peers = Peers(window[1], records[0], {name: ends[0] for name, ends in verdicts.items()})
            stop_s = site.laser.stop_time_ms / 1000
            return partial(run_guardian, site.relay, stop_s, peers, last_status())

        def journal_job() -> Callable[[], None]:
            cameras = [ends[0] for ends in pictures.values()]
            return partial(run_writer, home, job_id, site.is_drill, records[1], notes[1], cameras)

        def thorough_job() -> Callable[[], None]:
            clients = {name: Client(self.boards[name], ends[0]) for name, ends in looks.items()}
            return partial(run_thorough, setup(), files, rounds[1], clients)

        self.guardian = Child(
            "guardian", home, Priority.URGENT, window[0], guardian_job, LAST_WORDS_S
        )
        self.cameras = {
            name: Child(
                f"camera-{number}", home, Priority.PROMPT, ends[0], partial(camera_job, name)
            )
            for number, (name, ends) in enumerate(orders.items(), 1)
        }
        self.journal = Child(
            "journal", home, Priority.ORDINARY, notes[0], journal_job, LAST_WORDS_S
        )
        self.thorough = Child("thorough", home, Priority.ORDINARY, rounds[0], thorough_job)

    @property
    def workers(self) -> list[Child]:
        return [*self.cameras.values(), self.thorough]

    def right_views(self) -> dict[str, Shot]:
        return {c.source: view for c in self._cameras if (view := self._views[c.name].newest())}

    def stop(self) -> list[object]:
        """Returns the guardian's and the journal's last messages."""
        heard = _dismiss(self.guardian)
        for worker in self.workers:
            worker.end()
        heard += _dismiss(self.journal)
        for link in self._links:
            link.close()
        for board in (*self.boards.values(), *self._views.values()):
            board.remove()
        return heard

    def _pair(self) -> tuple[Link, Link]:
        ends = Link.pair()
        self._links += ends
        return ends


def _dismiss(child: Child) -> list[object]:
    child.link.send(Quit())
    heard = []
    for _ in range(100):
        ended = child.wait(QUIT_S / 100)
        heard += child.receive()  # which also sends what the pipe could not yet take
        if ended:
            break
    child.end()
    return heard
