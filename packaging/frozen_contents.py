"""What goes into the frozen folder: which parts of Qt and of the system, and whose licences."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "Svg", "Network", "Multimedia", "TextToSpeech"),
    *("Concurrent", "DBus", "WaylandClient", "XcbQpa"),  # linked by those above, or by a plugin
}
# Sound effects need no media plugin, which would bring FFmpeg and Qt Quick with it.
QT_PLUGINS = {
    *("qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"),
    *("xdg-shell", "adwaita", "bradient", "qxdgdesktopportal"),  # Wayland's window frames; file dialogs
    *(
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    ),  # typing accents and other scripts
    *(f"qtexttospeech_{engine}" for engine in ("speechd", "sapi", "winrt", "darwin")),
    *("qgif", "qjpeg", "qwebp"),
}
# Python's own needs, and the small X11 helpers that desktops often lack. The rest must be the user's,
# to match their graphics drivers, fonts and sound server.
SYSTEM_LIBRARIES = re.compile(
    r"lib(python3.*|bz2|crypto|expat|ffi|lzma|mpdec|sqlite3|ssl|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so"
)
_UNUSED = re.compile(
    r"PySide6/(.*/)?(translations/|opengl32sw|(lib)?(av(codec|format|util)|sw(resample|scale)))"
)


def is_wanted(name: str, source: str) -> bool:
    """Judge a file or link by its name in the folder and where it came from."""
    name = name.replace("\\", "/")
    if plugin := re.search(r"PySide6/.*plugins/.*/(?:lib)?([^.]+)", name):
        return plugin[1] in QT_PLUGINS
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z0-9]\w+)", name):
        return library[1] in QT_LIBRARIES
    if is_from_the_system(name, source):
        return bool(SYSTEM_LIBRARIES.match(name))
    return not _UNUSED.match(name) and not _UNUSED.match(source)


def is_from_the_system(name: str, source: str) -> bool:
    return (
        bool(re.fullmatch(r"lib[^/]*\.so[.\d]*", name))
        and source.startswith("/")
        and "site-packages" not in source
    )


def dependencies(name: str = "catchgames") -> dict[str, Distribution]:
    """Return everything that a distribution needs at run time on this system."""
    found: dict[str, Distribution] = {}
    for requirement in map(Requirement, distribution(name).requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            needed = distribution(requirement.name)
            found |= {needed.name: needed} | dependencies(needed.name)
    return found


def licence_files(libraries: list[str]) -> Iterator[tuple[Path, str]]:
    """Yield each licence text and its folder, for the Python packages and these libraries of the system's."""
    for name, package in dependencies().items():
        for file in package.files or ():
            if name != "pillow_heif" and re.match(r"LICEN[CS]E|OFL\.txt|.*\.cyclonedx\.json", file.name):
                yield Path(str(file.locate())), name
    python_folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    yield Path(python_folder, "LICENSE.txt"), "Python"
    if libraries and shutil.which("dpkg"):
        owners = subprocess.run(
            ["dpkg", "-S", *(f"*/{name}" for name in libraries)], capture_output=True, text=True
        )
        for owner in {line.partition(":")[0] for line in owners.stdout.splitlines()}:
            if (notice := Path("/usr/share/doc", owner, "copyright")).exists():
                yield notice, owner
