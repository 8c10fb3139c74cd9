"""Makes the four conduct models from public sources."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from core.conduct.appearance import APPEARANCE, AppearanceModel
from core.conduct.judge import GEAR_MODEL, POSTURE_MODEL
from core.conduct.pose import POSE, PoseModel
from core.errors import InputError
from core.vision.card import ModelCard, card_path, checksum
from core.vision.detector import THOROUGH, Detector
from models.conduct.backbone import export_backbone
from models.conduct.blazepose import export_pose
from models.conduct.gear import gear_lessons, train_gear
from models.conduct.posture import posture_lessons, train_posture
from models.conduct.sources import PROVENANCE, Person, read_people
from models.data.cache import Cache

Progress = Callable[[Sequence[Person], int, str], Iterable[Person]]

_BLIND_SPOTS = {
    GEAR_MODEL: [
        "A vest is a high-visibility vest: plain work overalls count as none.",
        "A hood or a sun hat over a helmet; night and thermal pictures.",
    ],
    POSTURE_MODEL: [
        "Lying down on purpose counts as fallen. A fall along the camera's axis may not.",
        "Falls were learnt from about 340 people in streets, sport and homes, few in workwear.",
    ],
}


def train_conduct(sources: Path, weights: Path, out: Path, progress: Progress) -> dict[str, float]:
    """Writes the models to `out`, and returns how the forest compares with its rivals."""
    cache = Cache(out / "cache")
    sets = read_people(sources, Detector(weights / THOROUGH), cache)
    people = [person for people in sets.values() for person in people]
    taught = [person for person in people if not person.held_out]
    if not card_path(out / POSE).exists():
        export_pose(_mediapipe_wheel(sources), out / POSE)
    if not card_path(out / APPEARANCE).exists():
        export_backbone(out / APPEARANCE)
    pose, appearance = PoseModel(out), AppearanceModel(out)

    dressed = progress(taught, len(taught), "Helmets and vests")
    train_gear([x for p in dressed for x in gear_lessons(p, appearance, cache)], out / GEAR_MODEL)
    _write_card(out / GEAR_MODEL, {})

    posed = [
        (person.held_out, lesson)
        for person in progress(people, len(people), "Postures")
        for lesson in posture_lessons(person, pose, appearance, cache)
    ]
    lessons, held_out = ([x for held, x in posed if held == side] for side in (False, True))
    figures = train_posture(lessons, held_out, out / POSTURE_MODEL)
    _write_card(out / POSTURE_MODEL, figures)
    return figures


def _mediapipe_wheel(sources: Path) -> Path:
    for wheel in sources.glob("mediapipe-0.10.14-*.whl"):
        return wheel
    raise InputError(f"In {sources}, run: pip download --no-deps mediapipe==0.10.14")


def _write_card(model_path: Path, figures: dict[str, float]) -> None:
    ModelCard(
        sha256=checksum(model_path),
        licence="GPL-3.0-or-later",
        provenance=["Trained by `beamwarden train-conduct` on:", *PROVENANCE],
        figures=figures,
        blind_spots=_BLIND_SPOTS[model_path.name],
    ).save(model_path)
