"""The --model option, for the commands that look at still pictures."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cli.folders import WEIGHTS

if TYPE_CHECKING:
    from core.conduct.judge import Judge
    from core.watch.stills import StillDetectors

THREADS = max((os.cpu_count() or 1) // 2, 1)  # leaves room for a monitor that may be running

ModelOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--model", help="An ONNX detector with a card, in place of the shipped pair. Repeatable."
    ),
]


def open_detectors(chosen: list[Path] | None) -> "StillDetectors":
    """The turned look is the shipped pair's alone: its scores were set for the thorough one."""
    from core.vision.detector import FAST, THOROUGH, Detector
    from core.watch.stills import StillDetectors

    paths = chosen or [WEIGHTS / FAST, WEIGHTS / THOROUGH]
    return StillDetectors([Detector(path, THREADS) for path in paths], None if chosen else judge)


@cache
def judge() -> "Judge":
    """Loaded on first use, since many pictures show nobody."""
    from core.conduct.judge import Judge

    return Judge(WEIGHTS, THREADS)
