"""The conduct of the people on site cameras, studied after each round of the zones."""

from collections.abc import Callable, Sequence
from pathlib import Path

from core.conduct.judge import Judge
from core.conduct.observer import Observer
from core.conduct.watch import Study
from core.labels import Label
from core.site.model import Role, Site
from core.video.stills import Picture
from core.vision.detector import Detector
from core.watch.looks import ROUND_S, Look

# Rounds further apart than this have no time to spare: zones must be passed every 1.5 s.
LATE_S = 1.6 * ROUND_S


class Studies:
    def __init__(self, site: Site, detector: Detector, weights: Path, threads: int = 1) -> None:
        """The models load now: loading them at the first worker would hold up a round."""
        names = [camera.name for camera in site.cameras if camera.role is Role.SITE]
        judge = Judge(weights, threads) if names else None
        self._observers = {name: Observer(detector, judge) for name in names if judge}
        self._round_at: dict[str, float] = {}

    def after(
        self, camera: str, image: Picture, looks: Sequence[Look], has_time: Callable[[], bool]
    ) -> list[Study]:
        """At most one study of the frame that this round's `looks` were taken of."""
        if camera not in self._observers or not looks:
            return []
        seen_at = looks[0].seen_at
        is_late = seen_at - self._round_at.get(camera, seen_at) > LATE_S
        self._round_at[camera] = seen_at
        seen = [sighting for look in looks for sighting in look.sightings]
        people = [s.box for s in seen if s.label == Label.PERSON and s.sure]
        observer = self._observers[camera]
        if is_late and not has_time():
            skipped = Study(seen_at, (image.shape[1], image.shape[0]), (), skipped=True)
            return [skipped] if observer.leads(seen_at, people) else []
        study = observer.study(image, seen_at, people, has_time)
        return [study] if study else []
