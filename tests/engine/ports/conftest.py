"""Builds made from STAND-INS for Godot's templates, Android's CPython and the Android SDK.

The stand-ins come from a server on loopback. Godot's exporter, the loader, the desktops' CPython
and the packages are real.
"""

import hashlib
import io
import os
import struct
import subprocess
import sys
import tarfile
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib import import_module
from pathlib import Path
from threading import Thread

import pytest

from numerola.tools.export import android_python, export, templates
from numerola.tools.export.job import Job, cached, export_cache


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def windows_template(folder):
    source = Path(__file__).with_name("host.c")
    command = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-O2", "-s"]
    subprocess.run([*command, source, "-o", folder / "host.exe"], check=True)
    return (folder / "host.exe").read_bytes()


def macos_template(folder):
    program, processors = struct.pack(">II", 0xCAFEBABE, 2), (0x01000007, 0x0100000C)
    for index, processor in enumerate(processors):
        program += struct.pack(">5I", processor, 0, 48 + 8 * index, 8, 0)
    program += b"".join(struct.pack("<II", 0xFEEDFACF, processor) for processor in processors)
    return zipped({"macos_template.app/Contents/MacOS/godot_macos_release.universal": program})


def android_template(folder):
    return zipped({f"lib/{abi}/libgodot_android.so": abi for abi in ("arm64-v8a", "x86_64")})


def write_android_python(path):
    path.parent.mkdir()
    names = ("os.py", "LICENSE.txt", "test/test_os.py")
    with tarfile.open(path, "w:gz") as archive:
        for name in ("libpython3.14.so", *(f"python3.14/{name}" for name in names)):
            member = tarfile.TarInfo(f"./prefix/lib/{name}")
            member.size = len(name)
            archive.addfile(member, io.BytesIO(name.encode()))
    return hashlib.sha256(path.read_bytes()).hexdigest()


def write_templates(site, version, target):
    tag = "-".join(version.rsplit(".", 1))
    name = f"Godot_v{tag}_export_templates.tpz"
    make = {"windows": windows_template, "macos": macos_template, "android": android_template}
    template = import_module(f"numerola.tools.export.{target}").TEMPLATE
    archive = zipped({f"templates/{template}": make[target](site)})
    (site / tag).mkdir(exist_ok=True)
    (site / tag / name).write_bytes(archive)
    (site / tag / "SHA512-SUMS.txt").write_text(f"{hashlib.sha512(archive).hexdigest()}  {name}\n")


def write_sdk(sdk):
    """Its programs agree to everything, and apksigner notes what it was asked."""
    for name in ("bin/java", "bin/keytool", "platform-tools/adb", "build-tools/35.0.1/apksigner"):
        (sdk / name).parent.mkdir(parents=True, exist_ok=True)
        (sdk / name).write_text('#!/bin/sh\necho "$@" >> "$0.log"\necho 0.9\n')
        (sdk / name).chmod(0o755)
    (sdk / "release.keystore").touch()


@pytest.fixture(scope="session")
def sdk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdk")
    write_sdk(folder)
    return folder


@pytest.fixture(scope="session")
def build(project, sdk, tmp_path_factory, unavailable):
    """`build("macos")` exports that target, and returns its product."""
    if os.environ.get("CI", "").lower() != "true" and not any(export_cache().glob("python-*")):
        unavailable("needs downloads: `python3 run.py export linux --out build` shows they work")
    site, private = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("cache")
    version = templates.engine_version(Job(project, site, print))
    checksum = write_android_python(site / android_python.RELEASE / android_python.ARCHIVE)
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)
    )
    Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}"
    environment = {
        "NUMEROLA_GODOT_URL": address,
        "NUMEROLA_PYTHON_URL": address,
        "NUMEROLA_ANDROID_PYTHON_SHA256": checksum,
        # The stand-in and the loader need the same C library, which is slow to compile.
        "ZIG_GLOBAL_CACHE_DIR": export_cache() / "zig",
        "JAVA_HOME": sdk,
        "ANDROID_HOME": sdk,
        "GODOT_ANDROID_KEYSTORE_RELEASE_PATH": sdk / "release.keystore",
        "GODOT_ANDROID_KEYSTORE_RELEASE_USER": "numerola",
        "GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD": "salasana-123",
    }

    def cached_privately(*arguments):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("NUMEROLA_CACHE", str(private))
            return cached(*arguments)

    def make(target):
        with pytest.MonkeyPatch.context() as patch:
            for name, value in environment.items():
                patch.setenv(name, str(value))
            write_templates(site, version, target)
            # No stand-in may stay in the real cache, where a real export would find it.
            patch.setattr(templates, "find_template", lambda version, name: None)
            patch.setattr(templates, "cached", cached_privately)
            patch.setattr(android_python, "export_cache", lambda: private)
            return export(target, tmp_path_factory.mktemp("builds") / "pelit ä")[0]

    yield make
    server.shutdown()
    server.server_close()


@pytest.fixture(scope="session")
def apk(build):
    return build("android")
