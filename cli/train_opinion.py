"""`train-opinion`: makes the model that checks the thorough detector's people and vehicles."""

from pathlib import Path
from typing import Annotated

import typer

from cli.extras import training_extra
from cli.folders import WEIGHTS
from core.errors import InputError


def train_opinion(
    recipe: Annotated[Path, typer.Argument(help="A recipe file, as for `train`.")],
    sources: Annotated[Path, typer.Option(help="Where the recipe's folders are.")],
    out: Annotated[Path, typer.Option(help="A folder for the model.")],
) -> None:
    """Train the second opinion, and print the share of each kind of thing that it disputes."""
    from cli.progress import with_progress

    with training_extra():
        from models.data.recipe import load_recipe
        from models.opinion import training

    try:
        card = training.train_opinion(load_recipe(recipe), sources, WEIGHTS, out, with_progress)
    except OSError as error:
        raise InputError(f"Training stopped ({error}). Check --sources and --out.") from error
    for name, share in card.figures.items():
        print(f"{name:<22}{share:.4f}")
    print(f"Wrote {out}. To use the model, copy its .onnx and .json files to {WEIGHTS}.")
