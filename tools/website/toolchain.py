"""The pinned programs that the build runs. They come from conda-forge, whose client checks each download."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from website.cache import CACHE, cached

# Bytecode is particular to a release of Python, so this one must be Pyodide's.
PYTHON = "3.14"
PACKER = (f"python={PYTHON}.8", "pip=26.2.1", "nodejs=26.10.0", "segno=1.6.6")
COMPILER = ("emscripten=4.0.9", "clang=21.1.8", f"python={PYTHON}.8", "patch=2.8")
NO_CONDA = "Install micromamba (or mamba or conda), with which the build fetches its tools, and run this again."


class BuildError(Exception):
    """The build cannot go on. The message says why, and is all that is shown."""


def run(*command: str | Path, cwd: Path | None = None, **variables: str) -> str:
    """What a command prints, if it succeeds."""
    done = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True, check=False)
    if done.returncode:
        said = "\n".join(line[:400] for line in (done.stdout + done.stderr).strip().splitlines()[-40:])
        raise BuildError(f"{said}\n\nThe site was not built: {Path(command[0]).name} failed, for the reason above.")
    return done.stdout


@dataclass(frozen=True)
class Tools:
    folder: Path

    @property
    def _programs(self) -> Path:
        return self.folder if os.name == "nt" else self.folder / "bin"

    def find(self, program: str) -> Path:
        found = shutil.which(program, path=self._programs)
        if not found:
            raise BuildError(f"There is no {program} in {self.folder}. Delete that folder and run this again.")
        return Path(found)

    def run(self, program: str, *arguments: str | Path, cwd: Path | None = None, **variables: str) -> str:
        path = os.pathsep.join([str(self._programs), *os.get_exec_path()])
        own = {"PATH": path, "CONDA_PREFIX": str(self.folder), "EM_CACHE": str(self.folder / "emscripten-cache")}
        return run(self.find(program), *arguments, cwd=cwd, **own, **variables)


def packer() -> Tools:
    """Python and Node, which every build needs."""
    return _install("packer", PACKER, "Fetching Python and Node")


def compiler() -> Tools:
    """Needed only while there are wheels to compile."""
    return _install("compiler", COMPILER, "Fetching the C compiler")


def _install(name: str, packages: tuple[str, ...], doing: str) -> Tools:
    def create(folder: Path) -> None:
        conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
        if not conda:
            raise BuildError(NO_CONDA)
        options = "--yes", "--quiet", "--override-channels", "--channel=conda-forge", f"--prefix={folder / 'env'}"
        run(conda, "create", *options, *packages, CONDA_PKGS_DIRS=str(CACHE / "conda"))

    return Tools(cached(name, " ".join(packages), create, doing) / "env")
