"""Compiles the C loader with the zig compiler from PyPI, which can build for any system."""

import importlib.util
import os
import platform
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from numerola.tools.errors import SetupError

# Godot's name for a system -> zig's name for it, and the library's suffix.
_SYSTEMS = {
    "linux": ("linux-gnu.2.28", "so"),
    "windows": ("windows-gnu", "dll"),
    "macos": ("macos", "dylib"),
    "android": ("linux-android", "so"),
}
_PROCESSORS = {"x86_64": "x86_64", "arm64": "aarch64"}
_ALIASES = {"darwin": "macos", "amd64": "x86_64", "aarch64": "arm64"}
# All that the loader may ask of Android's own libraries.
_BIONIC = {
    "libc.so": (
        *("_Exit", "clock_gettime", "fclose", "fopen", "fread", "getenv", "memcpy", "memset"),
        *("signal", "snprintf", "strcspn", "strlen", "strncmp", "strrchr", "strstr", "vsnprintf"),
    ),
    "libdl.so": ("dladdr", "dlerror", "dlopen", "dlsym"),
}


@dataclass(frozen=True)
class Target:
    """A system and a processor, named as in python.gdextension."""

    system: str
    processor: str

    @property
    def file_name(self) -> str:
        return f"libgodot_python.{self.system}.{self.processor}.{_SYSTEMS[self.system][1]}"

    @property
    def triple(self) -> str:
        return f"{_PROCESSORS[self.processor]}-{_SYSTEMS[self.system][0]}"


def host_target() -> Target:
    names = platform.system().lower(), platform.machine().lower()
    system, processor = (_ALIASES.get(name, name) for name in names)
    if system not in _SYSTEMS or processor not in _PROCESSORS:
        raise SetupError(
            f"The Python loader has no build for {system} on {processor}. "
            "It needs 64-bit Linux, Windows or macOS."
        )
    return Target(system, processor)


def build_loader(sources: Path, header: str, target: Target, *, unpacked: bool = False) -> bytes:
    """The shared library. `header` is the engine's gdextension_interface.h.

    An `unpacked` loader waits until the game has unpacked Python, as Android's always does.
    """
    if importlib.util.find_spec("ziglang") is None:
        raise SetupError("Building the Python loader needs a compiler: `pip install ziglang`.")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / "gdextension_interface.h").write_text(header, encoding="utf-8")
        options: list[str | Path] = ["-std=c11", "-O2", "-s", "-Wall", "-fvisibility=hidden"]
        options += ["-I", scratch, *sorted(sources.glob("*.c"))]
        if unpacked or target.system == "android":
            options.append("-DPYTHON_IS_UNPACKED")
        if target.system == "android":
            options += _without_ndk(target, scratch)
        return _compile(target, scratch / target.file_name, options).read_bytes()


def _without_ndk(target: Target, scratch: Path) -> list[str | Path]:
    """Stands in for Android's C library, which zig lacks.

    musl's headers declare these few functions as Android does. Empty libraries of the right
    names tell the linker where they will be, and any other function fails the build.
    """
    headers = Path(str(resources.files("ziglang")), "lib", "libc", "include")
    options: list[str | Path] = ["-nostdlib", "-fno-stack-protector"]
    for name in (f"{_PROCESSORS[target.processor]}-linux-musl", "generic-musl"):
        options += ["-isystem", headers / name]
    for name, functions in _BIONIC.items():
        source = scratch / f"{name}.c"
        source.write_text("".join(f"void {function}(void) {{}}\n" for function in functions))
        stub: list[str | Path] = ["-nostdlib", "-fno-builtin", "-w", f"-Wl,-soname,{name}", source]
        options.append(_compile(target, scratch / name, stub))
    return [*options, f"-Wl,-soname,{target.file_name},-z,defs,-z,max-page-size=16384"]


def _compile(target: Target, library: Path, options: list[str | Path]) -> Path:
    # zig's cache would take 46 MB to save a few seconds, so it is kept only on request.
    caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(library.parent))
    command = [sys.executable, "-m", "ziglang", "cc", "-target", target.triple, "-shared"]
    result = subprocess.run(
        [*command, "-o", library, *options],
        env=caches | dict(os.environ),
        capture_output=True,
        text=True,
        errors="replace",
    )
    if result.returncode:
        raise SetupError(f"The Python loader did not compile:\n{result.stderr.strip()}")
    return library
