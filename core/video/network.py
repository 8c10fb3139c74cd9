"""RTSP and HTTP MJPEG cameras, with as little delay as FFmpeg allows."""

from collections.abc import Iterator
from functools import partial
from typing import cast

import av

from core import clock
from core.lease import FRAME_AGE_LIMIT_S
from core.video.decoding import Developer, as_source_error, video_stream
from core.video.frame import Frame, Source, SourceError
from core.video.h264 import PictureJoiner
from core.video.stills import Picture

CODECS = ("h264", "hevc", "mjpeg")
TIMEOUTS_S = (5.0, 2.0)  # to connect, and between packets; without them PyAV waits for ever
CLOCK_DRIFT = 2e-4  # twice what two quartz clocks can differ by
HOPELESS_LAG_S = 10.0  # after lagging for this long, a fresh connection drops the backlog
# No probing: it would queue frames that then look fresh.
_AT_ONCE = {"probesize": "32", "analyzeduration": "0", "fpsprobesize": "0"}
_RTSP = {
    **_AT_ONCE,
    "rtsp_transport": "tcp",  # UDP loses packets on a weak link, and smears the picture
    "allowed_media_types": "video",
    "fflags": "+noparse+nofillin",
}


class NetworkCamera(Source):
    def __init__(self, address: str) -> None:
        self._is_rtsp = address.startswith("rtsp")
        form, options = ("rtsp", _RTSP) if self._is_rtsp else ("mpjpeg", _AT_ONCE)
        with as_source_error():
            self._container = av.open(address, format=form, options=options, timeout=TIMEOUTS_S)
        self._stream = video_stream(self._container)
        codec = self._stream.codec_context
        if codec.name not in CODECS:
            self.close()
            raise SourceError(f"it sends {codec.name}; set it to H.264, H.265 or MJPEG")
        self._decoder = cast(av.VideoCodecContext, av.CodecContext.create(codec.name, "r"))
        self._decoder.extradata = codec.extradata
        self._decoder.thread_count = 1
        if codec.name == "mjpeg":  # or an older picture stands in for whatever part is missing
            self._decoder.options = {"err_detect": "explode"}
        self._develop = Developer()
        self._joiner = PictureJoiner()
        self._whole = False
        self._best_delay_s = float("inf")
        self._on_time_at = clock.now()
        self._frames = self._receive()

    def read(self) -> Frame:
        with as_source_error():
            frame = next(self._frames, None)
        if frame is None:
            raise SourceError("the camera ended the stream")
        if frame.lag_s <= FRAME_AGE_LIMIT_S:
            self._on_time_at = frame.seen_at
        if frame.seen_at - self._on_time_at > HOPELESS_LAG_S:
            raise SourceError("the stream has fallen behind")
        return frame

    def close(self) -> None:
        self._container.close()

    def _receive(self) -> Iterator[Frame]:
        for packet in self._container.demux(self._stream):
            if not packet.size:
                return
            seen_at = clock.now()
            lag_s = self._lag_s(packet, seen_at)
            if self._decoder.name == "mjpeg":
                # Decoded only if it is used, so this loop keeps up and no backlog can hide.
                yield Frame(partial(self._develop_jpeg, packet), seen_at, lag_s=lag_s)
                continue
            for decoded in self._decode(bytes(packet)):
                keyframe = bool(decoded.key_frame)
                yield Frame(partial(self._develop, decoded), seen_at, keyframe, lag_s)

    def _decode(self, fragment: bytes) -> Iterator[av.VideoFrame]:
        """After damage the decoder patches pictures up from older ones, which could hide someone.
        So nothing is passed on until the next keyframe, and the camera counts as stalled."""
        if self._decoder.name == "h264":
            packets = [av.Packet(picture) for picture in self._joiner.add(fragment)]
        else:
            packets = self._decoder.parse(fragment)
        for packet in packets:
            try:
                for decoded in self._decoder.decode(packet):
                    self._whole = (
                        self._whole or bool(decoded.key_frame)
                    ) and not decoded.is_corrupt
                    if self._whole:
                        yield decoded
            except av.InvalidDataError:
                self._whole = False

    def _develop_jpeg(self, packet: "av.Packet[av.VideoStream]") -> Picture:
        with as_source_error():
            for decoded in self._decoder.decode(packet):
                return self._develop(decoded)
        raise SourceError("the camera sent an empty picture")

    def _lag_s(self, packet: "av.Packet[av.VideoStream]", seen_at: float) -> float:
        if not self._is_rtsp or packet.pts is None:  # HTTP MJPEG carries no times
            return 0.0
        delay_s = seen_at * (1 - CLOCK_DRIFT) - float(packet.pts * packet.time_base)
        self._best_delay_s = min(self._best_delay_s, delay_s)
        return delay_s - self._best_delay_s
