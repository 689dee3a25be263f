"""Compiles the C loader with the zig compiler from PyPI, which can build for any desktop."""

import importlib.util
import os
import platform
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from numerola.tools.errors import SetupError

# Godot's name for a system -> zig's name for it, and the library's suffix.
_SYSTEMS = {
    "linux": ("linux-gnu.2.28", "so"),
    "windows": ("windows-gnu", "dll"),
    "macos": ("macos", "dylib"),
}
_PROCESSORS = {"x86_64": "x86_64", "arm64": "aarch64"}
_ALIASES = {"darwin": "macos", "amd64": "x86_64", "aarch64": "arm64"}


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


def build_loader(sources: Path, header: str, target: Target) -> bytes:
    """The shared library. `header` is the engine's gdextension_interface.h."""
    if importlib.util.find_spec("ziglang") is None:
        raise SetupError("Building the Python loader needs a compiler: `pip install ziglang`.")
    with tempfile.TemporaryDirectory() as scratch:
        # zig's cache would take 46 MB to save a few seconds, so it is not kept.
        caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), scratch)
        Path(scratch, "gdextension_interface.h").write_text(header, encoding="utf-8")
        library = Path(scratch, target.file_name)
        command = [sys.executable, "-m", "ziglang", "cc", "-target", target.triple, "-shared"]
        command += ["-std=c11", "-O2", "-s", "-Wall", "-fvisibility=hidden", "-I", scratch]
        command += ["-o", str(library), *map(str, sorted(sources.glob("*.c")))]
        result = subprocess.run(
            command, env=os.environ | caches, capture_output=True, text=True, errors="replace"
        )
        if result.returncode:
            raise SetupError(f"The Python loader did not compile:\n{result.stderr.strip()}")
        return library.read_bytes()
