"""`evaluate`: how well detectors do on a folder of labelled pictures."""

import json
from pathlib import Path
from typing import Annotated

import typer

from cli.class_names import NameOption, parse_names
from cli.detectors import ModelOption, open_detectors
from cli.extras import training_extra
from core.errors import InputError


def evaluate(
    folder: Annotated[Path, typer.Argument(help="Pictures with VOC, YOLO or COCO labels.")],
    models: ModelOption = None,
    names: NameOption = None,
    out: Annotated[
        Path | None, typer.Option(help="A folder for the precision plot and the sheet of misses.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line a label.")] = False,
) -> None:
    """Measure average precision, misses and false finds on labelled pictures."""
    from cli.progress import with_progress
    from core.video.stills import read_picture

    with training_extra():
        from models.data.reader import read_set
        from models.evaluation import plots, report

    labelled = read_set(folder, parse_names(names))
    for problem in labelled.problems:
        typer.echo(problem, err=True)
    examples = labelled.examples
    pictures = (read_picture(e.path) for e in with_progress(examples, len(examples), "Evaluating"))
    results = report.evaluate(open_detectors(models), examples, pictures)
    if not results:
        raise InputError(f"{folder} has no box of a class that the model knows. Add some.")
    for label, result in results.items():
        figures = {"label": label, **result.figures}
        print(json.dumps(figures) if as_json else _LINE.format(**figures))
    if out:
        try:
            out.mkdir(parents=True, exist_ok=True)
            plots.plot_precision(results, out / "precision.png")
            plots.plot_misses(results, out / "misses.png")
        except OSError as error:
            raise InputError(f"Cannot write in {out}: {error.strerror}. Change --out.") from error


_LINE = (
    "{label:<10} AP50 {ap50:.3f}   missed {missed} of {objects} ({loose} more found loosely)   "
    "false in {false_pictures} of {empty_pictures} pictures without one"
)
