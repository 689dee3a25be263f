"""Run the linter, the type checker and the tests.

Further arguments go to pytest.
"""

import subprocess
import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

from numerola.services.paths import is_installed, project_root
from numerola.tools.errors import UserError
from numerola.tools.setup import ready
from numerola.tools.setup.steps import report

_CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
}
_SLOW_CHECKS = {
    "mypy": ["-m", "mypy"],
    # It has no __main__, and its script breaks when the checkout moves.
    "import-linter": [
        "-c",
        "from importlinter.cli import lint_imports_command as run; run()",
        "--no-logo",
    ],
}


def configure(parser: ArgumentParser) -> None:
    parser.set_defaults(further=[])


def run(args: Namespace) -> int:
    if is_installed():
        raise UserError("the tests are not installed; in a checkout, run: python3 run.py test")
    for tool in ("ruff", "mypy", "importlinter", "pytest"):
        if find_spec(tool) is None:
            raise ModuleNotFoundError(name=tool)
    # mypy needs the engine's stubs. A project that does not import fails its own tests.
    ready(despite_import_errors=True)
    failed = [name for name, arguments in _CHECKS.items() if not _passes(name, arguments)]
    # These use one core each, so they run beside the tests, and speak after them.
    with ThreadPoolExecutor(1) as pool:
        verdicts = pool.map(_quietly, _SLOW_CHECKS.values())
        if not _passes("pytest", ["-m", "pytest", *args.further]):
            failed.append("pytest")
        for name, (status, output) in zip(_SLOW_CHECKS, verdicts, strict=True):
            report(f"== {name}")
            print(output, end="", flush=True)
            if status:
                failed.append(name)
    report(f"Failed: {', '.join(failed)}" if failed else "Every check passed")
    return 1 if failed else 0


def _passes(name: str, arguments: list[str]) -> bool:
    report(f"== {name}")
    return subprocess.call([sys.executable, *arguments], cwd=project_root()) == 0


def _quietly(arguments: list[str]) -> tuple[int, str]:
    ended = subprocess.run(
        [sys.executable, *arguments],
        cwd=project_root(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    return ended.returncode, ended.stdout
