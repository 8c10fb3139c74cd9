"""The card beside each model: NAME.json says what NAME.onnx is and how to read its answers."""

import hashlib
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from core.errors import InputError
from core.labels import Label

MAX_SIDE_PX = 4096  # twice the largest input that any common detector is exported with

Layout = Literal["boxes-scores", "yolox", "yolov5", "yolov8", "detr", "rt-detr"]
Suppression = Literal["standard", "multi-stage"]
Score = Annotated[float, Field(gt=0, lt=1)]
Side = Annotated[int, Field(ge=32, le=MAX_SIDE_PX)]


class ModelCard(BaseModel):
    """What is recorded about any model."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    version: Literal[1] = 1
    sha256: str
    licence: str
    provenance: list[str]
    """Where the weights and their training data came from, one source a line."""
    figures: dict[str, float] = {}
    blind_spots: list[str] = []

    def save(self, model_path: Path) -> None:
        text = self.model_dump_json(indent=2) + "\n"
        card_path(model_path).write_text(text, encoding="utf-8", newline="\n")


class Card(ModelCard):
    """A detector's card."""

    layout: Layout = "boxes-scores"
    classes: list[str]
    """The model's own class names, in the order of its scores."""
    labels: dict[str, Label]
    """What each class is reported as. A class left out is ignored."""
    thresholds: dict[Label, Score]
    """The lowest score of each label that the monitor acts on."""
    size: tuple[Side, Side]
    """The input's width and height; if `dynamic`, a whole picture gets this many pixels."""
    dynamic: bool = True
    """Whether the input may be any multiple of 32 pixels each way."""
    still_scales: Annotated[list[Annotated[float, Field(ge=0.1, le=4)]], Field(max_length=16)] = []
    """Multiples of `size` at which a still picture is looked at, every second one mirrored."""
    suppression: Suppression = "standard"
    suppression_iou: Score = 0.5
    """Standard suppression drops a box that overlaps a better one of its label by more."""
    sharpen: bool = False
    correct_colour: bool = False

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if strays := self.labels.keys() - set(self.classes):
            raise ValueError(f"labels names {', '.join(sorted(strays))}, which classes lacks")
        if not self.labels or set(self.labels.values()) != self.thresholds.keys():
            raise ValueError("thresholds needs one entry for each label, and at least one")
        return self


AnyCard = TypeVar("AnyCard", bound=ModelCard)


def card_path(model_path: Path) -> Path:
    return model_path.with_suffix(".json")


def checksum(model_path: Path) -> str:
    try:
        with model_path.open("rb") as model:
            return hashlib.file_digest(model, "sha256").hexdigest()
    except OSError as error:
        raise InputError(
            f"Cannot read the model {model_path}: {error.strerror}. "
            "Check the path, or install BeamWarden again."
        ) from error


def load_card(model_path: Path) -> Card:
    """The detector's card, once the model has been found to match it."""
    return load_card_as(Card, model_path)


def load_card_as(kind: type[AnyCard], model_path: Path) -> AnyCard:
    actual, path = checksum(model_path), card_path(model_path)
    remedy = "Restore it, or write a new one with `beamwarden card`."
    try:
        card = kind.model_validate_json(path.read_text(encoding="utf-8-sig", errors="replace"))
    except OSError as error:
        raise InputError(
            f"Cannot read the model card {path}: {error.strerror}. {remedy}"
        ) from error
    except ValidationError as error:
        first = error.errors()[0]
        fault = ": ".join([*map(str, first["loc"]), first["msg"]])
        raise InputError(f"The model card {path} is not valid ({fault}). {remedy}") from error
    if card.sha256 != actual:
        raise InputError(
            f"The model {model_path} is corrupt or was replaced: its checksum is not the one on "
            "its card. Restore the file, or install BeamWarden again."
        )
    return card
