"""The diagnostics bundle: one zip file for whoever helps the crew, with no passwords in it."""

import json
import platform
import zipfile
from collections.abc import Mapping
from pathlib import Path

import psutil

from core import __version__
from core.errors import InputError
from core.logs import log_folder
from core.site.model import Site
from core.site.source import without_passwords


def save_bundle(path: Path, home: Path, site: Site | None, live: Mapping[str, object]) -> None:
    """`live` is whatever the window knows of the running monitor."""
    facts = {"computer": _computer(), "site": site and site.model_dump(mode="json"), **live}
    try:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as bundle:
            text = json.dumps(_masked(facts), indent=1, ensure_ascii=False, default=str)
            bundle.writestr("facts.json", text)
            for log in log_folder(home).glob("*.log*"):
                text = log.read_text(encoding="utf-8", errors="replace")
                bundle.writestr(f"logs/{log.name}", without_passwords(text))
    except OSError as error:
        raise InputError(f"Cannot save {path}: {error.strerror}. Choose another place.") from error


def _masked(value: object) -> object:
    """Text by text: masking the finished JSON would swallow a closing quote."""
    match value:
        case dict():
            return {key: _masked(each) for key, each in value.items()}
        case list() | tuple():
            return list(map(_masked, value))
    return without_passwords(value) if isinstance(value, str) else value


def _computer() -> dict[str, object]:
    return {
        "program": __version__,
        "system": platform.platform(),
        "python": platform.python_version(),
        "processor": platform.processor(),
        "cores": psutil.cpu_count(logical=False),
        "memory_mb": psutil.virtual_memory().total >> 20,
        "addresses": {
            adapter: [
                f"{address.address}/{address.netmask}" for address in found if address.netmask
            ]
            for adapter, found in psutil.net_if_addrs().items()
        },
    }
