"""Set-up: everything between an installed Python package and a project that the engine can run."""

from numerola.services.paths import is_installed, project_root
from numerola.tools.errors import SetupError
from numerola.tools.extension import prepare
from numerola.tools.setup.cached_project import cached_project
from numerola.tools.setup.engine import obtain_engine
from numerola.tools.setup.fonts import supply_fonts
from numerola.tools.setup.importing import ImportFailure, import_project
from numerola.tools.setup.installation import Installation
from numerola.tools.setup.steps import Progress, locked, report

__all__ = ["Installation", "ready"]


def ready(progress: Progress = report, *, despite_import_errors: bool = False) -> Installation:
    """Do whatever is missing. With nothing missing, this starts no program and prints nothing."""
    try:
        engine = obtain_engine(progress)
        project = cached_project(progress) if is_installed() else project_root()
        installation = Installation(project, engine)
        if not (project / "project.godot").is_file():
            raise SetupError(f"{project} has no project.godot")
        with locked(installation.state / "lock", progress):
            supply_fonts(project)
            prepare(project, engine, progress)
            try:
                import_project(installation, progress)
            except ImportFailure as failure:
                if not despite_import_errors:
                    raise
                progress(str(failure))
    except OSError as error:
        raise SetupError(f"set-up stopped: {error}") from error
    return installation
