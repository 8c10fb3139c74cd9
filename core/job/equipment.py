"""Saves a site without its passwords, and remembers the crew's equipment between jobs."""

import shutil
from contextlib import suppress
from pathlib import Path

from core.errors import InputError
from core.site.addresses import Address
from core.site.amend import amend_site
from core.site.file import load_site, save_site
from core.site.model import Camera, Site
from core.site.passwords import hide_passwords, with_password


def equipment_file(home: Path) -> Path:
    return home / "equipment.toml"


def keep(site: Site, path: Path) -> None:
    """A password that the user wrote into this very file stays there. Others go to the keyring."""
    try:
        before = load_site(path)
    except InputError:
        with suppress(OSError):  # usually there is none, but one with a typing error can be mended
            shutil.copy(path, f"{path}.old")
        save_site(hide_passwords(site), path)
    else:
        written = {camera.source for camera in before.cameras}
        amend_site(before, hide_passwords(site, except_in=written), path)


def recall(home: Path) -> Site | None:
    """A camera whose password the keyring has lost comes back with no login, to be entered again.

    A wrong password would be worse: cameras lock the account after a few tries.
    """
    if not equipment_file(home).exists():
        return None
    site = load_site(equipment_file(home))
    return site.changed(cameras=[_with_password(camera) for camera in site.cameras])


def _with_password(camera: Camera) -> Camera:
    try:
        return with_password(camera)
    except InputError:
        return camera.changed(source=Address.of(camera.source)._replace(password="").source)
