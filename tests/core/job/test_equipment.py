import json
import sys
import zipfile

import pytest
from keyring.backends import fail

from core.errors import InputError
from core.job.equipment import equipment_file, keep, recall
from core.job.support import save_bundle
from core.logs import log_folder
from core.site.addresses import STREAM_PATHS, Address
from core.site.file import load_site, save_site
from core.site.model import Camera, Site, Zone
from core.site.passwords import restore_passwords
from tests.rigs.vault import Vault, as_keyring

ADDRESS = Address("Dahua", "camera.invalid", "admin", "s3cret @/:%密")
SITE = Site(cameras=(Camera(source=ADDRESS.source),))


@pytest.mark.parametrize("make", STREAM_PATHS)
def test_an_address_comes_apart_as_it_was_put_together(make):
    address = ADDRESS._replace(make=make, host="camera.invalid:8554")
    assert address.source.endswith(f"@camera.invalid:8554{STREAM_PATHS[make]}")
    assert Address.of(address.source) == address


def test_a_password_goes_to_the_keyring_and_comes_back(tmp_path):
    assert recall(tmp_path) is None
    with as_keyring(Vault()):
        keep(SITE, equipment_file(tmp_path))
        assert recall(tmp_path) == SITE
        assert restore_passwords(load_site(equipment_file(tmp_path))) == SITE
    assert "s3cret" not in equipment_file(tmp_path).read_text(encoding="utf-8")


def test_without_a_keyring_the_password_is_asked_for_again(tmp_path):
    with as_keyring(fail.Keyring()):
        keep(SITE, equipment_file(tmp_path))
        assert recall(tmp_path).cameras[0].source == ADDRESS._replace(password="").source
        with pytest.raises(InputError, match="keyring"):
            restore_passwords(load_site(equipment_file(tmp_path)))


def test_a_password_that_the_user_wrote_in_the_file_is_not_lost(tmp_path):
    save_site(SITE, tmp_path / "site.toml")
    with as_keyring(fail.Keyring()):
        keep(SITE, tmp_path / "site.toml")
    assert load_site(tmp_path / "site.toml") == SITE


def test_an_error_from_the_systems_own_store_only_loses_the_password(tmp_path):
    class Refusing(Vault):
        def set_password(self, *_):
            raise OSError(1312, "A specified logon session does not exist")

        get_password = set_password

    with as_keyring(Refusing()):
        keep(SITE, equipment_file(tmp_path))
        assert recall(tmp_path).cameras[0].source == ADDRESS._replace(password="").source


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_private_file_stays_private(tmp_path):
    save_site(SITE, path := tmp_path / "site.toml")
    path.chmod(0o600)
    keep(SITE.changed(laser={"power_w": 900}), path)
    assert path.stat().st_mode & 0o777 == 0o600


def test_the_bundle_holds_logs_and_no_password(tmp_path):
    log_folder(tmp_path).mkdir()
    (log_folder(tmp_path) / "window.log.1").write_text(f"opened {ADDRESS.source}\nnext line")
    save_bundle(tmp_path / "诊断.zip", tmp_path, SITE, {"status": [f"{ADDRESS.source}?pwd=s3cret"]})
    with zipfile.ZipFile(tmp_path / "诊断.zip") as bundle:
        log, facts = bundle.read("logs/window.log.1"), bundle.read("facts.json")
    assert b"next line" in log
    assert b"s3cret" not in log + facts
    assert "camera.invalid" in json.loads(facts)["site"]["cameras"][0]["source"]
    with pytest.raises(InputError, match="another place"):
        save_bundle(tmp_path / "missing" / "a.zip", tmp_path, None, {})


BY_HAND = """\ufeff# 东岭二线, checked in May
[[camera]]
name = "east"  # by the gate
source = "clips/east.mp4"
[[camera.zone]]  # the lane
points = [[0.1, 0.1], [0.5, 0.1], [0.5, 0.5]]

[[camera]]
name = "west"
source = 0

[laser]
power_w = 800  # from the plate
""".replace("\n", "\r\n")
ZONE = Zone(points=((0.2, 0.2), (0.6, 0.2), (0.6, 0.6)))


@pytest.mark.parametrize(
    "edit",
    [
        lambda site, east, west: site.with_camera(east.changed(zones=(*east.zones, ZONE))),
        lambda site, east, west: site.with_camera(east.changed(zones=(ZONE,), boresight=(0, 0))),
        lambda site, east, west: site.with_camera(west.changed(zones=(ZONE, ZONE))),
        lambda site, east, west: site.changed(cameras=(east, west, west.changed(name="north"))),
        lambda site, east, west: site.changed(laser=site.laser.changed(stop_time_ms=50)),
    ],
)
def test_a_hand_written_file_keeps_its_comments_and_paths(tmp_path, edit):
    (path := tmp_path / "site.toml").write_bytes(BY_HAND.encode())
    site = load_site(path)
    keep(edited := edit(site, *site.cameras), path)
    assert load_site(path) == edited
    for kept in (
        "# 东岭二线",
        "# by the gate",
        "# the lane",
        "# from the plate",
        '"clips/east.mp4"',
    ):
        assert kept in path.read_text(encoding="utf-8")


def test_a_file_that_cannot_be_amended_is_written_afresh(tmp_path):
    (path := tmp_path / "site.toml").write_bytes(BY_HAND.replace("[[camera", "[[cameras").encode())
    site = load_site(path)
    keep(edited := site.with_camera(site.cameras[1].changed(zones=(ZONE,))), path)
    assert (load_site(path), list(tmp_path.iterdir())) == (edited, [path])


def test_a_file_that_cannot_be_read_is_copied_before_it_is_replaced(tmp_path):
    mistyped, site = BY_HAND.replace("power_w", "powr_w").encode(), Site(cameras=[{"source": 0}])
    (path := tmp_path / "site.toml").write_bytes(mistyped)
    keep(site, path)
    assert (load_site(path), (tmp_path / "site.toml.old").read_bytes()) == (site, mistyped)
