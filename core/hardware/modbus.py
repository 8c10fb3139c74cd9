"""The few Modbus requests that relays need, one at a time and never retried.

pymodbus cannot serve here: its coil write sends only 0xFF00 or 0, where a pulse needs a time.
"""

import struct
import time
from enum import IntEnum

from core.clock import now
from core.hardware.ports import Port, SerialPort, TcpPort
from core.hardware.relay import ANSWER_S, RelayError, Trouble, aborting
from core.site.relay import RelaySettings, endpoint

ON, OFF = 0xFF00, 0x0000
ERROR_FLAG = 0x80
DEVICE_FAILURE = 4  # the exception code of a module whose watchdog has run out
FRAME_GAP_BITS = 39  # a serial line parts frames by 3.5 characters of silence
REQUEST = struct.Struct(">BBHH")  # unit, function, address, value or count
TCP_HEADER = struct.Struct(">HHH")  # transaction, protocol, length


class Function(IntEnum):
    READ_COILS = 1
    READ_INPUTS = 2
    READ_REGISTERS = 3
    WRITE_COIL = 5
    WRITE_REGISTER = 6


def rtu_frame(message: bytes) -> bytes:
    crc = 0xFFFF
    for byte in message:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ 0xA001 if crc & 1 else crc >> 1
    return message + crc.to_bytes(2, "little")


def tcp_frame(message: bytes, transaction: int) -> bytes:
    return TCP_HEADER.pack(transaction, 0, len(message)) + message


class ModbusClient:
    def __init__(self, settings: RelaySettings) -> None:
        self._settings = settings
        self._endpoint = endpoint(settings.address)
        self._is_rtu = self._endpoint is None or self._endpoint.scheme == "tcp"
        self._port: Port | None = None
        self._transaction = 0

    def open(self) -> None:
        self.abort()
        with aborting(self.abort):
            self._port = (
                TcpPort(self._endpoint)
                if self._endpoint
                else SerialPort(self._settings.address, self._settings.baud)
            )

    def abort(self) -> None:
        if self._port:
            self._port.abort()
            self._port = None

    def write(self, function: Function, address: int, value: int) -> None:
        request = REQUEST.pack(self._settings.unit, function, address, value)
        self._exchange(request, begins=request, data_bytes=0)

    def read_bits(self, function: Function, address: int, count: int) -> list[bool]:
        bits = int.from_bytes(self._read(function, address, count, (count + 7) // 8), "little")
        return [bool(bits >> place & 1) for place in range(count)]

    def read_register(self, address: int) -> int:
        return int.from_bytes(self._read(Function.READ_REGISTERS, address, 1, 2), "big")

    def _read(self, function: Function, address: int, count: int, data_bytes: int) -> bytes:
        request = REQUEST.pack(self._settings.unit, function, address, count)
        return self._exchange(request, request[:2] + bytes([data_bytes]), data_bytes)

    def _exchange(self, request: bytes, begins: bytes, data_bytes: int) -> bytes:
        """Send the request, and return the data that follows the answer's known beginning."""
        with aborting(self.abort):
            if self._port is None:
                raise RelayError("not connected")
            self._transaction = (self._transaction + 1) & 0xFFFF
            self._port.send(self._framed(request))
            answer = self._answer(self._port, len(begins) + data_bytes)
            if answer[:2] == bytes([request[0], request[1] | ERROR_FLAG]):
                trouble = Trouble.EXPIRED if answer[2] == DEVICE_FAILURE else Trouble.REJECTED
                raise RelayError(f"{request.hex(' ')} got Modbus exception {answer[2]}", trouble)
            if not answer.startswith(begins):
                raise RelayError(f"{request.hex(' ')} got {answer.hex(' ')}", Trouble.GARBLED)
        if self._endpoint is None:  # waited out now, so that no pulse ever waits to be sent
            time.sleep(FRAME_GAP_BITS / self._settings.baud)
        return answer[len(begins) :]

    def _answer(self, port: Port, size: int) -> bytes:
        deadline = now() + ANSWER_S
        start = 0 if self._is_rtu else TCP_HEADER.size
        frame = _receive(port, b"", start + 2, deadline)
        if frame[-1] & ERROR_FLAG:
            size = 3
        frame = _receive(port, frame, len(self._framed(bytes(size))), deadline)
        answer = frame[start : start + size]
        if frame != self._framed(answer):
            raise RelayError(f"the answer {frame.hex(' ')} is damaged", Trouble.GARBLED)
        return answer

    def _framed(self, message: bytes) -> bytes:
        return rtu_frame(message) if self._is_rtu else tcp_frame(message, self._transaction)


def _receive(port: Port, frame: bytes, size: int, deadline: float) -> bytes:
    while len(frame) < size:
        # The time is read before the port, so that an answer which came while this process
        # waited for a core still counts.
        overdue = now() > deadline
        frame += port.receive(size - len(frame))
        if overdue and len(frame) < size:
            trouble = Trouble.GARBLED if frame else Trouble.SILENT
            raise RelayError(f"no whole answer within {ANSWER_S * 1000:.0f} ms", trouble)
    return frame
