import pytest

from numerola.services.saves.envelope import unwrap
from numerola.services.saves.errors import DamagedError


@pytest.mark.parametrize("version", ["Infinity", "NaN", "1.5", "0", "-1", '"1"', "true"])
def test_a_format_that_no_version_writes_is_damage_and_not_a_newer_save(version):
    with pytest.raises(DamagedError, match="number of a save format"):
        unwrap(f'{{"format": {version}, "profile": {{}}}}'.encode())
