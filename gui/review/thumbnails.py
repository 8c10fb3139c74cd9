"""Small copies of the alarms' pictures, made off the window's thread."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPixmap, QPixmapCache

from gui.background import Task
from gui.reports.stills import evidence_picture, scaled_image

THUMBNAIL = QSize(100, 56)
AT_ONCE = 4  # so that rows which were scrolled past are never read


class Thumbnails(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._awaited: set[Path] = set()

    def of(self, path: Path) -> QPixmap | None:
        """None until it is ready. Ask again when one has arrived."""
        if QPixmapCache.find(str(path), thumbnail := QPixmap()):
            return thumbnail
        if path not in self._awaited and len(self._awaited) < AT_ONCE:
            self._awaited.add(path)
            Task(self, partial(_small_copy, path), partial(self._keep, path))
        return None

    def _keep(self, path: Path, image: QImage) -> None:
        self._awaited.remove(path)
        QPixmapCache.insert(str(path), QPixmap.fromImage(image))
        self.arrived.emit()


def _small_copy(path: Path) -> QImage:
    """Blank for a picture that is missing or was altered."""
    if (picture := evidence_picture(path)) is not None:
        return scaled_image(picture, 2 * THUMBNAIL.width())
    blank = QImage(THUMBNAIL, QImage.Format.Format_ARGB32)
    blank.fill(Qt.GlobalColor.transparent)
    return blank
