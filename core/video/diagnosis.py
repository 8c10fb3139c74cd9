"""Why a camera gives no picture, and which USB cameras there are."""

import socket
from collections.abc import Container
from contextlib import suppress
from enum import StrEnum
from urllib.parse import urlsplit

from core.hardware.diagnosis import probe
from core.site.source import SourceKind, source_kind
from core.video.frame import SourceError
from core.video.sources import open_source

USB_NUMBERS = range(8)  # Linux gives each camera two numbers
_PORTS = {"rtsp": 554, "rtsps": 322, "http": 80, "https": 443}


class CameraTrouble(StrEnum):
    BAD_ADDRESS = "bad_address"
    WRONG_SUBNET = "wrong_subnet"
    NO_HOST = "no_host"
    REFUSED = "refused"
    PASSWORD = "password"
    NO_STREAM = "no_stream"  # the camera answers, but not with video at this path
    USB_UNAVAILABLE = "usb_unavailable"
    BAD_FILE = "bad_file"


def diagnose_camera(source: str, failure: str) -> CameraTrouble:
    """`failure` is what opening the source said. May block for some seconds."""
    kind = source_kind(source)
    if kind is not SourceKind.NETWORK:
        return CameraTrouble.USB_UNAVAILABLE if kind is SourceKind.USB else CameraTrouble.BAD_FILE
    if "401" in failure or "403" in failure:
        return CameraTrouble.PASSWORD
    if "Server returned" in failure:
        return CameraTrouble.NO_STREAM
    with suppress(KeyError, ValueError, socket.gaierror):
        parts = urlsplit(source)
        if parts.hostname:
            found = probe(socket.gethostbyname(parts.hostname), parts.port or _PORTS[parts.scheme])
            return CameraTrouble(found or CameraTrouble.NO_STREAM)
    return CameraTrouble.BAD_ADDRESS


def usb_cameras(in_use: Container[str]) -> list[str]:
    """Opens each in turn, which takes seconds. Those in use are listed without being disturbed."""
    found = []
    for number in map(str, USB_NUMBERS):
        with suppress(SourceError):
            if number not in in_use:
                open_source(number).close()
            found.append(number)
    return found
