"""Runs the rules' tests in the Windows build's own loader and Python, under Wine.

The suite does not collect this file: name it to pytest. host.c stands in for the engine, and so
the few lines of HOOKS stand in for the package `godot`.
"""

import os
import shutil
import subprocess
import sys

from numerola.tools.export import conda

TOOLS = ("pytest", "hypothesis", "sympy", "colorama")
HOOKS = """
import os, sys

def report(*error):
    print("failed:", *error, flush=True)

def start():
    sys.modules["_wmi"] = None  # Wine 8 lacks a function that it calls.
    import babel, numpy, pytest, yaml
    print(sys.platform, sys.version, numpy.__file__, yaml.__file__, babel.__file__)
    options = ["-q", "-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys"]
    status = pytest.main([*options, "--import-mode=importlib", "tests/numerola/rules"])
    sys.stdout.flush()
    os._exit(status)
"""


def install_tools(folder, project):
    command = [sys.executable, "-m", "pip", "install", "-q", "--only-binary=:all:", "--target"]
    command += [folder, "--platform=win_amd64", "--python-version", conda.PYTHON_VERSION]
    subprocess.run([*command, "-c", project / "requirements-dev.lock", *TOOLS], check=True)
    shutil.copytree(conda.prefix("win-64", print) / "Lib/unittest", folder / "unittest")


def test_the_rules_pass_in_the_windows_build(build, project, require_program, tmp_path):
    wine, top = require_program("wine", "wine"), build("windows")
    install_tools(top / "tools", project.project)
    shutil.copytree(project.project / "tests", top / "tests")
    with (top / "python.cfg").open("a") as config:
        config.write("path=tools\npath=tests/support\n")
    (top / "python/godot/__init__.py").write_text("")
    (top / "python/godot/_hooks.py").write_text(HOOKS)
    # Windows has this library itself. Wine's version of it lacks functions that numpy calls.
    shutil.copy(conda.prefix("win-64", print) / "ucrtbase.dll", top)
    settings = {"WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=", "WINEDEBUG": "-all"}
    settings |= {"WINEPREFIX": str(tmp_path / "wine"), "LC_ALL": "C.UTF-8"}
    result = subprocess.run(
        [wine, "Numerola.exe", "libgodot_python.windows.x86_64.dll"],
        cwd=top,
        env=os.environ | settings,
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=3600,
    )
    print(result.stdout, result.stderr)
    assert result.returncode == 0
    assert "win32 3.13" in result.stdout
    assert " passed" in result.stdout
