"""Reads and writes site files."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError
from pydantic_core import ErrorDetails
from tomlkit.exceptions import TOMLKitError

from core.errors import InputError
from core.site.model import Models, Site
from core.site.source import SourceKind, source_kind

MAX_FILE_BYTES = 1 << 20


def load_site(path: Path) -> Site:
    return parse_site(read_site_text(path), path)


def parse_site(text: str, path: Path) -> Site:
    """Relative paths in the text count from the folder of `path`."""
    try:
        tables = tomlkit.parse(text).unwrap()
    except TOMLKitError as error:
        raise InputError(
            f"{path} is not valid TOML: {error}. Mend that line; a Windows path needs 'single "
            "quotes'."
        ) from error
    with explained(f"Site file {path}"):
        site = Site.model_validate(tables)
    folder = path.resolve().parent
    cameras = [
        camera.changed(source=str(folder / camera.source))
        if source_kind(camera.source) is SourceKind.FILE
        else camera
        for camera in site.cameras
    ]
    models = Models(**{role: folder / file for role, file in site.models if file})
    return site.changed(cameras=cameras, models=models)


def save_site(site: Site, path: Path) -> None:
    write_site_text(tomlkit.dumps({"version": site.version, **tables_of(site)}), path)


def tables_of(site: Site) -> dict[str, Any]:
    return site.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def read_site_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path} is over 1 MB, too large for a site file. Check the path.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error


def write_site_text(text: str, path: Path) -> None:
    """Replace the file in one step, so that a crash cannot leave half of it."""
    draft = path.with_name(f"{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8")
        if path.exists():  # it may be private, because it holds a password
            draft.chmod(path.stat().st_mode | stat.S_IWUSR)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise InputError(f"Cannot save {path}: {error.strerror}. Choose another place.") from error


@contextmanager
def explained(subject: str) -> Iterator[None]:
    """Turn a failed check of any part of a site into one message for the user."""
    try:
        yield
    except ValidationError as error:
        raise InputError(f"{subject}: {_explain(error.errors()[0])}.") from None


def _explain(problem: ErrorDetails) -> str:
    where = " ".join(str(part + 1) if isinstance(part, int) else part for part in problem["loc"])
    what = {
        "extra_forbidden": "unknown key. Check its spelling, or remove it",
        "missing": "missing. Add it",
    }.get(problem["type"], problem["msg"].removeprefix("Value error, "))
    return f"{where}: {what}" if where else what
