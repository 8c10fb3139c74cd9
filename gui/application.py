"""Makes the QApplication, with the bundled font and the operator's theme and language."""

import gc
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from gui.assets import RESOURCES
from gui.language import use_language
from gui.preferences import Preferences
from gui.theme import FONT_FAMILY, use_theme

TEXT_PX = 15


def create_application(home: Path, language: str | None = None) -> QApplication:
    """Dresses the application that already exists, if there is one."""
    QApplication.setDesktopSettingsAware(False)  # or Qt exits without a word under Wine
    application = QApplication.instance() or QApplication(["beamwarden"])
    assert isinstance(application, QApplication)
    if application.font().family() != FONT_FAMILY:
        _dress(application)
        gc.freeze()  # or a full collection walks the libraries too, and stalls the window for 60 ms
    preferences = Preferences(home)
    use_theme(preferences.theme)
    use_language(language or preferences.language)
    return application


def show_error(message: str, home: Path) -> None:
    """For a program that cannot start, and has no console to say why."""
    create_application(home)
    box = QMessageBox(QMessageBox.Icon.Critical, "BeamWarden", message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def _dress(application: QApplication) -> None:
    application.setApplicationName("BeamWarden")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "beamwarden.svg")))
    application.setStyle("Fusion")
    for file in (RESOURCES / "fonts").glob("*.otf"):
        QFontDatabase.addApplicationFontFromData(file.read_bytes())
    font = QFont(FONT_FAMILY)
    font.setPixelSize(TEXT_PX)
    application.setFont(font)
