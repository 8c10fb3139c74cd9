"""`export`: makes the thorough detector from the published DETR."""

from pathlib import Path
from typing import Annotated

import typer

from cli.extras import training_extra
from core.errors import InputError

CALIBRATION_PICTURES = 32


def export(
    pictures: Annotated[
        Path, typer.Argument(help="A folder of pictures like those on site, to calibrate int8.")
    ],
    out: Annotated[Path, typer.Option(help="The ONNX file to write, with its card beside it.")],
) -> None:
    """Download DETR-R50 from the Hugging Face hub, and export it as the thorough detector."""
    with training_extra():
        from models.data.pairing import find_pictures
        from models.export.detr import export_detr

    paths = find_pictures(pictures)
    if len(paths) < CALIBRATION_PICTURES:
        raise InputError(f"{pictures} holds too few pictures. Give {CALIBRATION_PICTURES} or more.")
    if out.suffix != ".onnx" or not out.parent.is_dir():
        raise InputError(f"Cannot write {out}. Name an .onnx file in a folder that exists.")
    try:
        export_detr(out, paths[:: len(paths) // CALIBRATION_PICTURES][:CALIBRATION_PICTURES])
    except OSError as error:
        raise InputError(f"The export failed ({error}). Check the network and the disk.") from error
    print(f"Wrote {out}")
