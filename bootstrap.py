"""Sets up a fresh checkout, on Windows or Linux, and then runs it or tests it.

python bootstrap.py run --demo    any of main.py's commands
python bootstrap.py test          format, lint, types, import rules and tests
"""

from __future__ import annotations  # Python 3.9 must get as far as being told that it is too old

import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON_IN_VENV = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
PYTHON = VENV / PYTHON_IN_VENV

QT_PACKAGES = (
    *("fonts-dejavu-core", "libdbus-1-3", "libegl1", "libfontconfig1", "libgl1", "libglib2.0-0"),
    *("libxcb-cursor0", "libxcb-icccm4", "libxcb-keysyms1", "libxcb-randr0", "libxcb-shape0"),
    "libxkbcommon-x11-0",
)
RTSP_SERVER_PACKAGES = (
    *("gir1.2-gst-rtsp-server-1.0", "python3-gi"),
    *("gstreamer1.0-plugins-base", "gstreamer1.0-plugins-good", "gstreamer1.0-plugins-ugly"),
)
TEST_PACKAGES = (*RTSP_SERVER_PACKAGES, "poppler-utils", "xauth", "xvfb")

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "--cov"),
)


def run(*command: str | Path) -> None:
    """Set-up talks on standard error, so that standard output is the program's alone."""
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"Set-up stopped, because this failed: {subprocess.list2cmdline(command)}")


def install_system_packages(wanted: Sequence[str]) -> None:
    """Does nothing off Debian and its kin: Windows needs none."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    # A renamed package provides its old name, as libglib2.0-0t64 does.
    listing = ["dpkg-query", "--show", "--showformat=${db:Status-Abbrev} ${Package} ${Provides}\n"]
    lines = subprocess.check_output(listing, text=True).replace(",", " ").splitlines()
    present = {name for line in lines if line[1] == "i" for name in line.split()}
    missing = [name for name in wanted if name not in present]
    if not missing:
        return
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    if as_root and not shutil.which("sudo"):
        sys.exit(f"Set-up stopped. As root, first run: apt-get install {' '.join(missing)}")
    print("Installing system packages:", *missing, file=sys.stderr, flush=True)
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    run(*apt, "install", "--yes", "--no-install-recommends", *missing)


def install_once(name: str, requirements: str, *pip_options: str) -> None:
    """Remembers what it installed, so that later starts are quick and need no network."""
    done = VENV / f"installed-{name}.txt"
    if done.exists() and done.read_text("utf-8") == requirements:
        return
    print(f"Installing the {name} libraries into {VENV}", file=sys.stderr, flush=True)
    if not PYTHON.with_stem("pip").exists():
        if not importlib.util.find_spec("ensurepip"):
            install_system_packages(["python3-venv"])
        run(sys.executable, "-m", "venv", VENV)
    pending = done.with_suffix(".pending")
    pending.write_text(requirements, "utf-8")
    run(PYTHON, "-m", "pip", "install", *pip_options, "--requirement", pending)
    pending.replace(done)


def set_up(*extras: str) -> None:
    import tomllib  # here, because Python 3.10 lacks it

    install_system_packages(QT_PACKAGES + TEST_PACKAGES if extras else QT_PACKAGES)
    run_time = (ROOT / "requirements.txt").read_text("utf-8")
    install_once("run-time", run_time)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for extra in extras:
        wanted = "\n".join([run_time, *project["optional-dependencies"][extra]])
        # Compiling all of torch takes minutes, and little of it is ever imported.
        install_once(extra, wanted, "--no-compile")


def test() -> int:
    set_up("test", "train")
    failed = []
    for tool, *arguments in CHECKS:
        print("\n==", tool, *arguments, flush=True)
        if subprocess.call([PYTHON.with_stem(tool), *arguments], cwd=ROOT):
            failed.append(" ".join([tool, *arguments]))
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def launch(arguments: list[str]) -> int:
    set_up()
    command = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Ctrl+C reaches the program too, and it must be left to close the journal by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):  # PySide6 6.9.3 stops at 3.13
        sys.exit("BeamWarden needs Python 3.11, 3.12 or 3.13. Run this file with one of those.")
    sys.exit(test() if sys.argv[1:] == ["test"] else launch(sys.argv[1:]))
