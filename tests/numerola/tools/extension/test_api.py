import sys
from pathlib import Path

import pytest

from numerola.tools.errors import SetupError
from numerola.tools.extension.api import dump_api


def test_a_program_that_describes_no_api_is_refused():
    with pytest.raises(SetupError, match="editor build"):
        dump_api(Path(sys.executable))
