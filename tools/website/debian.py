"""The C libraries under pygame, from this machine's Debian mirror, with Debian's security patches applied."""

import hashlib
import re
import shutil
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from website.toolchain import BuildError, Tools, run

RELEASES = ("bookworm", "trixie")
NO_APT = "Compiling pygame needs Debian's apt-get. On another system, pass --wheels with a folder of ready wheels."


class Source(NamedTuple):
    """Pinned to the authors' own archive. The patches are the newest, and apt checks them by Debian's signature."""

    package: str
    version: str
    sha256: str


SOURCES = {
    "sdl": Source("libsdl2", "2.32.4+dfsg", "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277"),
    "image": Source("libsdl2-image", "2.8.8+dfsg", "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759"),
    "ttf": Source("libsdl2-ttf", "2.24.0+dfsg", "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8"),
    "freetype": Source("freetype", "2.12.1+dfsg", "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1"),
    "png": Source("libpng1.6", "1.6.39", "a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441"),
    "jpeg": Source("libjpeg-turbo", "2.1.5", "254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c"),
    # Pyodide has these two inside, so only their headers are used.
    "zlib": Source("zlib", "1.3.dfsg+really1.3.1", "60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb"),
    "ffi": Source("libffi", "3.4.8", "cbb7f0b3b095dc506387ec1e35b891bfb4891d05b90a495bc69a10f2293f80ff"),
}


class Apt:
    """Has lists of its own, so it needs no root and leaves the system's alone."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        for name in ("lists/partial", "cache", "empty"):
            (folder / name).mkdir(parents=True)
        (folder / "sources.list").write_text("".join(f"deb-src {place} main\n" for place in _places()))
        names = {"Etc::SourceList": "sources.list", "Etc::SourceParts": "empty", "State::Lists": "lists"}
        self._options = [f"-oDir::{key}={folder / name}" for key, name in (names | {"Cache": "cache"}).items()]
        run("apt-get", *self._options, "update", "--error-on=any")

    def download(self, source: Source) -> str:
        """Fetches the newest revision that the mirror has, and returns its name."""
        listing = run("apt-cache", *self._options, "showsrc", "--only-source", source.package)
        found = re.findall(rf"(?m)^Version: ((?:\d+:)?{re.escape(source.version)}-\S+)$", listing)
        failure = BuildError(f"Debian no longer has {source.package} {source.version}. Pin another in {__file__}.")
        for revision in sorted(set(found), key=_numbers, reverse=True):
            wanted = f"{source.package}={revision}"
            try:
                run("apt-get", *self._options, "source", "--download-only", "--only-source", wanted, cwd=self.folder)
            except BuildError as error:
                if "404" not in str(error):
                    raise
                print(f"Warning: the mirror lists {wanted} and lacks it, so its patches are missed.", file=sys.stderr)
                failure = error
            else:
                return str(revision)
        raise failure


def _places() -> list[str]:
    """Each release, and its security updates, on the mirrors that this machine already uses."""
    if not shutil.which("apt-get"):
        raise BuildError(NO_APT)
    listing = run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI) $(RELEASE)")
    mirrors = dict(re.findall(r"(?m)^(\S*debian\S*) (?:bookworm|trixie|forky|stable|testing)(-security|)$", listing))
    if "" not in mirrors.values():
        raise BuildError(NO_APT)
    return [f"{mirror} {release}{suffix}" for mirror, suffix in mirrors.items() for release in RELEASES]


def _numbers(revision: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", revision)]


def unpack(archive: Path, folder: Path) -> None:
    """Puts what is in the archive's one top folder into `folder`."""
    scratch = folder.with_name(f"{folder.name}.unpacking")
    with tarfile.open(archive) as tar:
        tar.extractall(scratch, filter="data")
    (top,) = scratch.iterdir()
    shutil.rmtree(folder, ignore_errors=True)
    top.rename(folder)
    scratch.rmdir()


def fetch_sources(tools: Tools, folder: Path) -> None:
    """Fills `folder` with a patched tree for each of SOURCES. Each has its revision in debian/revision."""
    apt = Apt(folder / "apt")
    for name, source in SOURCES.items():
        revision, tree = apt.download(source), folder / name
        (original,) = apt.folder.glob(f"{source.package}_{source.version}.orig.tar.?z")
        if hashlib.sha256(original.read_bytes()).hexdigest() != source.sha256:
            raise BuildError(f"{original.name} is not the file that was pinned: its checksum differs.")
        unpack(original, tree)
        unpack(apt.folder / f"{source.package}_{revision.split(':')[-1]}.debian.tar.xz", tree / "debian")
        (tree / "debian" / "revision").write_text(f"{source.package} {revision}")
        for component in apt.folder.glob(f"{source.package}_{source.version}.orig-*.tar.?z"):  # patched too
            unpack(component, tree / component.name.split(".orig-")[1].split(".")[0])
        series = tree / "debian" / "patches" / "series"
        for patch in re.findall(r"(?m)^[^#\s]+", series.read_text() if series.exists() else ""):
            tools.run("patch", "--batch", "--forward", "--strip=1", f"--input={series.parent / patch}", cwd=tree)
    shutil.rmtree(apt.folder)
