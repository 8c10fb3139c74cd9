"""Saves changes into a site file that someone wrote by hand, keeping its comments and paths."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit

from core.errors import InputError
from core.site.file import parse_site, read_site_text, save_site, tables_of, write_site_text
from core.site.model import Site


def amend_site(before: Site, after: Site, path: Path) -> None:
    """`before` is what the file holds. If its layout defeats amending, it is written afresh."""
    text = _amended(before, after, path)
    if text is None:
        save_site(after, path)
    else:
        write_site_text(text, path)


def _amended(before: Site, after: Site, path: Path) -> str | None:
    with suppress(InputError, KeyError):
        document = tomlkit.parse(read_site_text(path))
        _amend(document, tables_of(before), tables_of(after))
        if parse_site(text := document.as_string(), path) == after:
            return text
    return None


def _amend(table: Any, before: dict[str, Any], after: dict[str, Any]) -> None:
    for key in before.keys() - after.keys():
        del table[key]
    for key, new in after.items():
        old = before.get(key)
        if new == old:
            continue
        if isinstance(old, dict):
            _amend(table[key], old, new)
        elif old and isinstance(old, list) and isinstance(old[0], dict) and len(old) <= len(new):
            for parts in zip(table[key], old, new, strict=False):
                _amend(*parts)
            table[key].extend(new[len(old) :])
        else:
            table[key] = new
