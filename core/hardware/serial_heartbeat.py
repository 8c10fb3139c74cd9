"""An external retriggerable timer, worked by a serial port's modem lines.

Each pulse on DTR restarts the timer, and RTS low holds it reset. The relay's feedback contact
comes back on CTS.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from serial import Serial

from core.hardware.inputs import reading
from core.hardware.ports import abort_serial, open_serial
from core.hardware.relay import Reading, Relay, RelayError, aborting
from core.site.relay import RelaySettings


class SerialHeartbeat(Relay):
    def __init__(self, settings: RelaySettings) -> None:
        self._settings = settings.changed(feedback_input=1)
        self._port: Serial | None = None

    def connect(self) -> None:
        self.disconnect()
        with aborting(self.disconnect):
            self._port = open_serial(self._settings.address, lines_on=False)
        self.release()

    def renew(self) -> None:
        with self._lines() as port:
            port.rts = True
            port.dtr = True  # both edges, so that either kind of trigger input works
            port.dtr = False

    def release(self) -> None:
        with self._lines() as port:
            port.rts = False
            port.dtr = False  # Windows' own USB serial driver sends RTS only along with DTR

    def read(self) -> Reading:
        with self._lines() as port:
            return reading(self._settings, None, [port.cts, port.dsr, port.cd])

    def signal(self, on: bool) -> None:
        """There is no line left for a beacon."""

    def disconnect(self) -> None:
        if self._port:
            with suppress(OSError):
                self._port.rts = False
            abort_serial(self._port)
            self._port = None

    @contextmanager
    def _lines(self) -> Iterator[Serial]:
        with aborting(self.disconnect):
            if self._port is None:
                raise RelayError("not connected")
            yield self._port
