"""Shares the test files out among xdist's workers, so that none repeats work or waits."""

from xdist.scheduler import LoadFileScheduling

_TOGETHER = ("tests/engine/binding/", "tests/engine/ports/", "tests/numerola/server/")
"""The files in each share a costly session fixture, which every worker would make again."""

_FIRST = (
    # An export holds set-up's lock, which a playthrough waits for and a scenario does not.
    "tests/engine/game/test_scenarios.py",
    "tests/engine/ports/",
    "tests/engine/export/",
    # The long files, so that the run ends on short ones.
    "tests/engine/game/test_playthrough.py",
    "tests/numerola/tools/commands/test_art.py",
    "tests/engine/",
    "tests/numerola/server/",
    "tests/numerola/tools/commands/",
    "tests/numerola/tools/check/",
    "tests/test_",
    "tests/fuzz/",
    "tests/numerola/rules/",
)


def turn_of(test_id):
    return next((n for n, start in enumerate(_FIRST) if test_id.startswith(start)), len(_FIRST))


class Scheduling(LoadFileScheduling):
    """Hands out whole files, or folders, in the order in which they were collected."""

    def __init__(self, config, log):
        config.option.loadscopereorder = False  # It would leave the few long tests to the last.
        super().__init__(config, log)

    def _split_scope(self, nodeid):
        together = (folder for folder in _TOGETHER if nodeid.startswith(folder))
        return next(together, super()._split_scope(nodeid))
