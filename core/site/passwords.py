"""Keeps camera passwords in the system's keyring. A saved site file shows *** in their place."""

import logging
from collections.abc import Container

import keyring

from core.errors import InputError
from core.site.model import Camera, Site
from core.site.source import SourceKind, source_kind, without_passwords

_SERVICE = "BeamWarden"
_log = logging.getLogger(__name__)


def hide_passwords(site: Site, except_in: Container[str] = ()) -> Site:
    """The site as it may be saved. Sources that the user wrote in the file stay as written."""
    cameras = [c if c.source in except_in else _hidden(c) for c in site.cameras]
    return site.changed(cameras=cameras)


def restore_passwords(site: Site) -> Site:
    return site.changed(cameras=[with_password(camera) for camera in site.cameras])


def _lacks_password(source: str) -> bool:
    is_address = source_kind(source) is SourceKind.NETWORK
    return is_address and "***" in source and without_passwords(source) == source


def _key(camera: Camera) -> str:
    """With the name, because masking can hide the part in which two addresses differ."""
    return f"{camera.name} {without_passwords(camera.source)}"


def _hidden(camera: Camera) -> Camera:
    shown = without_passwords(camera.source)
    if shown == camera.source or source_kind(camera.source) is not SourceKind.NETWORK:
        return camera
    try:
        keyring.set_password(_SERVICE, _key(camera), camera.source)
    except Exception as error:  # on Windows, keyring lets the system's own errors through
        _log.warning("The password of %s was not kept: %s", camera.name, type(error).__name__)
    return camera.changed(source=shown)


def with_password(camera: Camera) -> Camera:
    if not _lacks_password(camera.source):
        return camera
    try:
        source = keyring.get_password(_SERVICE, _key(camera))
    except Exception:
        source = None
    if source is None:
        raise InputError(
            f"The password of camera {camera.name!r} is not in this computer's keyring. "
            "Put it in place of *** in the site file, or add the camera again in the window."
        )
    return camera.changed(source=source)
