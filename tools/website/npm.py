"""Pyodide and the two JavaScript libraries, as package-lock.json pins them."""

import shutil
from pathlib import Path

from website.cache import CACHE, cached
from website.toolchain import Tools

HERE = Path(__file__).parent
VENDORED = {
    "scrypt.js": 'export {scrypt} from "@noble/hashes/scrypt.js";',
    "vorbis.js": 'export {OggVorbisDecoder} from "@wasm-audio-decoders/ogg-vorbis";',
}
_ASK_PYODIDE = """
import {loadPyodide} from "pyodide";
console.log((await loadPyodide()).runPython(`
import json, sys, sysconfig
json.dumps({"config": sysconfig.get_config_vars(), "built_in": sys.builtin_module_names})`));
"""


def fetch_packages(tools: Tools) -> Path:
    """A folder of node_modules/, vendor/ with each library as one module, and python.json, describing Pyodide."""

    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(HERE / name, folder)
        tools.run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", f"--cache={CACHE / 'npm'}", cwd=folder)
        for name, source in VENDORED.items():
            (folder / name).write_text(source)
        options = "--bundle", "--minify", "--format=esm", "--outdir=vendor"
        tools.run("npm", "exec", "--offline", "--", "esbuild", *VENDORED, *options, cwd=folder)
        (folder / "ask.mjs").write_text(_ASK_PYODIDE)
        (folder / "python.json").write_text(tools.run("node", "ask.mjs", cwd=folder))

    recipe = (HERE / "package-lock.json").read_text() + repr(VENDORED) + _ASK_PYODIDE
    return cached("npm", recipe, install, "Fetching Pyodide")
