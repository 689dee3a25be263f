"""The Windows and macOS builds, made from stand-in templates. Nothing here runs them."""

import plistlib
import re
import struct

import pytest
from PIL import Image

from numerola.tools.errors import SetupError
from numerola.tools.export import export, templates


def missing_settings(folder):
    settings = dict(line.split("=") for line in (folder / "python.cfg").read_text().splitlines())
    del settings["program"]  # Only a name for CPython to call itself.
    return [key for key, path in settings.items() if not (folder / path).exists()]


@pytest.fixture(scope="module")
def windows(build):
    return build("windows")


@pytest.fixture(scope="module")
def contents(build):
    return build("macos") / "Contents"


def test_the_windows_folder_has_what_the_engine_and_the_loader_look_for(windows):
    assert (windows / "Numerola.pck").read_bytes()[:4] == b"GDPC"
    assert (windows / "libgodot_python.windows.x86_64.dll").is_file()
    assert (windows / "cpython/DLLs/ffi-8.dll").is_file()
    assert (windows / "licences/godot/LICENSE.txt").is_file()
    assert missing_settings(windows) == []


def test_the_windows_program_carries_the_games_name_and_icon(windows):
    program = (windows / "Numerola.exe").read_bytes()
    assert "Numerola".encode("utf-16-le") in program
    assert b"\x89PNG" in program


def test_all_windows_code_is_for_x86_64(windows):
    machines = set()
    for path in windows.rglob("*"):
        if path.suffix in (".exe", ".dll", ".pyd", ".so"):
            code = path.read_bytes()
            machines.add(struct.unpack_from("<4sH", code, *struct.unpack_from("<I", code, 60)))
    assert machines == {(b"PE\0\0", 0x8664)}


def test_the_apps_description_names_its_program_pack_and_icon(contents):
    description = plistlib.loads((contents / "Info.plist").read_bytes())
    name = description["CFBundleExecutable"]
    assert (contents / "MacOS" / name).stat().st_mode & 0o111
    assert (contents / f"Resources/{name}.pck").read_bytes()[:4] == b"GDPC"
    with Image.open(contents / "Resources" / description["CFBundleIconFile"]) as icon:
        assert (icon.format, icon.size) == ("ICNS", (1024, 1024))


def test_frameworks_holds_only_code_and_links_that_lead_to_python(contents):
    files = [path.name for path in (contents / "Frameworks").iterdir() if not path.is_symlink()]
    assert files == ["libgodot_python.macos.arm64.dylib"]
    assert missing_settings(contents / "Frameworks") == []


def test_all_the_apps_code_is_for_apple_silicon_and_finds_its_libraries(contents):
    code = [contents / "MacOS/Numerola", *contents.rglob("*.dylib"), *contents.rglob("*.so")]
    headers = {struct.unpack_from("<II", path.read_bytes()) for path in code}
    assert headers == {(0xFEEDFACF, 0x0100000C)}
    linked = {
        name.decode()
        for path in code
        for name in re.findall(rb"@rpath/([\w.+-]+\.dylib)\0", path.read_bytes())
    }
    assert "libffi.8.dylib" in linked
    assert linked <= {path.name for path in code}


@pytest.mark.parametrize("target", ["windows", "macos"])
def test_a_missing_template_is_named_with_what_to_do(project, target, monkeypatch, tmp_path):
    monkeypatch.setattr(templates, "find_template", lambda version, name: None)
    monkeypatch.setattr(templates, "cached", lambda name, key, make, progress: make(tmp_path))
    monkeypatch.setenv("NUMEROLA_GODOT_URL", (tmp_path / "nowhere").as_uri())
    with pytest.raises(SetupError, match=f"(?s)template {target}.*Manage Export Templates"):
        export(target, tmp_path / "out")
