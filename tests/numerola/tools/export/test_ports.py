"""What the macOS and Android exports refuse, before any slow step."""

import zipfile

import pytest

from numerola.tools.errors import SetupError
from numerola.tools.export import android, android_python, macos
from numerola.tools.export.job import Job
from numerola.tools.export.unpacking import postponed

KEY = "GODOT_ANDROID_KEYSTORE_RELEASE"


@pytest.fixture
def environment(monkeypatch, tmp_path):
    for name in ("JAVA_HOME", "ANDROID_HOME", f"{KEY}_PATH", f"{KEY}_USER", f"{KEY}_PASSWORD"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("NUMEROLA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NUMEROLA_PYTHON_URL", tmp_path.as_uri())
    return monkeypatch


def test_every_missing_variable_is_named(environment):
    environment.delenv("ANDROID_HOME")
    environment.setenv(f"{KEY}_PASSWORD", "")
    with pytest.raises(SetupError, match=f"(?s)ANDROID_HOME.*{KEY}_PASSWORD"):
        android.check_environment()


def test_a_keystore_that_is_not_there_is_named(environment, tmp_path):
    environment.setenv(f"{KEY}_PATH", str(tmp_path / "lost.keystore"))
    with pytest.raises(SetupError, match=r"lost\.keystore"):
        android.check_environment()


@pytest.mark.parametrize(
    ("checksum", "complaint"),
    [("", "to the SHA-256 of"), ("abc", "to the SHA-256 of"), ("0" * 64, "does not match")],
)
def test_androids_python_needs_its_true_checksum(environment, tmp_path, checksum, complaint):
    (tmp_path / android_python.RELEASE).mkdir()
    (tmp_path / android_python.RELEASE / android_python.ARCHIVE).write_text("something else")
    environment.setenv(android_python.CHECKSUM_VARIABLE, checksum)
    with pytest.raises(SetupError, match=complaint):
        android_python.obtain(Job(None, tmp_path, print))


def test_a_later_version_has_a_greater_code():
    codes = [android.version_code(version) for version in ("0.1.0", "0.9.12", "0.10.0", "1.0.0")]
    assert codes == [1000, 9012, 10_000, 1_000_000]


def test_autoloads_are_postponed_in_their_order():
    settings = postponed(
        '[application]\nrun/main_scene="res://a.tscn"\n'
        '[autoload]\nZ="*res://z.py"\nB="*res://b.tscn"\n[display]\n'
    )
    assert settings == (
        '[application]\nrun/main_scene="res://unpacker/unpacker.tscn"\n[display]\n\n[unpacker]\n\n'
        'autoloads={"Z": "res://z.py", "B": "res://b.tscn"}\nmain_scene="res://a.tscn"\n'
    )


def test_another_zip_is_not_taken_for_the_macos_template(tmp_path):
    zipfile.ZipFile(tmp_path / "macos.zip", "w").close()
    with pytest.raises(SetupError, match="is not Godot's macOS template"):
        macos.arm64_engine(tmp_path / "macos.zip")
