import hashlib
import platform
import sys
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest

from numerola.tools.errors import SetupError
from numerola.tools.setup import official

BUILD = official.build_for(sys.platform, platform.machine())


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()
    with zipfile.ZipFile(folder / BUILD.archive, "w") as archive:
        archive.writestr(BUILD.program, "an engine")
    checksum = hashlib.sha512((folder / BUILD.archive).read_bytes()).hexdigest()
    (folder / "SHA512-SUMS.txt").write_text(f"00  other.zip\n{checksum}  {BUILD.archive}\n")
    return folder


@pytest.fixture
def install(monkeypatch, site, tmp_path):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=site)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        address = f"http://127.0.0.1:{server.server_port}"
        yield partial(official.install, tmp_path / "engine", print, address)
        server.shutdown()


def test_a_verified_release_is_unpacked_with_progress(install, capsys):
    program = install()
    assert program.read_text() == "an engine"
    assert program.stat().st_mode & 0o100
    assert "100 %" in capsys.readouterr().out


def test_a_damaged_download_is_refused_and_removed(install, site, tmp_path):
    (site / BUILD.archive).write_bytes((site / BUILD.archive).read_bytes()[:-1])
    with pytest.raises(SetupError, match="does not match its SHA-512"):
        install()
    assert list((tmp_path / "engine").iterdir()) == []


def test_a_release_without_a_checksum_is_refused(install, site):
    (site / "SHA512-SUMS.txt").write_text("<html>Please log in to this network</html>")
    with pytest.raises(SetupError, match="has no entry"):
        install()


def test_a_failed_download_says_what_to_do(install, site):
    (site / BUILD.archive).unlink()
    with pytest.raises(SetupError, match=r"404.*\nThe first start needs the network"):
        install()


@pytest.mark.parametrize(
    ("system", "machine", "ending"),
    [
        ("linux", "x86_64", "_linux.x86_64.zip"),
        ("linux", "aarch64", "_linux.arm64.zip"),
        ("darwin", "arm64", "_macos.universal.zip"),
        ("win32", "AMD64", "_win64.exe.zip"),
        ("win32", "ARM64", "_windows_arm64.exe.zip"),
    ],
)
def test_each_platform_has_its_archive(system, machine, ending):
    assert official.build_for(system, machine).archive.endswith(ending)


def test_a_platform_without_a_build_is_named():
    with pytest.raises(SetupError, match="linux on riscv64"):
        official.build_for("linux", "riscv64")
