"""The --name option, for the commands that read labelled pictures."""

from typing import Annotated

import typer

from core.errors import InputError
from core.labels import Label

NameOption = Annotated[
    list[str] | None,
    typer.Option("--name", help="What a folder's class is, as jyz=insulator. Repeatable."),
]


def parse_names(options: list[str] | None) -> dict[str, Label]:
    return dict(map(_parse_name, options or []))


def _parse_name(text: str) -> tuple[str, Label]:
    theirs, _, ours = text.rpartition("=")
    if not theirs or ours.strip().lower() not in list(Label):
        raise InputError(f"--name {text} is not CLASS=LABEL with one of: {', '.join(Label)}.")
    return theirs.strip(), Label(ours.strip().lower())
