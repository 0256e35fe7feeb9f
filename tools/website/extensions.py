"""Compiles pygame, with its libraries inside it, and cffi's backend (for pymunk) as WebAssembly side modules."""

import os
import re
import shutil
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from website.toolchain import PYTHON, BuildError, Tools

ABI = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")  # must be that of Pyodide's own build
FLAGS = "-O2 -fPIC -w -DNDEBUG -fwasm-exceptions -msimd128 -fno-strict-aliasing -fwrapv -fvisibility=hidden"
INCLUDES = "include include/python sdl/include image/include ttf freetype/include png jpeg zlib"

# The game draws in memory and the page does the rest, so SDL keeps only its dummy drivers.
SDL_PARTS = """. atomic audio audio/dummy cpuinfo events file filesystem/dummy haptic haptic/dummy joystick
    joystick/dummy loadso/dummy locale locale/dummy misc misc/dummy power render render/software sensor sensor/dummy
    stdlib thread thread/generic timer timer/unix video video/dummy video/yuv2rgb"""
SDL_SWITCHES = "AUDIO_DISABLED FILESYSTEM_DUMMY JOYSTICK_DUMMY LOADSO_DUMMY POWER_DISABLED VIDEO_DRIVER_DUMMY"
FREETYPE_PARTS = """ftsystem ftinit ftdebug ftbase ftbbox ftglyph ftbitmap ftstroke ftsynth ftmm autofit truetype
    psnames sfnt smooth raster ftgzip"""
# base.c includes all of pygame's other files.
PYGAME_PARTS = "base bitmask rotozoom has_sse2 simd_surface_fill_* simd_transform_sse2"
UNUSED_PYGAME = r"mixer|music|_freetype|freetype/\w+|gfxdraw|_?render|newbuffer|_sdl2/\w+"


class Batch(NamedTuple):
    """Files that are compiled with the same flags."""

    patterns: str
    flags: str = ""


def edit(path: Path, pattern: str, replacement: str) -> None:
    text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"))
    if not count:
        raise BuildError(f"{path} has changed: nothing in it matches {pattern}")
    path.write_text(text, encoding="utf-8")


def fill_in(template: Path, target: Path, **values: str) -> None:
    """Does a configure script's job. What is not given is 0, or left undefined."""
    text = re.sub(r"@(\w+)@", lambda name: values.get(name[1], "0"), template.read_text())
    target.write_text(re.sub(r"#cmakedefine.*", "", text))


