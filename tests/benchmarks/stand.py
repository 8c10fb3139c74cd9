"""The whole program on a test stand: two network cameras and a Modbus relay, all on loopback."""

from contextlib import ExitStack

import cv2
import psutil

from core.hardware.simulators.modbus import PulseBoard
from core.hardware.simulators.server import TcpLine
from core.site.model import Role
from tests.rigs.cameras import MjpegCamera, RtspCamera
from tests.rigs.films import DrillFilm
from tests.rigs.headless import Headless, write_site

KEYFRAME_EVERY = 25
INPUTS = {"emergency_stop_input": 1, "feedback_input": 2, "emission_input": 3}


class Film:
    """The training scene, through an `effect` that a fault may replace."""

    def __init__(self, role, width_px):
        self._scene = DrillFilm(role)
        self._size = width_px, width_px * 9 // 16
        self.zone = self._scene.zone
        self.effect = None

    def __call__(self, number):
        self.latest = cv2.resize(self._scene(number), self._size)
        effect = self.effect
        return effect(self.latest) if effect else self.latest


class Stand(ExitStack):
    """The site camera sends MJPEG, and the laser camera H.264 over RTSP."""

    def __init__(self, folder, width_px=640):
        super().__init__()
        cv2.setNumThreads(1)
        self.folder, self.home = folder, folder / "home"
        self._films = Film(Role.SITE, width_px), Film(Role.LASER, width_px)

    def __enter__(self):
        site, laser = self._films
        self.site_camera = self.enter_context(MjpegCamera(site))
        self.laser_camera = self.enter_context(RtspCamera(laser, keyframe_every=KEYFRAME_EVERY))
        self.line = self.enter_context(TcpLine(PulseBoard()))
        self.contact = self.line.board.contact
        self.line.board.inputs[: len(INPUTS)] = True, self.contact, False
        cameras = {
            "tripod": (Role.SITE, self.site_camera.address, site.zone),
            "laser": (Role.LASER, self.laser_camera.address, laser.zone),
        }
        relay = {"driver": "modbus-pulse", "address": self.line.address, **INPUTS}
        self.site_file = write_site(self.folder / "site.toml", cameras, relay)
        self._running = self.enter_context(ExitStack())
        self.restart()
        return self

    def restart(self):
        self._running.close()
        self.monitor = self._running.enter_context(Headless(self.site_file, self.home))

    def processes(self):
        window = psutil.Process(self.monitor.process.pid)
        return [window, *window.children()]
