"""Chooses which of a camera's frames are kept as evidence."""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from core.hazards.marks import Overlay
from core.journal import events
from core.link import Link
from core.reasons import CONDUCT, Cause
from core.video.stills import Picture, encode_jpeg, resize

CLIP_PERIOD_S = 0.095  # ten a second, allowing for jitter
CLIP_WIDTH_PX, CROWDED_CLIP_WIDTH_PX = 960, 640
CLIP_QUALITY = 70
LAST_SEEN_PERIOD_S = 0.45
REPEAT_AFTER_S = 2.0  # arming takes this long, so a cause that is back sooner cannot trip anew


@dataclass(frozen=True, slots=True)
class LastSeen:
    """This person was in a zone in this picture."""

    track: int
    picture: events.Picture


class Photographer:
    def __init__(self, journal: Link, station: Link, crowded: bool = False) -> None:
        self._clip_width_px = CROWDED_CLIP_WIDTH_PX if crowded else CLIP_WIDTH_PX
        self._journal = journal
        self._station = station
        self._present_at: dict[tuple[Cause, str], float] = {}
        self._recent: deque[events.Picture] = deque(maxlen=20)
        self._pictured_at: dict[int, float] = {}

    def expect_alarm(self) -> None:
        """The frame in hand has blocked, whatever its final verdict turns out to be."""
        self._present_at.clear()

    def consider(self, image: Picture, overlay: Overlay, sighted_at: Mapping[int, float]) -> None:
        now = overlay.seen_at
        # Each worker's conduct is an alarm of its own, and needs its own picture.
        causes = {
            (reason.cause, reason.detail if reason.cause in CONDUCT else "")
            for reason in (*overlay.reasons, *overlay.warnings)
        }
        if any(now - self._present_at.get(c, -math.inf) > REPEAT_AFTER_S for c in causes):
            self._journal.send(events.Picture(encode_jpeg(image), overlay, triggering=True))
        self._present_at |= dict.fromkeys(causes, now)

        if not self._recent or now - self._recent[-1].overlay.seen_at >= CLIP_PERIOD_S:
            height, width = image.shape[:2]
            scale = min(self._clip_width_px / width, 1)
            small = resize(image, (round(width * scale), round(height * scale)))
            self._recent.append(events.Picture(encode_jpeg(small, CLIP_QUALITY), overlay))
            self._journal.send(self._recent[-1])

        self._pictured_at = {track: self._pictured_at.get(track, -math.inf) for track in sighted_at}
        for track, seen_at in sighted_at.items():
            if seen_at - self._pictured_at[track] >= LAST_SEEN_PERIOD_S:
                # The sighting may be a late one, and the newest picture of empty ground.
                picture = min(self._recent, key=lambda p: abs(p.overlay.seen_at - seen_at))
                self._station.send(LastSeen(track, picture))
                self._pictured_at[track] = seen_at