class Workshop:
    """`folder` holds a tree for each of Debian's sources, and for cffi and pygame_ce."""

    def __init__(self, tools: Tools, folder: Path, python_config: Mapping[str, object]) -> None:
        self.tools, self.folder, self.include = tools, folder, folder / "include"
        # Python's headers are portable but for pyconfig.h, whose values Pyodide reports.
        shutil.copytree(tools.folder / "include" / f"python{PYTHON}", self.include / "python")
        config, values = self.include / "python" / "pyconfig.h", {**python_config, "_GNU_SOURCE": 1}
        names = dict.fromkeys(["_GNU_SOURCE", *re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text())])
        config.write_text("#pragma once\n" + "".join(f"#define {n} {values[n]}\n" for n in names if values.get(n)))

    def cffi(self) -> bytes:
        ffi = self.folder / "ffi"
        shutil.copy(ffi / "src/wasm32/ffitarget.h", self.include)
        fill_in(ffi / "include/ffi.h.in", self.include / "ffi.h", TARGET="wasm32", HAVE_LONG_DOUBLE="1")
        return self._module("_cffi_backend", Batch("cffi/src/c/_cffi_backend.c", "-DFFI_BUILDING=1"))

    def pygame(self, version: str) -> bytes:
        return self._module("base", self._pygame(version), *self._sdl(), self._freetype(), self._png(), self._jpeg())

    def _pygame(self, version: str) -> Batch:
        source = self.folder / "pygame_ce" / "src_c"
        edit(source / "base.c", rf'#include "({UNUSED_PYGAME})\.c"', "")
        edit(source / "base.c", rf'load_submodule\(.*, "({UNUSED_PYGAME})"\);', "")
        edit(source / "pixelcopy.c", r"#if !defined\(BUILD_STATIC\)", "#if 1")  # it borrowed helpers from _freetype
        edit(source / "pixelcopy.c", r"\b_view_kind\b", "_copied_view_kind")
        edit(source / "rwobject.c", r"#if __EMSCRIPTEN__", "#if 0")  # so that it reads from a BytesIO too
        # pygame turns its SSE2 code off for Emscripten, which can in fact map it to WebAssembly's SIMD.
        for name in ("alphablit", "surface_fill", "transform"):
            edit(source / f"{name}.c", r"#if !defined\(__EMSCRIPTEN__\)", "#if 1")
        edit(source / "simd_transform_sse2.c", r"\b\w+_but_uncompiled\b", r"second\g<0>")  # base.c has these too
        (source / "has_sse2.c").write_text("int has_sse2(void) { return 1; }\n")
        major, minor, patch = version.split(".")
        return Batch(
            " ".join(f"pygame_ce/src_c/{name}.c" for name in PYGAME_PARTS.split()),
            f"""-Ipygame_ce/src_c -Ipygame_ce/src_c/include -DBUILD_STATIC=1 -DNO_SDL2 -Wno-incompatible-pointer-types
            -DPG_MAJOR_VERSION={major} -DPG_MINOR_VERSION={minor} -DPG_PATCH_VERSION={patch} -DPG_VERSION_TAG=""
            -D__SSE__=1 -D__SSE2__=1 -DSDL_DISABLE_IMMINTRIN_H -DSDL_DISABLE_MMINTRIN_H -include emmintrin.h
            -DSDL_HasSSE2=has_sse2""",
        )

    def _sdl(self) -> list[Batch]:
        config = self.folder / "sdl/include/SDL_config_emscripten.h"
        edit(config, r"#define SDL_(VIDEO_\w+|AUDIO_DRIVER_DISK|LOADSO_DLOPEN|\w+_EMSCRIPTEN) 1", "")
        switches = "".join(f"#define SDL_{name} 1\n" for name in SDL_SWITCHES.split())
        edit(config, r"#define SDL_TIMER_UNIX 1\n", rf"\g<0>{switches}")
        return [
            Batch(" ".join(f"sdl/src/{part}/*.c" for part in SDL_PARTS.split())),
            Batch("image/src/IMG.c image/src/IMG_[!Wx]*.c image/src/IMG_x[!x]*.c", "-DLOAD_PNG -DLOAD_JPG -DLOAD_BMP"),
            Batch("ttf/SDL_ttf.c"),
        ]

    def _freetype(self) -> Batch:
        modules = self.folder / "freetype/include/freetype/config/ftmodule.h"
        edit(modules, r"FT_USE_MODULE\( \w+, (?!autofit|tt_driver|psnames|sfnt|ft_smooth|ft_raster1).*", "")
        return Batch(
            " ".join(f"freetype/src/*/{part}.c" for part in FREETYPE_PARTS.split()),
            "-DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_USE_PNG -DFT_CONFIG_OPTION_SYSTEM_ZLIB",
        )

    def _png(self) -> Batch:
        shutil.copy(self.folder / "png/scripts/pnglibconf.h.prebuilt", self.include / "pnglibconf.h")
        (self.folder / "png/pngtest.c").unlink()
        return Batch("png/png*.c")

    def _jpeg(self) -> Batch:
        jpeg = self.folder / "jpeg"
        values = {"JPEG_LIB_VERSION": "62", "BITS_IN_JSAMPLE": "8", "SIZE_T": "4", "INLINE": "inline"}
        for name in ("jconfig.h", "jconfigint.h", "jversion.h"):
            fill_in(jpeg / f"{name}.in", self.include / name, THREAD_LOCAL="", **values)
        listed = (jpeg / "CMakeLists.txt").read_text().split("set(JPEG_SOURCES", 1)[1].split(")", 1)[0]
        return Batch(" ".join(f"jpeg/{name}" for name in [*listed.split(), "jsimd_none.c"]))

    def _module(self, name: str, *batches: Batch) -> bytes:
        # clang with emcc's flags, which saves emcc's slow start on each of the files.
        common = self.tools.run("emcc", "--cflags", "-fPIC", *ABI).split() + FLAGS.split()
        common += [f"-I{folder}" for folder in INCLUDES.split()]

        def compile_file(job: tuple[Path, str]) -> Path:
            source, flags = job
            target = source.with_suffix(".o")
            self.tools.run("clang", *common, *flags.split(), "-c", source, "-o", target, cwd=self.folder)
            return target

        jobs = [(file, batch.flags) for batch in batches for file in self._files(batch.patterns)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compile_file, jobs))
        module = self.folder / f"{name}.so"
        options = "-O1", "-g0", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS=_PyInit_{name}"
        self.tools.run("emcc", *options, *ABI, *objects, "-o", module, cwd=self.folder)
        return module.read_bytes()

    def _files(self, patterns: str) -> list[Path]:
        found = {pattern: sorted(self.folder.glob(pattern)) for pattern in patterns.split()}
        if missing := [pattern for pattern, files in found.items() if not files]:
            raise BuildError(f"The sources in {self.folder} have changed: there is no {missing[0]}")
        return [file.relative_to(self.folder) for files in found.values() for file in files]
