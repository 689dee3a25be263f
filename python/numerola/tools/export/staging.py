"""The steps that all targets share: the pack, the game's real files, the loader and licences."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from numerola.services.launch import Launch
from numerola.services.text import languages, load_translator
from numerola.tools.errors import SetupError
from numerola.tools.export.job import Job, cached
from numerola.tools.export.runtime import Runtime, assemble, compile_bytecode
from numerola.tools.extension import loader
from numerola.tools.extension.api import dump_api
from numerola.tools.setup.installation import editor_environment
from numerola.tools.setup.runner import run_engine
from numerola.tools.setup.steps import digest, locked

ICON = "assets/art/icon.png"

# CPython cannot read the pack, so what Python opens ships as real files, laid out as here.
_REAL_FILES = ("python", "assets/content", "locale")
_NOT_SHIPPED = shutil.ignore_patterns(
    ".*", "__pycache__", "*.uid", "*.import", "*.pyi", "*.pot", "py.typed", "__main__.py"
)
_DEVELOPERS_PACKAGES = ("tools", "server")
_TIME_LIMIT = 900


def preset_name(project: Path, platform: str) -> str:
    """Find a preset by Godot's name for its platform, such as `Windows Desktop`."""
    presets = (project / "export_presets.cfg").read_text(encoding="utf-8")
    if found := re.search(rf'^name="(.*)"\nplatform="{re.escape(platform)}"$', presets, re.M):
        return found[1]
    raise SetupError(f"export_presets.cfg has no preset for {platform}.")


def write_pack(job: Job, platform: str, pack: Path) -> None:
    """Have Godot pack the scenes and assets. That needs no template."""
    job.progress("Packing the scenes and assets")
    installation, preset = job.installation, preset_name(job.project, platform)
    private = editor_environment(installation.state / "editor")
    pack.parent.mkdir(parents=True, exist_ok=True)
    command = installation.command("--headless", "--export-pack", preset, str(pack))
    with locked(installation.state / "lock", job.progress):
        problems = run_engine(command, time_limit=_TIME_LIMIT, env=private, echo=False).problems
    if problems or not pack.is_file():
        raise SetupError("\n  ".join(["Godot could not pack the project:", *problems]))


def stage_game(job: Job, root: Path) -> None:
    """Copy the game's Python, content and catalogues. `root` is the build's `project_root()`."""
    job.progress("Copying the game's Python, content and catalogues")

    def left_out(folder: str, names: list[str]) -> set[str]:
        is_top = Path(folder) == job.project / "python/numerola"
        return _NOT_SHIPPED(folder, names).union(_DEVELOPERS_PACKAGES if is_top else ())

    for name in _REAL_FILES:
        shutil.copytree(job.project / name, root / name, ignore=left_out)
    compile_bytecode(root / "python", job.progress)
    for language in languages(root / "locale"):  # A player's folder may be read-only.
        load_translator(language.code, root / "locale")


def stage_runtime(job: Job, runtime: Runtime, home: Path, licences: Path) -> None:
    """Copy CPython with the packages to `home`, and their licences to `licences`."""
    assembled = assemble(job, runtime)
    shutil.copytree(assembled, home, ignore=shutil.ignore_patterns("licences"))
    shutil.copytree(assembled / "licences", licences, dirs_exist_ok=True)


def loader_settings(runtime: Runtime, home: str, root: str) -> dict[str, str]:
    """What python.cfg says. `home` and `root` are relative to the loader's folder."""
    return {
        "library": f"{home}/{runtime.library}",
        "home": home,
        "program": f"{home}/python",
        "landmark": f"{home}/{runtime.standard_library}/os.py",
        "scripts": f"{root}/python".removeprefix("./"),
        "path": f"{home}/{runtime.site_packages}",
    }


def stage_loader(
    job: Job, target: loader.Target, folder: Path, settings: Mapping[str, str]
) -> None:
    """Put the loader, and the two files that it reads, in a folder where Godot looks for it."""
    addon = job.project / "addons/python"

    def make(draft: Path) -> None:
        job.progress(f"Building the Python loader for {target.system}")
        _, header = dump_api(job.installation.engine)
        (draft / target.file_name).write_bytes(loader.build_loader(addon / "src", header, target))

    built = addon / "bin"
    if target != loader.host_target():
        key = digest((addon / "bin/stamp").read_text())
        built = cached(f"loader-{target.system}-{target.processor}", key, make, job.progress)
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(built / target.file_name, folder)
    shutil.copy(addon / "bin/api.marshal", folder)
    lines = "".join(f"{key}={value}\n" for key, value in settings.items())
    (folder / "python.cfg").write_bytes(lines.encode())


def stage_licences(job: Job, folder: Path) -> None:
    """Add the licences of the engine and the fonts, and the game's own if it has one."""
    job.progress("Collecting the licences")
    (folder / "fonts").mkdir(parents=True, exist_ok=True)
    for path in (job.project / "assets/fonts").glob("*LICENSE*"):
        shutil.copy(path, folder / "fonts")
    for path in job.project.glob("LICENSE*"):
        shutil.copy(path, folder)
    # Only the running engine has the texts of its own licence and of its parts' licences.
    notice = folder / "godot/LICENSE.txt"
    notice.parent.mkdir(exist_ok=True)
    launch = Launch(bot="licences", data_dir=notice.parent)
    command = job.installation.command("--headless", "--quit-after", "600", launch=launch)
    problems = run_engine(command, time_limit=_TIME_LIMIT, echo=False).problems
    if problems or not notice.is_file():
        raise SetupError("\n  ".join(["Godot did not list its licences:", *problems]))
