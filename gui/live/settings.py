"""Language, look, the conduct to call, and the site file."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from core.job.equipment import keep
from gui.file_dialogs import choose_file
from gui.language import LANGUAGES, current_language, tr, use_language
from gui.live.page import Page
from gui.live.session import Session
from gui.options import Options
from gui.preferences import Preferences
from gui.setup.conduct import ConductForm
from gui.theme import theme_name, use_theme
from gui.widgets import STRETCH, Line, button, column, form, label, row


class SettingsPage(Page):
    restyled = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.language = Options(LANGUAGES, current_language())
        self.theme = Options({"sunlight": tr("Sunlight"), "dark": tr("Dark")}, theme_name())
        self.language.chosen.connect(self._restyle)
        self.theme.chosen.connect(self._restyle)
        self.full_screen = button(tr("Full screen (F11)"), lambda: self.wants.emit("full screen"))
        self.full_screen.setCheckable(True)
        self.skeletons = QCheckBox(tr("Draw workers' skeletons"))
        self.skeletons.setChecked(session.shows_skeletons)
        self.skeletons.clicked.connect(self._show_skeletons)
        self.conduct = ConductForm(session)
        self.save_site = button(tr("Save as…"), self._choose_file)
        self._path = Line(kind="muted")
        self.leave = button(tr("Go to the first page"), self._leave)
        elsewhere = label(tr("For training, another site file, or a trial."), "muted")
        rows = form(
            (tr("Language") + " / 语言" * (current_language() == "en"), self.language),
            (tr("Theme"), self.theme),
            (tr("Window"), row(self.full_screen, self.skeletons, STRETCH, gap=20)),
            (tr("Conduct to call"), self.conduct),
            (tr("Site file"), row(self.save_site, self._path, grow=self._path)),
            (tr("Start again"), row(self.leave, elsewhere, STRETCH)),
        )
        self.set_sheet(column(label(tr("Settings"), "title"), rows))

    def refresh(self) -> None:
        session = self.session
        self.full_screen.setChecked(self.window().isFullScreen())
        self.conduct.setEnabled(session.site is not None)
        self.save_site.setEnabled(session.site is not None)
        self._path.setText(str(session.site_path or tr("Changes are not being saved to a file.")))

    def _show_skeletons(self, shown: bool) -> None:
        self.session.shows_skeletons = shown
        Preferences(self.session.home).setValue("skeletons", shown)

    def _restyle(self) -> None:
        self.session.disarm()
        preferences = Preferences(self.session.home)
        preferences.setValue("language", self.language.value)
        preferences.setValue("theme", self.theme.value)
        use_language(self.language.value)
        use_theme(self.theme.value)
        self.restyled.emit()

    def _choose_file(self) -> None:
        kinds = tr("Site files") + " (*.toml)"
        choose_file(self, tr("Save the site file"), kinds, self._save, save_as="site.toml")

    def _save(self, path: Path) -> None:
        if site := self.session.site:
            with self.session.telling_errors():
                keep(site, path)
                self.session.site_path = self.session.site_path or path
                self.session.told.emit(tr("Saved {path}").format(path=path))

    def _leave(self) -> None:
        if self.session.preparation.details and self.session.station:
            self.session.told.emit(tr("End this job first."))
        else:
            self.wants.emit("leave")
