"""Gathers the commands, and turns bad input into one message and exit status 2."""

import io
import sys

import typer

from cli.bench import bench
from cli.card import card
from cli.commission import commission
from cli.detect import detect
from cli.evaluate import evaluate
from cli.export import export
from cli.folders import home
from cli.log import log
from cli.prelabel import prelabel
from cli.replay import replay
from cli.review import review
from cli.run import run
from cli.selftest import selftest
from cli.train import train
from cli.train_conduct import train_conduct
from cli.train_opinion import train_opinion
from core.errors import InputError

app = typer.Typer(
    help="A camera interlock for lasers that clear debris from live power lines.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(run)
app.command()(replay)
app.command()(detect)
app.command()(review)
app.add_typer(log, name="log")
app.command()(commission)
app.command(rich_help_panel="Models")(card)
app.command(rich_help_panel="Models")(evaluate)
app.command(rich_help_panel="Models")(export)
app.command(rich_help_panel="Models")(train_conduct)
app.command(rich_help_panel="Models")(train_opinion)
app.command(rich_help_panel="Models")(prelabel)
app.command(rich_help_panel="Models")(train)
app.command()(selftest)
app.command()(bench)


@app.callback(invoke_without_command=True)
def _open_the_window_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        run()


def run_command_line() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows pipe's code page may lack Chinese
        sys.stdout.reconfigure(errors="backslashreplace")
    has_console = sys.__stderr__ is not None  # beamwarden-window.exe has none
    try:
        sys.exit(app(prog_name="beamwarden", standalone_mode=has_console))
    except (InputError, typer.TyperException) as error:
        if has_console:
            typer.echo(f"Error: {error}", err=True)
        else:
            from gui.application import show_error

            show_error(str(error), home())
        sys.exit(2)
