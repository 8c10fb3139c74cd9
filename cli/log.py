"""`log`: export, verify, exchange and prune the journal."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cli.folders import home
from cli.progress import progress_bar
from cli.review import Language
from core.errors import InputError

if TYPE_CHECKING:
    from core.journal.alarms import Filter
    from core.journal.progress import Progress
    from core.journal.store import Journal

log = typer.Typer(help="Export, verify, exchange and prune the journal.", no_args_is_help=True)

JOB_HELP = "A job's id or its first characters, as `log jobs` lists them."


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"
    PDF = "pdf"


@log.command()
def export(
    out: Annotated[Path, typer.Option(help="The file to write.")],
    file_format: Annotated[
        Format | None,
        typer.Option("--format", case_sensitive=False, help="By default, as the file's name ends."),
    ] = None,
    job: Annotated[str | None, typer.Option(help=f"Only this job. {JOB_HELP}")] = None,
    lang: Language = None,
) -> None:
    """Write every alarm, drills included, as a table or as each job's report."""
    from core.journal import alarms, exports, jobs
    from core.journal.store import opened

    by_name = next((f for f in Format if out.suffix.lower() == f".{f}"), Format.CSV)
    file_format = file_format or by_name
    with opened(home()) as journal:
        wanted = alarms.Filter(job=None if job is None else jobs.find(journal, job).id)
        with progress_bar("Exporting") as progress:
            if file_format is Format.PDF:
                _write_pdf(journal, wanted, out, progress, lang)
            else:
                write = exports.write_csv if file_format is Format.CSV else exports.write_json
                write(journal, wanted, out, progress)
        typer.echo(f"Wrote {out}. Alarms: {alarms.count(journal, wanted):,}.")


def _write_pdf(
    journal: "Journal", wanted: "Filter", out: Path, progress: "Progress", lang: str | None
) -> None:
    from core.journal.alarms import jobs_found
    from gui.application import create_application
    from gui.reports.job_report import write_reports

    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"  # there may be no display
    create_application(journal.home, lang)
    write_reports(journal, jobs_found(journal, wanted), out, progress)


@log.command()
def verify(
    head: Annotated[
        str | None, typer.Option(help="A head printed on a report, which must be on the chain.")
    ] = None,
) -> None:
    """Check every record and evidence file. Exits 0 if the journal is intact, 1 if not."""
    from core.journal import verify as verification
    from core.journal.store import opened

    with progress_bar("Verifying") as progress:
        audit = verification.verify(home(), progress)
    if audit.findings:
        first, *others = audit.findings
        typer.echo(f"NOT INTACT. First {first}")
        for finding in others:
            typer.echo(f"Also {finding}")
        raise typer.Exit(1)
    if head is not None:
        with opened(home()) as journal:
            if not journal.has_head(head):
                typer.echo(
                    f"NOT INTACT. The head {head} is not on the chain: the journal was rewritten "
                    "or shortened, or the report came from another laptop."
                )
                raise typer.Exit(1)
    if audit.head.seq:
        typer.echo(f"Intact: {audit.head.seq:,} records. Head {audit.head.hash}")
    else:
        typer.echo(f"There is no journal in {home()} yet.")


@log.command("jobs")
def list_jobs() -> None:
    """List the jobs, newest first, with their ids."""
    from core.journal import jobs
    from core.journal.store import opened

    with opened(home()) as journal:
        for job in jobs.newest_first(journal):
            about = (job.line, job.tower, job.work_order, "drill" * job.drill)
            name = ", ".join(filter(None, about)) or "unnamed"
            name = "".join(filter(str.isprintable, name))  # it may come from another laptop
            typer.echo(f"{job.id}  {job.began_at:%Y-%m-%d %H:%M}  {name}")


@log.command()
def bundle(
    out: Annotated[Path, typer.Option(help="The file to write, such as job.bwjob.")],
    job: Annotated[str | None, typer.Option(help=f"{JOB_HELP} By default the newest.")] = None,
) -> None:
    """Pack one job, with its evidence, for the safety officer's laptop."""
    from core.journal import jobs
    from core.journal.bundle import export_bundle
    from core.journal.store import opened

    with opened(home()) as journal, progress_bar("Packing") as progress:
        job_id = jobs.newest(journal) if job is None else jobs.find(journal, job).id
        if job_id is None:
            raise InputError(f"The journal in {home()} holds no jobs. Check BEAMWARDEN_HOME.")
        export_bundle(journal, job_id, out, progress)
    typer.echo(f"Wrote job {job_id} to {out}.")


@log.command("import")
def import_bundles(
    bundles: Annotated[list[Path], typer.Argument(help="Files made by `log bundle`.")],
) -> None:
    """Take other laptops' jobs into this journal. A damaged bundle is refused whole."""
    from core.journal.bundle import import_bundle
    from core.journal.store import opened

    refusals = []
    with opened(home()) as journal:
        for path in bundles:
            try:
                with progress_bar(path.name) as progress:
                    imported = import_bundle(journal, path, progress)
            except InputError as error:
                refusals.append(str(error))
            else:
                typer.echo(f"{path}: job {imported.job}, {imported.new_records} new records.")
    if refusals:
        raise InputError("\n".join(refusals))


@log.command()
def training_set(
    out: Annotated[Path, typer.Option(help="The folder to fill. What it holds is kept.")],
) -> None:
    """Write the pictures of false alarms and waivers, with their boxes, for LabelImg."""
    from core.journal.store import opened
    from core.journal.training_set import export_training_set

    with opened(home()) as journal, progress_bar("Exporting") as progress:
        added = export_training_set(journal, out, progress)
    typer.echo(f"Pictures added to {out}: {added}.")


@log.command()
def prune(
    older_than: Annotated[int, typer.Option(help="In days, at least 30.")],
    officer: Annotated[
        str | None,
        typer.Option(help="Delete under this officer's name, after asking for their PIN."),
    ] = None,
) -> None:
    """Count the clips that are both old and reviewed, and with --officer delete them."""
    from core.journal import officers, pruning
    from core.journal.store import opened

    with opened(home()) as journal:
        chosen = pruning.prunable(journal, older_than)
        size_mb = pruning.size_bytes(chosen) / 1e6
        typer.echo(f"Clips that can be deleted: {len(chosen)} ({size_mb:,.0f} MB).")
        if officer is not None and chosen:
            signed_in = officers.sign_in(journal, officer, typer.prompt("PIN", hide_input=True))
            with progress_bar("Pruning") as progress:
                deleted = pruning.prune(journal, signed_in, older_than, progress)
            typer.echo(f"Clips deleted: {deleted}. Their records and pictures stay.")
