"""`train`: fine-tunes the fast detector on labelled pictures, or trains a new one."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cli.class_names import NameOption, parse_names
from cli.extras import training_extra
from cli.folders import WEIGHTS
from core.errors import InputError

SHIPPED_NETWORK = WEIGHTS.parent / "fast.safetensors"


class Backbone(StrEnum):
    MOBILENET = "mobilenet"
    PAPER = "paper"


class Anchors(StrEnum):
    SQUARE = "square"
    CLUSTERED = "clustered"
    LONG = "long"


def train(
    data: Annotated[
        Path, typer.Argument(help="A folder with VOC, YOLO or COCO labels, or a recipe file.")
    ],
    out: Annotated[Path, typer.Option(help="The run's folder. Give it again to resume.")],
    names: NameOption = None,
    sources: Annotated[
        Path | None, typer.Option(help="Where a recipe's folders are, if not beside it.")
    ] = None,
    new: Annotated[
        Backbone | None, typer.Option(help="Train a new network instead of the shipped one.")
    ] = None,
    anchors: Annotated[Anchors | None, typer.Option(help="For a new network.")] = None,
    giou: Annotated[bool, typer.Option(help="GIoU loss on boxes, or squared error.")] = True,
    epochs: Annotated[int, typer.Option(min=1, max=10_000)] = 50,
    minutes: Annotated[
        float | None, typer.Option(min=0.01, max=1e6, help="Fit the whole schedule into this time.")
    ] = None,
    epoch_pictures: Annotated[
        int | None, typer.Option(min=1, help="Pictures an epoch, if not one for each in the set.")
    ] = None,
    batch_size: Annotated[int, typer.Option(min=2, max=1024)] = 16,
    side: Annotated[int, typer.Option(min=64, max=1280, help="Of training pictures, px.")] = 320,
    devices: Annotated[int, typer.Option(min=1, max=64, help="How many GPUs to use.")] = 1,
) -> None:
    """Fine-tune the fast detector on your own pictures, and export it with its card."""
    if side % 32:
        raise InputError(f"--side {side} is not a multiple of 32. Try {side // 32 * 32}.")
    if anchors and not new:
        raise InputError("The shipped network keeps its anchors. Add --new, or drop --anchors.")
    if not (data.is_dir() or data.suffix.lower() == ".toml"):
        raise InputError(f"{data} is not a folder. Give the one that holds pictures and labels.")
    if (names and data.is_file()) or (sources and data.is_dir()):
        raise InputError("--name is for a folder and --sources for a recipe. Drop the other one.")
    class_names = parse_names(names)
    with training_extra():
        from models.data.recipe import Recipe, Source, load_recipe
        from models.training import run
        from models.training.settings import Settings

    data = data.resolve()
    own_folder = Recipe(source=[Source(folder=Path(data.name), names=class_names)])
    settings = Settings(
        recipe=own_folder if data.is_dir() else load_recipe(data),
        sources=(sources or data.parent).resolve(),
        start=None if new else SHIPPED_NETWORK,
        backbone=(new or Backbone.MOBILENET).value,
        anchors=(anchors or (Anchors.CLUSTERED if new == "paper" else Anchors.SQUARE)).value,
        giou=giou,
        epochs=epochs,
        minutes=minutes,
        epoch_pictures=epoch_pictures,
        batch_size=batch_size,
        side_px=side,
    )
    try:
        card = run.train(settings, out, WEIGHTS, devices, lambda line: typer.echo(line, err=True))
    except OSError as error:
        raise InputError(
            f"Training stopped ({error}). Check the disk, then repeat the command to resume."
        ) from error
    for name, value in card.figures.items():
        print(f"{name}: {value:.3f}")
    print(f"Wrote {out / 'fast.onnx'} and its card.")
