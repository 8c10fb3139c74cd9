"""What the detectors together find in a still picture, for `detect`, `evaluate` and `prelabel`."""

from collections.abc import Callable, Sequence

from core.conduct.judge import Judge
from core.conduct.search import detect_with_the_fallen
from core.video.stills import Picture
from core.vision.detections import Detections
from core.vision.detector import Detector
from core.vision.merging import merge
from core.vision.scales import detect_still


class StillDetectors:
    def __init__(
        self, detectors: Sequence[Detector], judge: Callable[[], Judge] | None = None
    ) -> None:
        """With a `judge`, the last detector also takes a turned look at anyone who may be lying."""
        self._detectors, self._judge = detectors, judge
        self.cards = [detector.card for detector in detectors]

    def detect(self, picture: Picture, min_score: float | None = None) -> Detections:
        """One box an object, best first. `min_score` replaces the cards' thresholds."""
        return merge(self.answers(picture, min_score), self.cards)

    def answers(self, picture: Picture, min_score: float | None) -> list[Detections]:
        """Each detector's own."""
        return [
            detect_with_the_fallen(detector, picture, min_score, self._judge)
            if self._judge and detector is self._detectors[-1]
            else detect_still(detector, picture, min_score)
            for detector in self._detectors
        ]
