"""Work on the journal as a whole: checking it, taking in bundles, exports and storage."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QSpinBox, QWidget

from core.errors import InputError
from core.journal import alarms, bundle, disk, exports, jobs, pruning
from core.journal.alarms import Filter
from core.journal.officers import Officer
from core.journal.progress import Progress, part_of
from core.journal.records import NO_JOB
from core.journal.store import PRINTED_HEAD, Journal
from core.journal.training_set import export_training_set
from core.journal.verify import Audit, verify
from gui.file_dialogs import choose_file, choose_files, choose_folder
from gui.language import tr
from gui.reports import narrative, terms
from gui.reports.job_report import write_reports
from gui.review.desk import Desk
from gui.review.facts_view import FactsView
from gui.review.sign_in import SignIn
from gui.widgets import STRETCH, Part, button, column, label, panel, row, set_kind

OWN_RECORDS_SHOWN = 200

_Export = Callable[[Journal, Filter, Path, Progress], None]


def _write_pdf(journal: Journal, wanted: Filter, out: Path, progress: Progress) -> None:
    write_reports(journal, alarms.jobs_found(journal, wanted), out, progress)


def _import_all(paths: list[Path], journal: Journal, progress: Progress) -> tuple[int, list[str]]:
    """The number of bundles that brought something new, and why any were refused."""
    new, refusals = 0, []
    for number, path in enumerate(paths):
        try:
            imported = bundle.import_bundle(journal, path, part_of(progress, number, len(paths)))
            new += imported.new_records > 0
        except bundle.BadBundle as error:
            refusal = tr(
                "{file} is damaged or was altered ({why}). Ask the crew to export it again."
            )
            refusals.append(refusal.format(file=path.name, why=error.why))
        except InputError as error:
            refusals.append(str(error))
    return new, refusals


def _card(title: str, *parts: Part) -> QFrame:
    return panel(column(label(title, "heading"), *parts, gap=6), margin=12)


def _note(text: str) -> Part:
    return label(text, "muted", wrap=True)


class JournalTab(QWidget):
    verified = Signal(bool)  # whether it is intact

    def __init__(self, desk: Desk, sign_in: SignIn, wanted: Callable[[], Filter]) -> None:
        super().__init__()
        self._desk, self._sign_in, self._wanted = desk, sign_in, wanted
        self._audit: Audit | None = None
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self._integrity_card(), 0, 0, 3, 1)
        for place, card in enumerate((self._bundle_card, self._export_card, self._storage_card)):
            grid.addWidget(card(), place, 1)
        for place in (0, 1):
            grid.setColumnStretch(place, 1)

    def refresh(self) -> None:
        self.confirm_prune.hide()
        with self._desk.attempt():
            free_bytes = disk.free_bytes(self._desk.journal.folder)
            low = free_bytes < disk.LOW_BYTES
            text = tr("Only {size} GB free") if low else tr("{size} GB free")
            self.storage.setText(text.format(size=f"{free_bytes / 1e9:,.1f}"))
            set_kind(self.storage, "problem" if low else "muted")
        self._show_integrity()

    def verify(self) -> None:
        self._desk.run(tr("Verifying…"), partial(verify, self._desk.home), self._take_audit)

    def _integrity_card(self) -> QFrame:
        self.audit = FactsView()
        self.verify_button = button(tr("Verify"), self.verify, "primary")
        self.head = QLineEdit(placeholderText=tr("A head printed on a report"), maxLength=100)
        self.head.returnPressed.connect(self._look_for_head)
        controls = row(
            self.head, button(tr("Look for it"), self._look_for_head), self.verify_button
        )
        return _card(tr("Integrity"), self.audit, controls)

    def _bundle_card(self) -> QFrame:
        self.import_button = button(tr("Import bundles"), self._choose_bundles)
        note = _note(tr("Review the jobs of all crews together. Importing twice changes nothing."))
        return _card(tr("Other laptops"), row(note, self.import_button, grow=note), STRETCH)

    def _export_card(self) -> QFrame:
        formats = {"csv": exports.write_csv, "json": exports.write_json, "pdf": _write_pdf}
        self.export_buttons = {
            suffix: button(suffix.upper(), partial(self._choose_export, suffix, write))
            for suffix, write in formats.items()
        }
        self.training_button = button(tr("Training pictures"), self._choose_training_folder)
        note = tr(
            "Tables and reports follow the filters. Training pictures are those of all false "
            "alarms and waivers, ready for LabelImg."
        )
        buttons = row(*self.export_buttons.values(), self.training_button)
        return _card(tr("Export"), _note(note), buttons, STRETCH)

    def _storage_card(self) -> QFrame:
        self.storage = label(kind="muted")
        self.age = QSpinBox(minimum=pruning.MIN_AGE_DAYS, maximum=pruning.MAX_AGE_DAYS)
        self.age.setValue(pruning.DEFAULT_AGE_DAYS)
        self.age.setSingleStep(30)
        self.age.setMinimumWidth(165)
        self.age.setAccessibleName(tr("Age in days"))
        self.find_prunable = button(tr("Find"), self._find_prunable)
        self.confirm_prune = button(
            tr("Delete them"),
            lambda: self._sign_in.as_officer(partial(self._prune, self.age.value())),
            "primary",
        )
        self.age.valueChanged.connect(self.confirm_prune.hide)
        note = _note(tr("Reviewed clips older than (days)"))
        controls = row(note, self.age, self.find_prunable, self.confirm_prune, grow=note)
        title = row(label(tr("Storage"), "heading"), STRETCH, self.storage)
        return panel(column(title, controls, STRETCH, gap=6), margin=12)

    def _take_audit(self, audit: Audit) -> None:
        self._audit = audit
        self._show_integrity()
        if audit.findings:
            first = terms.finding_text(audit.findings[0])
            self._desk.say(terms.labelled(tr("The journal is not intact"), first), "problem")
        self.verified.emit(not audit.findings)

    def _show_integrity(self) -> None:
        sections: dict[str, narrative.Rows] = {tr("Not verified yet"): []}
        if audit := self._audit:
            title = (
                tr("The journal is not intact") if audit.findings else tr("The journal is intact")
            )
            sections = {
                title: [
                    (tr("Records"), f"{audit.head.seq:,}"),
                    (tr("Journal head"), audit.head.hash),
                ]
            }
        with self._desk.attempt():
            own = jobs.records(self._desk.journal, NO_JOB)[-OWN_RECORDS_SHOWN:]
            sections[tr("Latest records outside any job")] = list(map(narrative.dated, own[::-1]))
        self.audit.show_facts(sections, map(terms.finding_text, audit.findings if audit else ()))

    def _look_for_head(self) -> None:
        with self._desk.attempt():
            if not PRINTED_HEAD.fullmatch(self.head.text()):
                self._desk.say(tr("Type at least the first 16 characters of the head."), "problem")
            elif self._desk.journal.has_head(self.head.text()):
                self._desk.say(tr("That head is on the chain. Verify too, to check the chain."))
            else:
                missing = tr(
                    "That head is not in this journal. It was rewritten or shortened, or the "
                    "report came from another laptop."
                )
                self._desk.say(missing, "problem")

    def _choose_bundles(self) -> None:
        kinds = f"{terms.bundles()} (*{bundle.SUFFIX} *.zip)"
        choose_files(self, tr("Import bundles"), kinds, self._import)

    def _import(self, paths: list[Path]) -> None:
        def done(outcome: tuple[int, list[str]]) -> None:
            new, refusals = outcome
            self._desk.changed.emit()
            tally = tr("Imported: {new} · already here: {old} · refused: {refused}").format(
                new=new, old=len(paths) - new - len(refusals), refused=len(refusals)
            )
            self._desk.say("\n".join([tally, *refusals[:3]]), "problem" if refusals else "")

        self._desk.run_on_journal(tr("Importing…"), partial(_import_all, paths), done)

    def _choose_export(self, suffix: str, write: _Export) -> None:
        wanted = self._wanted()

        def save(out: Path) -> None:
            self._desk.save(out, lambda journal, tell: write(journal, wanted, out, tell))

        choose_file(self, tr("Export"), f"{suffix.upper()} (*.{suffix})", save, f"alarms.{suffix}")

    def _choose_training_folder(self) -> None:
        def save(folder: Path) -> None:
            self._desk.run_on_journal(
                tr("Saving…"),
                lambda journal, tell: export_training_set(journal, folder, tell),
                lambda count: self._desk.say(terms.labelled(tr("Pictures added"), count)),
            )

        choose_folder(self, tr("Training pictures"), save)

    def _find_prunable(self) -> None:
        age_days = self.age.value()

        def find(journal: Journal, progress: Progress) -> tuple[int, int]:
            chosen = pruning.prunable(journal, age_days)
            return len(chosen), pruning.size_bytes(chosen)

        def done(found: tuple[int, int]) -> None:
            self.confirm_prune.setVisible(found[0] > 0 and self.age.value() == age_days)
            text = tr("Clips that can be deleted: {count} ({size} MB). Records and pictures stay.")
            self._desk.say(text.format(count=found[0], size=f"{found[1] / 1e6:,.0f}"))

        self._desk.run_on_journal(tr("Looking…"), find, done)

    def _prune(self, age_days: int, officer: Officer) -> None:
        def done(count: int) -> None:
            self._desk.changed.emit()
            self._desk.say(terms.labelled(tr("Clips deleted"), count))

        self._desk.run_on_journal(
            tr("Deleting…"), lambda j, tell: pruning.prune(j, officer, age_days, tell), done
        )
