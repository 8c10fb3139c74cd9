"""The site file's [relay] table."""

import re
from ipaddress import ip_address
from typing import Annotated, Literal, NamedTuple, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from core.site.section import Section, lowered

STAYS_CLOSED = ("lcus", "usb-hid")
DEFAULT_PORTS = {"tcp": 4196, "modbus-tcp": 502}  # Waveshare's factory setting; the standard's
SERIAL_PORT = re.compile(r"(\\\\\.\\)?COM\d+|/.+", re.IGNORECASE)

Baud = Literal[9600, 19200, 38400, 57600, 115200]  # slower cannot keep up the lease
Number = Annotated[int, Field(ge=1, le=8, strict=True)]  # of a channel or input, counted from 1


class Endpoint(NamedTuple):
    scheme: str
    host: str
    port: int


def endpoint(address: str) -> Endpoint | None:
    """None for a serial port. A host name is refused, since a look-up can hang for seconds."""
    if SERIAL_PORT.fullmatch(address):
        return None
    try:
        parts = urlsplit(address)
        host = ip_address("127.0.0.1" if parts.hostname == "localhost" else parts.hostname or "")
        default_port = DEFAULT_PORTS[parts.scheme]
        return Endpoint(parts.scheme, str(host), parts.port or default_port)
    except (KeyError, ValueError):
        raise ValueError(
            "address must be a serial port such as COM3, or the board's IP address and port, "
            "such as tcp://192.168.1.200:4196"
        ) from None


def _require_serial_port(driver: str, address: str) -> None:
    if not SERIAL_PORT.fullmatch(address):
        raise ValueError(f"the {driver} driver needs a serial port as its address, such as COM3")


class _Board(Section):
    address: str = ""
    beacon_channel: Number | None = None

    @field_validator("address")
    @classmethod
    def _trimmed(cls, address: str) -> str:
        return address.strip()

    @field_validator("driver", "module", mode="before", check_fields=False)
    @classmethod
    def _any_case(cls, name: object) -> object:
        return lowered(name)


class Auxiliary(_Board):
    """A second board, of a kind that stays closed when the laptop hangs."""

    driver: Literal["lcus", "usb-hid"]
    series_channel: Number | None = None

    @model_validator(mode="after")
    def _has_a_use(self) -> Self:
        if self.series_channel == self.beacon_channel:
            raise ValueError("set series_channel, beacon_channel, or both to different channels")
        if self.driver == "lcus":
            _require_serial_port(self.driver, self.address)
        return self


class RelaySettings(_Board):
    driver: Literal["simulated", "modbus-pulse", "modbus-watchdog", "serial-heartbeat"] = (
        "simulated"
    )
    module: Literal["beckhoff", "wago", "icp-das"] | None = None
    unit: int = Field(default=1, ge=1, le=255)
    baud: Baud = 9600
    channel: Number = 1
    feedback_input: Number | None = None
    emergency_stop_input: Number | None = None
    emission_input: Number | None = None
    auxiliary: Auxiliary | None = None

    @property
    def is_real(self) -> bool:
        return self.driver != "simulated"

    @property
    def inputs(self) -> list[int]:
        wired = (self.feedback_input, self.emergency_stop_input, self.emission_input)
        return [number for number in wired if number]

    @field_validator("driver", mode="before")
    @classmethod
    def _expires_by_itself(cls, driver: object) -> object:
        if lowered(driver) in STAYS_CLOSED:
            raise ValueError(
                f"{driver} boards stay closed when the laptop hangs, so one cannot be the "
                "interlock alone. Use modbus-pulse, modbus-watchdog or serial-heartbeat, and "
                "move this board to [relay.auxiliary] as a series contact or beacon"
            )
        return driver

    @model_validator(mode="after")
    def _suits_the_driver(self) -> Self:
        if (self.driver == "modbus-watchdog") != (self.module is not None):
            raise ValueError(
                'set module to "beckhoff", "wago" or "icp-das" with the modbus-watchdog driver, '
                "and leave it out with any other"
            )
        if self.driver == "serial-heartbeat":
            self._check_modem_lines()
        elif self.is_real:
            endpoint(self.address)
        elif self.auxiliary:
            raise ValueError(
                "a simulated relay may not drive a real board. Remove [relay.auxiliary]"
            )
        return self

    @model_validator(mode="after")
    def _each_terminal_has_one_use(self) -> Self:
        if self.beacon_channel == self.channel:
            raise ValueError("beacon_channel is the interlock's own channel. Choose another")
        if len(set(self.inputs)) < len(self.inputs):
            raise ValueError("two signals are on the same input. Give each its own")
        if self.auxiliary and self.auxiliary.address.lower() == self.address.lower():
            raise ValueError("both boards have the same address. Give each its own")
        return self

    def _check_modem_lines(self) -> None:
        _require_serial_port(self.driver, self.address)
        if self.beacon_channel or self.channel != 1:
            raise ValueError("serial-heartbeat has one channel. Put a beacon on [relay.auxiliary]")
        if self.feedback_input not in (None, 1) or not (
            {self.emergency_stop_input, self.emission_input} <= {None, 2, 3}
        ):
            raise ValueError(
                "serial-heartbeat has its feedback on input 1 (CTS). Use input 2 (DSR) or "
                "3 (DCD) for the others"
            )
