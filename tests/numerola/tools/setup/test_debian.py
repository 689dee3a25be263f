import platform
import subprocess

import pytest

from numerola.tools.errors import SetupError
from numerola.tools.setup import debian


@pytest.fixture
def machine(monkeypatch, tmp_path, require_program):
    """The apt settings of a made-up machine that has never run `apt-get update`."""
    require_program("apt-get", "apt")
    root = tmp_path / "machine"
    for folder in ("etc/apt/apt.conf.d", "etc/apt/sources.list.d", "var/lib/apt/lists"):
        (root / folder).mkdir(parents=True)
    (root / "status").touch()
    (root / "apt.conf").write_text(f'Dir "{root}/"; Dir::State::status "{root}/status";\n')
    monkeypatch.setenv("APT_CONFIG", str(root / "apt.conf"))
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"VERSION_CODENAME": "trixie"})
    return root / "etc/apt"


def test_the_mirror_comes_from_the_source_files_before_any_update(machine):
    (machine / "sources.list").write_text("deb file:/vendor trixie main\n")
    (machine / "sources.list.d/debian.sources").write_text(
        "Types: deb\nURIs: file:/mirror\nSuites: trixie trixie-updates\nComponents: main\n"
    )
    assert debian.mirror() == "file:/mirror/"


def test_a_machine_without_a_mirror_is_told_so(machine):
    (machine / "sources.list").write_text("deb file:/vendor nodistro main\n")
    with pytest.raises(SetupError, match="name no Debian mirror"):
        debian.mirror()


def test_private_apt_runs_none_of_the_machines_hooks_and_leaves_its_state_alone(machine, tmp_path):
    (machine / "apt.conf.d/hook").write_text(
        f'APT::Update::Post-Invoke {{ "touch {tmp_path}/hooked"; }};\n'
    )
    (tmp_path / "repository").mkdir()
    (tmp_path / "repository/Packages").write_text("Package: godot\nVersion: 1\nArchitecture: all\n")
    before = sorted((tmp_path / "machine").rglob("*"))
    apt = debian.private_apt(tmp_path / "a b", f"deb [trusted=yes] file:{tmp_path}/repository ./")
    subprocess.run([*apt, "update"], check=True)
    assert list((tmp_path / "a b/lists").glob("*Packages*"))
    assert not (tmp_path / "hooked").exists()
    assert sorted((tmp_path / "machine").rglob("*")) == before


def test_a_mirror_out_of_reach_says_what_to_do(machine, tmp_path):
    (machine / "sources.list").write_text(f"deb file:{tmp_path}/gone trixie main\n")
    with pytest.raises(SetupError, match=r"(?s)apt-get failed.*needs the network"):
        debian.install(tmp_path / "engine", print)
