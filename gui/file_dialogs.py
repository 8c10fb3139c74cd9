"""Qt's own file dialogs, never modal. Windows' own would disable the window, and STOP with it."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtWidgets import QFileDialog, QWidget

SIZE = (820, 440)  # leaves STOP uncovered
_PLACES = (
    QStandardPaths.StandardLocation.HomeLocation,
    QStandardPaths.StandardLocation.DesktopLocation,
    QStandardPaths.StandardLocation.DocumentsLocation,
    QStandardPaths.StandardLocation.DownloadLocation,
)


def choose_file(
    parent: QWidget, title: str, kinds: str, chosen: Callable[[Path], object], save_as: str = ""
) -> None:
    dialog = _dialog(parent, title, QFileDialog.FileMode.ExistingFile, kinds)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setFileMode(QFileDialog.FileMode.AnyFile)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.show()


def choose_files(
    parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], object]
) -> None:
    dialog = _dialog(parent, title, QFileDialog.FileMode.ExistingFiles, kinds)
    dialog.filesSelected.connect(lambda names: chosen(list(map(Path, names))))
    dialog.show()


def choose_folder(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, QFileDialog.FileMode.Directory, "")
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.show()


def _dialog(parent: QWidget, title: str, mode: QFileDialog.FileMode, kinds: str) -> QFileDialog:
    dialog = QFileDialog(parent)
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
    dialog.setWindowTitle(title)
    dialog.setNameFilter(kinds)
    dialog.setFileMode(mode)
    dialog.setDirectory(str(Path.home()))
    places = [QStandardPaths.writableLocation(place) for place in _PLACES]
    dialog.setSidebarUrls([QUrl("file:"), *map(QUrl.fromLocalFile, filter(os.path.isdir, places))])
    dialog.resize(*SIZE)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
