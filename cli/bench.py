"""`bench`: how well this laptop keeps up with a crew's own cameras and zones."""

import json
import tempfile
import time
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cli.folders import WEIGHTS, home

if TYPE_CHECKING:
    from core.job.pace import Figures
    from core.site.model import Site

TURNS_A_SECOND = 50
ADVICE = {
    "more_frames": "{camera} sends too few frames. Set it to 15 a second or more.",
    "lower_resolution": "Set {camera} to 1280x720.",
    "smaller_zones": "Draw fewer or smaller zones.",
    "fewer_cameras": "If that is not enough, do without one site camera.",
    "free_the_laptop": "Plug the laptop in, use its fastest power mode, and close other programs.",
}
TIMES = {
    "motion_s": "Motion",
    "fast_s": "Fast detector",
    "thorough_s": "Thorough detector",
    "worst_age_s": "Worst frame age",
    "worst_response_s": "Worst response",
}


def bench(
    site: Annotated[
        Path | None,
        typer.Option(help="A site file. Default: the remembered equipment, or else the demo."),
    ] = None,
    seconds: Annotated[int, typer.Option(min=10, max=60, help="How long to watch.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line.")] = False,
) -> None:
    """Time the monitor on this laptop, and say what to reduce. Exits 1 if it cannot keep up."""
    from core.job.equipment import recall
    from core.job.pace import advise
    from core.simulator.demo import demo_site
    from core.site.file import load_site
    from core.site.passwords import restore_passwords

    chosen = restore_passwords(load_site(site)) if site else recall(home()) or demo_site()
    figures = _measure(chosen, seconds)
    silent = [camera.name for camera in chosen.cameras if camera.name not in figures]
    advice = [f"{name} gave no pictures to time. Check its source." for name in silent]
    unzoned = [camera.name for camera in chosen.cameras if not camera.zones]
    advice += [f"{name} has no zone, so its work was not timed. Draw one." for name in unzoned]
    if not all(found.thorough_s for found in figures.values()):
        advice.append("The thorough detector gave too few answers to time. Try --seconds 60.")
    advice += [ADVICE[each].format(camera=camera) for each, camera in advise(figures)]
    if as_json:
        cameras = {name: asdict(found) for name, found in figures.items()}
        print(json.dumps({"keeps_up": not advice, "cameras": cameras, "advice": advice}))
    else:
        _print_table(figures)
        typer.echo("\n".join(advice) or "This laptop keeps up.")
    raise typer.Exit(1 if advice else 0)


def _measure(site: "Site", seconds: int) -> "dict[str, Figures]":
    """The relay and the journal are left alone: this is no job."""
    from cli.progress import with_progress
    from core.job.pace import Pace
    from core.site.relay import RelaySettings
    from core.station.host import sole_use_of_home
    from core.station.station import Station

    pace, turns = Pace(), seconds * TURNS_A_SECOND
    with (
        sole_use_of_home(home()),  # it would slow a monitor that is at work
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        Station(site.changed(relay=RelaySettings()), WEIGHTS, Path(scratch)) as station,
    ):
        for _ in with_progress(range(turns), turns, "Timing"):
            station.poll()
            pace.follow(station.feeds)
            time.sleep(1 / TURNS_A_SECOND)
    return pace.figures(site)


def _print_table(figures: "dict[str, Figures]") -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table("", *figures, box=None)
    table.add_row("Frames a second", *(f"{found.fps:.0f}" for found in figures.values()))
    for key, name in TIMES.items():
        table.add_row(name, *(f"{1000 * getattr(f, key):.1f} ms" for f in figures.values()))
    Console(markup=False, highlight=False).print(table)
    typer.echo(
        "Worst response includes the laser's stop time, but not the camera's or relay's delay."
    )
