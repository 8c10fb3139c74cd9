import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from cli.app import run_command_line


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["--site", "<b>现场.toml"], "<b>现场.toml"),
        (["--site"], "--site"),
        (["--sight"], "--sight"),
    ],
)
def test_a_program_with_no_console_shows_bad_input(qapp, tmp_path, monkeypatch, arguments, shown):
    monkeypatch.setattr(sys, "__stderr__", None)
    monkeypatch.setattr(sys, "argv", ["beamwarden-window", "run", *arguments])
    monkeypatch.setenv("BEAMWARDEN_HOME", str(tmp_path))
    texts = []

    def read_and_close():
        box = QApplication.activeModalWidget()
        texts.append(box.text())
        box.close()

    QTimer.singleShot(0, read_and_close)
    with pytest.raises(SystemExit) as ending:
        run_command_line()
    assert ending.value.code == 2 and shown in texts[0]
