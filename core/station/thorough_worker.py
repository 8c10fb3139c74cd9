"""The process that runs the thorough detector for every camera in turn."""

import logging
import os
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

import cv2

from core import clock, link
from core.lease import THOROUGH_AGE_LIMIT_S
from core.link import Link
from core.site.model import Camera
from core.station.board import Board
from core.station.orders import Alive, RoundDone, Setup
from core.vision.runtime import insist_on_time, run_models_in_spare_time
from core.vision.windows import is_crowded, plan_windows
from core.watch.looks import ROUND_S, Examiner, ModelFiles
from core.watch.studies import LATE_S, Studies

log = logging.getLogger(__name__)

MAX_THREADS = 4  # it takes a quarter of the processors, so that a slow laptop can keep up
SLOW_ROUND_S = 1.0  # with the time that a look takes, this is close to the lease's 1.5 s


@dataclass(frozen=True, slots=True)
class Client:
    board: Board
    link: Link


@dataclass(frozen=True, slots=True)
class _Turn:
    camera: Camera
    client: Client
    number: int
    cameras: int
    ends_at: float
    is_late: bool

    def has_time(self) -> bool:
        return clock.now() < self.ends_at


def run_thorough(
    setup: Setup, files: ModelFiles, station: Link, clients: Mapping[str, Client]
) -> None:
    cv2.setNumThreads(1)
    run_models_in_spare_time()
    crowded = is_crowded(len(clients))
    threads = min(max((os.cpu_count() or 1) // 4, 2 if crowded else 1), MAX_THREADS)
    examiner = Examiner(files, threads)
    studies = Studies(setup.site, examiner.thorough, files.weights, threads)
    number, due_at = 0, clock.now()
    turn_ends = deque([due_at], maxlen=len(clients) + 1)
    while True:
        # Cameras are spread evenly over the round, and so are their whole-picture looks.
        turns, place = divmod(number, len(clients))
        while (wait_s := due_at - clock.now()) > 0:
            link.wait([station], wait_s)
            setup = _latest(setup, station)
        setup = _latest(setup, station)
        due_at = max(due_at + ROUND_S / len(clients), clock.now() - ROUND_S)
        camera = setup.site.cameras[place]
        round_s = turn_ends[-1] - turn_ends[0]
        if round_s > SLOW_ROUND_S:
            insist_on_time()
        is_late = crowded or round_s > LATE_S
        turn = _Turn(camera, clients[camera.name], turns + place, len(clients), due_at, is_late)
        _examine(examiner, studies if setup.site.conduct.calls else None, turn)
        station.send(Alive())
        number += 1
        turn_ends.append(clock.now())


def _latest(setup: Setup, station: Link) -> Setup:
    heard = [order for order in station.receive() if isinstance(order, Setup)]
    return max([setup, *heard], key=lambda candidate: candidate.revision)


def _examine(examiner: Examiner, studies: Studies | None, turn: _Turn) -> None:
    camera, client = turn.camera, turn.client
    started_at, shot = clock.now(), client.board.newest()
    if shot is None or started_at - shot.seen_at > THOROUGH_AGE_LIMIT_S:
        return
    plan = plan_windows(camera, (shot.image.shape[1], shot.image.shape[0]), turn.cameras)
    looks, failure = [], None
    try:
        for look in examiner.round(shot.image, shot.seen_at, plan, turn.number, turn.is_late):
            client.link.send(look)
            looks.append(look)
        for study in (
            studies.after(camera.name, shot.image, looks, turn.has_time) if studies else ()
        ):
            client.link.send(study)
    except Exception as error:  # whatever went wrong, the operator is told, and the zone blocks
        log.exception("The thorough detector failed")
        failure = str(error) or type(error).__name__
    client.link.send(RoundDone(clock.now() - started_at, failure))
