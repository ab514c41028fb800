"""Set up a fresh checkout, then play or test it. It needs only Python 3.11.

python3 packaging/bootstrap.py play [ARGUMENTS FOR catchgames]
python3 packaging/bootstrap.py test [ARGUMENTS FOR pytest]

On Windows, type py for python3.
"""

# Older Pythons must get as far as the check below, so this file keeps to the syntax of 3.6.

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Catch Games needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Install 3.14 from https://www.python.org/downloads/, then run this again in a new terminal."
    )

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from catchgames import system_libraries  # noqa: E402

ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
TEST_PROGRAMS = {
    "chromium": "chromium",
    "WebKitWebDriver": "webkit2gtk-driver",
    "weston": "weston",
    "setxkbmap": "x11-xkb-utils",
    "pdftotext": "poppler-utils",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "xrandr": "x11-xserver-utils",
    "desktop-file-validate": "desktop-file-utils",
    "appstreamcli": "appstream",
    "update-mime-database": "shared-mime-info",
    "gio": "libglib2.0-bin",
}


def run(*command: str | Path) -> None:
    words = [str(word) for word in command]
    print("+", shlex.join(words), flush=True)
    status = subprocess.call(words)
    if status:
        sys.exit(f"Set-up stopped: {Path(words[0]).name} ended with status {status}.")


def install_system_packages(testing: bool) -> None:
    libraries = system_libraries.ALWAYS | system_libraries.X11 | system_libraries.SOUND_AND_NETWORK
    packages = system_libraries.missing_packages(libraries)
    if testing and sys.platform == "linux":
        packages += [package for program, package in TEST_PROGRAMS.items() if not shutil.which(program)]
    if not find_spec("ensurepip"):
        packages.append(f"python3.{sys.version_info.minor}-venv")
    if not packages:
        return
    if not shutil.which("apt-get"):
        print("These Debian packages, or your system's equivalents, may be needed:", *packages)
        return
    print("Installing missing system packages:", *packages, flush=True)
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    run(*apt, "install", "-y", "--no-install-recommends", *packages)


def install_project(extra: str = "") -> None:
    """Install the pinned dependencies into .venv, unless they are there already."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    stamp = ENVIRONMENT / f"installed-{extra}-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if stamp.exists():
        return
    print(f"Installing Catch Games and its Python dependencies into {ENVIRONMENT}", flush=True)
    run(sys.executable, "-m", "venv", ENVIRONMENT)
    project = f"{ROOT}[{extra}]" if extra else ROOT
    run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-c", CONSTRAINTS, "-e", project)
    run(PYTHON, "-m", "compileall", "-q", ROOT / "catchgames")  # so that the first launch is quick too
    stamp.touch()


def main(arguments: list[str]) -> int:
    if arguments[:1] not in (["play"], ["test"]):
        sys.exit(__doc__)
    testing = arguments[0] == "test"
    install_system_packages(testing)
    install_project("test" if testing else "")
    program = ["pytest", "-n", "auto"] if testing else ["catchgames"]
    return subprocess.call([PYTHON, "-m", *program, *arguments[1:]], cwd=ROOT if testing else None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
