"""The real Windows Python and wheels, run by Wine. What is fetched stays in build/windows."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from run import ROOT
from xvfb import virtual_display

HOME = ROOT / "build" / "windows"
PYTHON_VERSION = "3.12"  # the last whose time.monotonic is coarse
PYTHON = HOME / "python" / "python.exe"
PACKAGES = PYTHON.parent / "Lib" / "site-packages"
PREFIX = HOME / "prefix"
# Each program, and where to get it.
_PROGRAMS = {
    "wine": "Debian's wine and wine64",
    "Xvfb": "Debian's xvfb",
    "xdotool": "Debian's xdotool",
    "micromamba": "from conda-forge",
}
# pip reads markers for the system that it runs on, so it would leave these out.
_ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")


def require_programs() -> None:
    if missing := [f"{name} ({source})" for name, source in _PROGRAMS.items() if not shutil.which(name)]:
        sys.exit(f"The Windows check needs {', '.join(missing)}.")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def install(pip: Sequence[str | Path], requirements: Sequence[str], wheel: Path) -> None:
    """Fetches Python and the requirements unless they are there already, and installs the game's wheel afresh."""
    pip = [*pip, "--upgrade", "--target", PACKAGES, "--only-binary=:all:"]
    pip += ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}"]
    receipt, wanted = PYTHON.with_name("installed.txt"), "\n".join([PYTHON_VERSION, *requirements])
    if not receipt.exists() or receipt.read_text(encoding="utf-8") != wanted:
        shutil.rmtree(PYTHON.parent, ignore_errors=True)
        create = ["micromamba", "create", "--quiet", "--yes", "--platform=win-64", "--channel=conda-forge"]
        _fetch("Windows Python", *create, "--override-channels", "-p", PYTHON.parent, f"python={PYTHON_VERSION}")
        (PYTHON.parent / "DLLs" / "_wmi.pyd").unlink()  # Wine aborts in it
        _fetch("the Windows wheels", *pip, *requirements, *_ONLY_ON_WINDOWS)
        receipt.write_text(wanted, encoding="utf-8")
    # Wine 8 aborts in this too. Without it, shutil copies by reading and writing.
    (PACKAGES / "sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n", encoding="utf-8")
    _fetch("the game's wheel", *pip, "--no-deps", wheel)


def _fetch(what: str, *command: str | Path) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}\nCould not install {what}; the reason is above.")


@contextlib.contextmanager
def running() -> Iterator[dict[str, str]]:
    """Gives the variables under which `wine` runs Python, on a display and in a prefix of its own."""
    with virtual_display() as display:
        variables = {
            "DISPLAY": display,
            "WINEPREFIX": str(PREFIX),
            "WINEDEBUG": "-all",
            # No offers to download .NET or a browser, no debugger's window, and the real C runtime, for numpy.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=;winemenubuilder.exe=;ucrtbase=n,b",
            "WINEPATH": ";".join(map(windows_path, (PYTHON.parent, PYTHON.parent / "Library" / "bin"))),
        }

        def call(*command: str) -> None:
            quiet = subprocess.DEVNULL
            subprocess.run(command, env=os.environ | variables, stdout=quiet, stderr=quiet, check=False)

        try:
            PREFIX.mkdir(exist_ok=True)
            call("wineserver", "--persistent")  # or Wine shuts down and boots again between any two programs
            call("wine", "winecfg", "-v", "win10")  # also fills the prefix
            # Windows has this, and the bundle takes the system's. Wine's own lacks functions that numpy calls.
            runtime = shutil.copyfile(PYTHON.with_name("ucrtbase.dll"), PREFIX / "ucrtbase.dll")
            runtime.replace(PREFIX / "drive_c" / "windows" / "system32" / runtime.name)
            yield variables
        finally:
            call("wineserver", "--kill")  # only this prefix's
