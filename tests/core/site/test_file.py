import pytest

from core.errors import InputError
from core.site.file import load_site, save_site
from core.site.laser import Laser
from core.site.source import without_passwords

SITE = """
[[camera]]
name = "东侧"
role = "site"
source = "rtsp://admin:s3cret@127.0.0.1/stream1"
[[camera.zone]]
points = [[0.15, 0.68], [0.4, 0.68], [0.4, 0.95], [0.15, 0.95]]

[relay]
driver = "modbus-pulse"
address = "tcp://127.0.0.1:4196"
"""
POINTS = "[[0.15, 0.68], [0.4, 0.68], [0.4, 0.95], [0.15, 0.95]]"
ADDRESS = "rtsp://admin:s3cret@127.0.0.1/stream1"


@pytest.fixture
def load(tmp_path):
    def load_text(text, encoding="utf-8"):
        path = tmp_path / "现场.toml"
        path.write_bytes(text.encode(encoding))
        return load_site(path)

    return load_text


def test_a_file_from_notepad_reads_like_a_clean_one(load):
    typed = SITE.replace("\n", "\r\n\r\n").replace('"site"', '"Site"').replace("rtsp", "RTSP")
    assert load(typed, "utf-8-sig") == load(SITE)


def test_a_saved_site_reads_back_the_same(load, tmp_path):
    save_site(load(SITE), tmp_path / "新" / "copy.toml")
    assert load_site(tmp_path / "新" / "copy.toml") == load(SITE)


def test_a_usb_number_needs_no_quotes_and_a_file_is_found_beside_the_site(load, tmp_path):
    assert load("[[camera]]\nsource = 0").cameras[0].is_live
    assert load("[[camera]]\nsource = '录像.mp4'").cameras[0].source == str(tmp_path / "录像.mp4")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("role", "rolle", "camera 1 rolle: unknown key"),
        ("[relay]", "ignore_people = true\n[relay]", "ignore_people: unknown key"),
        (POINTS, "[[0.1, 0.1], [0.2, 0.2]]", "zone 1 points: a zone needs 3"),
        (POINTS, "[[0.1, 0.1], [0.2, 0.2], [0.3, 0.3]]", "one line"),
        (POINTS, "[[0, 0], [1, 1], [1, 0], [0, 1]]", "crosses itself"),
        (POINTS, "[[10, 20], [300, 20], [300, 200]]", "fractions"),
        (POINTS, "[[nan, 0], [1, 1], [1, 0]]", "finite"),
        ("rtsp://", "ftp://", "rtsp:// or http://"),
        ("rtsp://", "", "rtsp:// or http://"),
        ('"site"', "site", "not valid TOML"),
        (SITE, "", "no camera"),
        (SITE, "version = 2\nnew_key = 1", "a later BeamWarden"),
        ("[relay]", '[[camera]]\nname = "东侧"\nsource = 1\n[relay]', "same name"),
    ],
)
def test_a_broken_file_gets_a_message_that_names_the_fault(load, old, new, told):
    with pytest.raises(InputError, match=told) as refusal:
        load(SITE.replace(old, new))
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize("source", ["clip.mp4", "demo:site"])
def test_rule_9_a_recording_or_the_demo_never_drives_real_hardware(load, source):
    with pytest.raises(InputError, match="may not drive a real relay"):
        load(SITE.replace(ADDRESS, source))


def test_a_missing_file_or_another_encoding_is_named(load, tmp_path):
    with pytest.raises(InputError, match="Cannot read"):
        load_site(tmp_path / "absent.toml")
    with pytest.raises(InputError, match="Save it again as UTF-8"):
        load(SITE, "gbk")


@pytest.mark.parametrize(
    "text",
    [
        ADDRESS,
        "rtsp://admin:a@b/s3cret@127.0.0.1/x",
        "rtsp://crew@example.com:s3cret@127.0.0.1/x",
        "rtsp://site admin:s3cret@127.0.0.1/x",
        "http://127.0.0.1/videostream.cgi?loginuse=admin&loginpas=s3cret",
        "http://127.0.0.1/video.cgi?user=admin&pwd=s3cret&x=1",
        "rtsp://127.0.0.1/user=admin_password=s3cret_channel=1",
    ],
)
def test_passwords_are_masked(text):
    assert "s3cret" not in without_passwords(text)
    assert "127.0.0.1" in without_passwords(text)


def test_the_eye_hazard_distance_matches_a_worked_example():
    assert Laser().eye_hazard_distance_m == pytest.approx(3538, abs=1)
    assert Laser(wavelength_nm=10600).eye_hazard_distance_m == pytest.approx(768, abs=1)
    assert Laser(wavelength_nm=532).eye_hazard_distance_m is None
