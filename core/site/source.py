"""What a camera's `source` text means."""

import re
from enum import Enum, auto

DEMO_PREFIX = "demo:"  # followed by the role whose view of the training scene it shows
NETWORK_SCHEMES = ("rtsp", "rtsps", "http", "https")

# Greedy up to the last "@", because people type passwords that hold "@" or "/" unescaped.
_CREDENTIALS = re.compile(r"(?<=://)([^:/\n]*):.*@")
_SECRET_PARAMETER = re.compile(r"(?i)((?:passw(?:or)?d|pass|loginpas|pwd|token|auth)=)[^&;\s]*")


class SourceKind(Enum):
    NETWORK = auto()
    USB = auto()
    FILE = auto()
    DEMO = auto()


def source_kind(source: str) -> SourceKind:
    if source.isdecimal():
        return SourceKind.USB
    if source.startswith(DEMO_PREFIX):
        return SourceKind.DEMO
    return SourceKind.NETWORK if "://" in source else SourceKind.FILE


def without_passwords(text: str) -> str:
    """Any text that may quote a camera's address, fit for a log or a report."""
    return _SECRET_PARAMETER.sub(r"\1***", _CREDENTIALS.sub(r"\1:***@", text))
