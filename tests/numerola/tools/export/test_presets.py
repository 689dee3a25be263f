import pytest

from numerola.services.paths import project_root
from numerola.tools.export.staging import preset_name


@pytest.mark.parametrize(
    ("platform", "target"),
    [
        ("Linux", "linux"),
        ("Windows Desktop", "windows"),
        ("macOS", "macos"),
        ("Android", "android"),
    ],
)
def test_the_editors_dialog_names_the_command_to_run(platform, target):
    assert f"python3 run.py export {target}" in preset_name(project_root(), platform)
