"""The wheels that go into the site: ready ones from a folder, PyPI's, and the two that must be compiled."""

import base64
import hashlib
import json
import shutil
import zipfile
from pathlib import Path

from website import debian, extensions, pypi, toolchain
from website.cache import cached
from website.toolchain import PYTHON, BuildError, Tools

ABI = f"cp{PYTHON.replace('.', '')}"
TAG = f"{ABI}-{ABI}-{pypi.PLATFORM}"
MODULE_SUFFIX = f".cpython-{ABI[2:]}-wasm32-emscripten.so"


def gather_wheels(tools: Tools, npm: Path, ready: Path | None) -> dict[str, Path]:
    """A wheel for each package, by its name."""
    wheels = ready_wheels(ready) if ready else {}
    for requirement in pypi.WHEELS:
        if _name(requirement) not in wheels:
            wheels[_name(requirement)] = pypi.fetch_wheel(tools, requirement)
    if any(_name(requirement) not in wheels for requirement in pypi.SOURCES):
        wheels = ready_wheels(_compiled(tools, npm)) | wheels
    return wheels


def ready_wheels(folder: Path) -> dict[str, Path]:
    """Those of the site's packages that have a wheel in `folder`."""
    needed = sorted(map(_name, pypi.WHEELS | pypi.SOURCES))
    wheels: dict[str, Path] = {}
    for wheel in sorted(folder.glob("*.whl")):
        name = wheel.name.split("-")[0].lower()
        if name not in needed:
            continue
        if not wheel.stem.endswith(("-none-any", pypi.PLATFORM)):
            raise BuildError(f"{wheel} is for another platform. The site needs wheels for {pypi.PLATFORM}.")
        if not zipfile.is_zipfile(wheel):
            raise BuildError(f"{wheel} is damaged.")
        if name in wheels:
            raise BuildError(f"{folder} has two wheels of {name}. Leave one.")
        wheels[name] = wheel
    if not wheels:
        raise BuildError(f"{folder} has no wheel of any of these: {', '.join(needed)}.")
    return wheels


def _name(requirement: str) -> str:
    return requirement.split("==")[0]


def _sources(packer: Tools, compiler: Tools) -> Path:
    def fetch(folder: Path) -> None:
        debian.fetch_sources(compiler, folder)
        for requirement in pypi.SOURCES:
            debian.unpack(pypi.fetch_source(packer, requirement, folder), folder / _name(requirement))

    return cached("sources", repr([debian.SOURCES, pypi.SOURCES]), fetch, "Fetching the C sources")


def _compiled(packer: Tools, npm: Path) -> Path:
    def make(folder: Path) -> None:
        tools, work = toolchain.compiler(), folder / "work"
        shutil.copytree(_sources(packer, tools), work, symlinks=True)
        workshop = extensions.Workshop(tools, work, json.loads((npm / "python.json").read_text())["config"])
        cffi = {f"_cffi_backend{MODULE_SUFFIX}": workshop.cffi()}
        _write_wheel(folder, work / "cffi", cffi, {"LICENSE": (work / "cffi" / "LICENSE").read_bytes()})
        pygame = _pygame_python(work / "pygame_ce" / "src_py")
        pygame[f"pygame/base{MODULE_SUFFIX}"] = workshop.pygame(_version("pygame_ce"))
        _write_wheel(folder, work / "pygame_ce", pygame, _pygame_licences(work))
        shutil.rmtree(work)

    code = [Path(file).read_text(encoding="utf-8") for file in (extensions.__file__, __file__)]
    recipe = repr([code, debian.SOURCES, pypi.SOURCES, TAG, toolchain.COMPILER])
    return cached("compiled", recipe, make, "Compiling pygame and cffi, which takes a few minutes")


def _version(name: str) -> str:
    return next(requirement.split("==")[1] for requirement in pypi.SOURCES if _name(requirement) == name)


def _pygame_python(source: Path) -> dict[str, bytes]:
    files = [*source.glob("*.py"), *source.glob("_sdl2/*.py")]
    return {f"pygame/{file.relative_to(source).as_posix()}": file.read_bytes() for file in sorted(files)}


def _pygame_licences(work: Path) -> dict[str, bytes]:
    licences = {"LGPL.txt": (work / "pygame_ce/docs/LGPL.txt").read_bytes()}
    licences["SDL_gfx.txt"] = (work / "pygame_ce/docs/licenses/LICENSE.sdl_gfx.txt").read_bytes()
    for notes in sorted(work.glob("*/debian")):
        licences[f"{(notes / 'revision').read_text().replace(':', '.')}.txt"] = (notes / "copyright").read_bytes()
    return licences


def _write_wheel(folder: Path, source: Path, files: dict[str, bytes], licences: dict[str, bytes]) -> None:
    stem = f"{source.name}-{_version(source.name)}"
    info = f"{stem}.dist-info"
    files = files | {f"{info}/licenses/{name}": text for name, text in licences.items()}
    files[f"{info}/METADATA"] = (source / "PKG-INFO").read_bytes()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: dice-tray\nRoot-Is-Purelib: false\nTag: {TAG}\n".encode()
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    with zipfile.ZipFile(folder / f"{stem}-{TAG}.whl", "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, data in files.items():
            wheel.writestr(name, data)


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
