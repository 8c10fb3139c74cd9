"""`prelabel`: first drafts of label files, for a person to correct in LabelImg."""

from pathlib import Path
from typing import Annotated

import typer

from cli.detectors import ModelOption, open_detectors
from cli.extras import training_extra
from core.errors import InputError


def prelabel(
    folder: Annotated[Path, typer.Argument(help="A folder of pictures without labels.")],
    models: ModelOption = None,
) -> None:
    """Write what the detectors find as a VOC file beside each picture that has none."""
    from cli.progress import with_progress
    from core.video.stills import read_picture
    from core.vision.voc import write_voc

    with training_extra():
        from models.data.pairing import pair_labels

    pairing, detectors, written = pair_labels(folder), open_detectors(models), 0
    for problem in pairing.problems:
        typer.echo(problem, err=True)
    for path in with_progress(pairing.unlabelled, len(pairing.unlabelled), "Pre-labelling"):
        try:
            picture = read_picture(path)
            write_voc(path, (picture.shape[1], picture.shape[0]), detectors.detect(picture))
            written += 1
        except InputError as error:
            typer.echo(error, err=True)
        except OSError as error:
            typer.echo(f"Cannot write {error.filename}: {error.strerror}.", err=True)
    print(f"Wrote {written} model-labelled files. Correct them before training.")
