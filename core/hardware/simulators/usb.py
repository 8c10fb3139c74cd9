"""Boards on USB. Modem lines and feature reports cannot cross a pty or a socket, so two of these
stand in for pyserial's and hidapi's own objects."""

import threading

from core.clock import now
from core.hardware.simulators.board import CHANNELS, Board, Request, StreamBoard, as_mask
from core.lease import PULSE_S


class LcusBoard(StreamBoard):
    request_bytes = 4

    def _answer(self, frame: bytes) -> bytes:
        start, channel, on, checksum = frame
        if start == 0xA0 and checksum == sum(frame[:3]) & 0xFF and 1 <= channel <= CHANNELS:
            self.contacts[channel - 1].switch(on == 1)
        return b""


class _Pluggable(Board):
    plugged_in = True

    def _check_plug(self) -> None:
        if not self.plugged_in:
            raise OSError("no such device")


class HeartbeatBoard(_Pluggable):
    """A retriggerable timer behind a serial port. As in pyserial, the lines start high.

    As with Windows' usbser.sys, a change of RTS arrives only with the next write to DTR.
    """

    def __init__(self) -> None:
        super().__init__()
        self.inputs[0] = self.contact
        self._is_open, self._dtr, self._rts = False, True, True

    def open(self) -> None:
        self._check_plug()
        self._is_open = True
        self._drive(rising=self._dtr)

    def close(self) -> None:
        self._is_open, self._dtr, self._rts = False, True, True

    def reset_output_buffer(self) -> None:
        self._check_plug()

    def _set_dtr(self, high: bool) -> None:
        rising, self._dtr = high and not self._dtr, high
        self._drive(rising)

    def _set_rts(self, high: bool) -> None:
        self._rts = high

    def _drive(self, rising: bool) -> None:
        if self._is_open:
            self._check_plug()
            if not self._rts:
                self.contact.open()
            elif rising:
                self.contact.close_for(PULSE_S)

    def _sense(self, index: int) -> bool:
        self._check_plug()
        return self.input_levels()[index]

    dtr = property(fset=_set_dtr)
    rts = property(fset=_set_rts)
    cts = property(lambda self: self._sense(0))
    dsr = property(lambda self: self._sense(1))
    cd = property(lambda self: self._sense(2))


class HidBoard(_Pluggable):
    def __init__(self, serial: bytes = b"QX7AB") -> None:
        super().__init__()
        self.serial = serial
        self.answering = threading.Event()  # clear it to hang the board
        self.answering.set()

    def send_feature_report(self, report: bytes) -> int:
        self._attend()
        self.requests.append(Request(now(), report))
        _, command, channel, *_ = report
        if command in (0xFF, 0xFD):
            self.contacts[channel - 1].switch(command == 0xFF)
        return len(report)

    def get_feature_report(self, number: int, most: int) -> list[int]:
        self._attend()
        return [number, *self.serial.ljust(7, b"\0"), as_mask(self.coil_levels())][:most]

    def _attend(self) -> None:
        self.answering.wait()
        self._check_plug()
