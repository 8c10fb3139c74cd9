import pytest

from core.site.model import Role
from core.video.frame import SourceError
from core.video.reader import Reader
from core.video.sources import open_source
from core.video.stills import encode_jpeg
from tests.rigs.cameras import MjpegCamera, RtspCamera, needs_rtsp_server
from tests.rigs.films import DrillFilm
from tests.rigs.headless import eventually

KINDS = [MjpegCamera, pytest.param(RtspCamera, marks=needs_rtsp_server)]


@pytest.mark.parametrize("kind", KINDS)
def test_a_frame_is_delivered_without_waiting_for_the_next(kind):
    film = DrillFilm(Role.SITE)
    last = [film(0) // 4]
    with kind(film) as camera, open_source(camera.address) as source:
        assert [source.read().image.shape for _ in range(10)] == [(540, 960, 3)] * 10
        camera.film = lambda _: last.pop() if last else None
        eventually(lambda: source.read().image.mean() < 64)
        with pytest.raises(SourceError):
            source.read()


@needs_rtsp_server
def test_stream_time_falling_behind_shows_as_lag():
    with RtspCamera(DrillFilm(Role.SITE)) as camera, open_source(camera.address) as source:
        source.read()
        camera.behind_s = 0.5
        assert eventually(lambda: source.read().lag_s > 0.45, timeout_s=10)


def test_the_reader_reports_a_lost_camera_and_reconnects():
    with MjpegCamera(DrillFilm(Role.SITE)) as camera:
        reader = Reader(camera.address)
        assert reader.take(20)
        camera.hang_up()
        eventually(lambda: reader.failure)
        eventually(lambda: reader.failure is None)
        assert reader.take(20)
        reader.close()


def test_an_error_never_quotes_the_password():
    with MjpegCamera(lambda _: None) as camera:
        address = camera.address.replace("http://", "rtsp://admin:s3cret@")
    with pytest.raises(SourceError, match="refused") as refusal:
        open_source(address)
    assert "s3cret" not in str(refusal.value)
    assert refusal.value.__suppress_context__


def test_rule_3_half_a_jpeg_is_not_filled_in_from_an_older_picture():
    jpeg = encode_jpeg(DrillFilm(Role.SITE)(0))
    with MjpegCamera(lambda _: jpeg) as camera, open_source(camera.address) as source:
        assert all(source.read().image.any() for _ in range(3))
        camera.film = lambda _: jpeg[: len(jpeg) // 2]
        with pytest.raises(SourceError, match="Invalid data"):
            eventually(lambda: source.read().image is None, timeout_s=5)
