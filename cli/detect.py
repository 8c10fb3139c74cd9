"""`detect`: what the detectors see in still pictures."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cli.detectors import ModelOption, judge, open_detectors
from core.errors import InputError
from core.labels import Label
from core.reasons import Cause

if TYPE_CHECKING:
    from core.video.stills import Picture
    from core.vision.detections import Detections

LOWEST_SCORE = 0.001  # at 0, every one of a detector's thousands of guesses would be an object
JUDGED_SCORE = 0.3  # a fainter box is probably nobody
MOST_JUDGED = 40  # in one picture, at about 0.05 s each
STILL_CALLS = (Cause.NO_HELMET, Cause.NO_VEST, Cause.CLIMBING, Cause.FALLEN)

Row = dict[str, Any]


def detect(
    images: Annotated[list[str], typer.Argument(help="Picture files.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line a picture.")] = False,
    min_score: Annotated[
        float | None,
        typer.Option(help="From 0 to 1. By default, the scores that the monitor acts on."),
    ] = None,
    models: ModelOption = None,
) -> None:
    """List the people, vehicles, equipment and debris in pictures, and any unsafe conduct."""
    from cli.progress import with_progress
    from core.video.stills import read_picture

    if min_score is not None:
        if not 0 <= min_score <= 1:
            raise InputError(f"--min-score is {min_score}. Give a score from 0 to 1, such as 0.5.")
        min_score = max(min_score, LOWEST_SCORE)
    for name in images:
        if not Path(name).is_file():
            raise InputError(f"There is no file {name}. Name each picture, or use FOLDER/*.jpg.")
    detectors = open_detectors(models)
    for name in with_progress(images, len(images), "Detecting"):
        picture = read_picture(Path(name))
        rows = _rows(detectors.detect(picture, min_score), picture)
        print(json.dumps({"image": name, "detections": rows}) if as_json else _text(name, rows))


def _rows(found: "Detections", picture: "Picture") -> list[Row]:
    rows: list[Row] = []
    judged = 0
    for label, score, box in zip(
        found.labels.tolist(), found.scores.tolist(), found.boxes.tolist(), strict=True
    ):
        row = {"label": label, "score": round(score, 5), "box": [round(side, 1) for side in box]}
        rows.append(row | {"conduct": []})
        if label == Label.PERSON:
            judged += 1
            worth_it = score >= JUDGED_SCORE and judged <= MOST_JUDGED
            calls = judge().judge(picture, tuple(box)).calls if worth_it else {}
            rows[-1]["conduct"] = [call for call, violation in calls.items() if violation]
            rows[-1]["unknown"] = [call for call in STILL_CALLS if call not in calls]
    return rows


def _text(name: str, rows: list[Row]) -> str:
    lines = [
        f"  {row['label']:<10}{row['score']:.2f}  {[round(side) for side in row['box']]}  "
        + " ".join(row["conduct"])
        for row in rows
    ]
    return "\n".join([name, *(map(str.rstrip, lines) if lines else ["  nothing found"])])
