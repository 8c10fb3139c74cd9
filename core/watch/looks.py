"""Running a detector on a window, and the thorough detector's round of one camera."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from core.conduct.judge import CONDUCT_MODELS
from core.errors import InputError
from core.hazards import geometry
from core.hazards.rules import BODIES
from core.labels import Label
from core.site.model import Camera, Models, Role
from core.video.stills import Picture
from core.vision.card import ModelCard, load_card, load_card_as
from core.vision.detector import FAST, THOROUGH, Detector
from core.vision.tracking import Sighting
from core.vision.windows import Plan, Window
from core.watch.second_opinion import OPINION_MODEL, SecondOpinion

ROUND_S = 0.5
SURVEY_EVERY = 3  # rounds between looks at the whole picture
DOUBT = 0.6  # this share of its threshold keeps a track alive
CUT_PX = 2
SLIVER_SHARE = 0.15
# In a detector's input. It only guesses at anything smaller.
SPECK_PX, COARSE_SPECK_PX = 16, 40


@dataclass(frozen=True, slots=True)
class Look:
    window: Window
    seen_at: float
    sightings: tuple[Sighting, ...]
    period_s: float  # until this window is looked at again, on a laptop that keeps up
    thorough: bool = True


@dataclass(frozen=True, slots=True)
class ModelFiles:
    fast: Path
    thorough: Path
    weights: Path  # the folder that holds the other models

    @classmethod
    def find(cls, weights: Path, chosen: Models) -> "ModelFiles":
        return cls(chosen.fast or weights / FAST, chosen.thorough or weights / THOROUGH, weights)

    def check(self, cameras: Iterable[Camera]) -> dict[str, dict[str, str]]:
        """What is in force, for the journal. Refuses a corrupt or unfit model."""
        facts, known = {}, set[Label]()
        for role, path in {"fast": self.fast, "thorough": self.thorough}.items():
            card = load_card(path)
            if Label.PERSON not in card.thresholds:
                raise InputError(f"The {role} model {path} cannot see people. Choose one that can.")
            facts[role] = {"file": path.name, "sha256": card.sha256}
            known |= card.thresholds.keys()
        if Label.INSULATOR not in known and any(camera.role is Role.LASER for camera in cameras):
            raise InputError(
                "Neither model can see insulators, which a laser camera must. Keep the shipped "
                "fast model, and use yours as the thorough one."
            )
        for name in (OPINION_MODEL, *CONDUCT_MODELS):
            sha256 = load_card_as(ModelCard, self.weights / name).sha256
            facts[Path(name).stem] = {"file": name, "sha256": sha256}
        return facts


def sight(detector: Detector, image: Picture, window: Window, thorough: bool) -> list[Sighting]:
    thresholds = detector.card.thresholds
    found = detector.detect(window.cut(image), window.size, DOUBT * min(thresholds.values()))
    found = found.shifted(*window.box[:2])
    edges = (0, 0, image.shape[1], image.shape[0])
    sightings = []
    for box, score, label in zip(
        found.boxes.tolist(), found.scores.tolist(), found.labels.tolist(), strict=True
    ):
        threshold = thresholds[Label(label)]
        # The fast detector's doubts about bodies are mostly posts and signs, which never go away.
        hasty = label in BODIES and not thorough
        if score < (threshold if hasty else DOUBT * threshold):
            continue
        partial = any(
            abs(side - limit) <= CUT_PX and limit != edge
            for side, limit, edge in zip(box, window.box, edges, strict=True)
        )
        shorter_px, longer_px = sorted(geometry.sides(box))
        if window.coarse and (label != Label.PERSON or longer_px * window.scale < COARSE_SPECK_PX):
            continue
        # Detectors imagine the rest of a body beyond a scrap at the edge of their input.
        sliver = partial and label in BODIES and shorter_px < SLIVER_SHARE * longer_px
        sure = score >= threshold and not sliver and longer_px * window.scale >= SPECK_PX
        confident = sure and score >= (1 + threshold) / 2
        confirming, tentative = confident and thorough, hasty and not confident
        sightings.append(Sighting(label, score, tuple(box), sure, confirming, tentative, partial))
    return sightings


class Examiner:
    """The slow looks: each zone enlarged, and now and then the whole picture."""

    def __init__(self, files: ModelFiles, threads: int = 1) -> None:
        self.thorough = Detector(files.thorough, threads)
        self._fast = Detector(files.fast, threads)
        self._opinion = SecondOpinion(files.weights, threads)

    def round(
        self, image: Picture, seen_at: float, plan: Plan, number: int, is_late: bool = False
    ) -> Iterator[Look]:
        """When rounds run late, the zones come before the looks at the whole picture."""
        surveys = (number % SURVEY_EVERY == 0 and not is_late) or not plan.zones
        for detector, windows, survey in (
            (self.thorough, plan.thorough, plan.whole),
            (self._fast, plan.equipment, plan.overview),
        ):
            thorough = detector is self.thorough
            periods_s = dict.fromkeys(windows, ROUND_S)
            if not thorough or all(window.box != survey.box for window in windows):
                if surveys:
                    periods_s[survey] = ROUND_S * SURVEY_EVERY
                elif thorough and not (is_late and number % 2):
                    periods_s[plan.near] = ROUND_S * 2
            for window, period_s in periods_s.items():
                sightings = sight(detector, image, window, thorough)
                if thorough:
                    sightings = self._opinion.check(image, sightings, [w.box for w in windows])
                yield Look(window, seen_at, tuple(sightings), period_s, thorough)
