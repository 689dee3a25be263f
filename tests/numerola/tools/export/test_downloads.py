"""Downloads, and what is made of them, against a server on loopback."""

import hashlib
import io
import tarfile
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
import zstandard

from numerola.tools.errors import SetupError
from numerola.tools.export import conda, linux, templates
from numerola.tools.export.downloads import fetch
from numerola.tools.export.job import Job
from numerola.tools.setup import Installation

CONTENT = b"0123456789"
CHECKSUM = hashlib.sha256(CONTENT).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if site.resumes else 0
        site.starts.append(start)
        content = site.files.get(self.path)
        if content is None or start >= len(content):
            self.send_error(404 if content is None else 416)
            return
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        self.wfile.write(content[start:][: site.cut_after])


@pytest.fixture
def site(monkeypatch, tmp_path):
    with HTTPServer(("127.0.0.1", 0), Handler) as site:
        site.files, site.starts, site.resumes, site.cut_after = {"/file": CONTENT}, [], True, None
        site.address = f"http://127.0.0.1:{site.server_port}"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        for variable in ("NUMEROLA_CONDA_URL", "NUMEROLA_GODOT_URL"):
            monkeypatch.setenv(variable, site.address)
        for variable in ("NUMEROLA_CACHE", "XDG_DATA_HOME"):
            monkeypatch.setenv(variable, str(tmp_path))
        Thread(target=site.serve_forever, args=(0.01,)).start()
        yield site
        site.shutdown()


@pytest.fixture
def download(site, tmp_path):
    return lambda: fetch(f"{site.address}/file", tmp_path / "file", CHECKSUM, print).read_bytes()


def test_a_file_is_downloaded_once(download, site):
    assert download() == download() == CONTENT
    assert site.starts == [0]


def test_a_download_that_keeps_breaking_is_finished_by_the_next_run(download, site):
    site.cut_after = 2
    with pytest.raises(SetupError, match="goes on where it stopped"):
        download()
    assert download() == CONTENT
    assert site.starts == [0, 2, 4, 6, 8]


@pytest.mark.parametrize("resumes", [True, False])
@pytest.mark.parametrize("left", [b"012", b"xyz", CONTENT, CONTENT * 2])
@pytest.mark.parametrize("name", ["file", "file.part"])
def test_whatever_an_earlier_run_left_the_result_is_right(
    download, site, tmp_path, name, left, resumes
):
    site.resumes = resumes
    (tmp_path / name).write_bytes(left)
    assert download() == CONTENT


def test_a_file_that_fails_its_checksum_is_not_kept(download, site, tmp_path):
    site.files["/file"] = b"<html>Please log in to this network</html>"
    with pytest.raises(SetupError, match="does not match its checksum"):
        download()
    assert list(tmp_path.glob("file*")) == []


def test_a_missing_file_is_asked_for_once(download, site):
    site.files.clear()
    with pytest.raises(SetupError, match="404"):
        download()
    assert site.starts == [0]


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(*names):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        for name in names:
            archive.addfile(tarfile.TarInfo(name))
    return zstandard.compress(buffer.getvalue())


def test_a_pinned_package_is_unpacked_with_its_licence(site, monkeypatch, tmp_path):
    info = tarred("info/index.json", "info/licenses/LICENSE")
    package = zipped({"pkg-a.tar.zst": tarred("lib/libz.so"), "info-a.tar.zst": info})
    site.files["/linux-64/lib-z-1.0-h1.conda"] = package
    monkeypatch.setattr(conda, "LOCK", tmp_path / "cpython.lock")
    conda.LOCK.write_text(f"linux-64 lib-z-1.0-h1.conda {hashlib.sha256(package).hexdigest()}\n")
    prefix = conda.prefix("linux-64", print)
    files = {path.relative_to(prefix).as_posix() for path in prefix.rglob("*") if path.is_file()}
    assert files == {"lib/libz.so", "licences/lib-z/LICENSE"}


@pytest.fixture
def job(tmp_path):
    engine = tmp_path / "engine"
    engine.write_text("#!/bin/sh\necho 4.6.3.stable.official.abc\n")
    engine.chmod(0o755)
    return Job(Installation(tmp_path, engine), tmp_path, print)


def test_the_template_for_the_engines_version_is_downloaded(site, job):
    name = "Godot_v4.6.3-stable_export_templates.tpz"
    archive = site.files[f"/4.6.3-stable/{name}"] = zipped({"templates/macos.zip": "downloaded"})
    sums = f"{hashlib.sha512(archive).hexdigest()}  {name}\n"
    site.files["/4.6.3-stable/SHA512-SUMS.txt"] = sums.encode()
    assert templates.obtain_template(job, "macos.zip").read_text() == "downloaded"
    assert templates.find_template("4.6.3.stable", "macos.zip")


def test_the_editors_own_template_is_used_without_a_download(site, job, tmp_path):
    folder = tmp_path / "godot/export_templates/4.6.3.stable"
    folder.mkdir(parents=True)
    (folder / linux.TEMPLATE).write_text("official")
    linux.stage_engine(job, tmp_path / "program", tmp_path / "licences")
    assert (tmp_path / "program").read_text() == "official"
    assert site.starts == []


def test_without_a_template_the_message_says_where_to_put_one(site, job):
    with pytest.raises(SetupError, match=r"put that file in .*export_templates/4\.6\.3\.stable"):
        templates.obtain_template(job, "macos.zip")
