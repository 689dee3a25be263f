"""Makes a project's Python extension ready to load: the loader, its config, the index, stubs."""

import hashlib
import sys
from collections.abc import Callable
from pathlib import Path

from numerola.tools.extension.files import write_if_changed
from numerola.tools.extension.interpreter import loader_config
from numerola.tools.extension.loader import Target, build_loader, host_target

_EXTENSION = "res://addons/python/python.gdextension"


def prepare(project: Path, engine: Path, progress: Callable[[str], None]) -> None:
    """Points the project at this interpreter, and builds what is missing or out of date.

    Every file is replaced in one step and the stamp is written last, so an interrupted run is
    finished by the next.
    """
    folder = project / "addons" / "python" / "bin"
    target = host_target()
    write_if_changed(folder / "python.cfg", loader_config().encode())
    write_if_changed(folder / ".gdignore", b"")
    _list_extension(project)

    loader, index = folder / target.file_name, folder / "api.marshal"
    stubs, stamp = project / "python" / "godot" / "classes.pyi", folder / "stamp"
    fingerprint = _fingerprint(project, engine, target)
    built = all(path.is_file() for path in (loader, index, stubs, stamp))
    if built and stamp.read_text() == fingerprint:
        return

    # Imported late, to keep the run that has nothing to do quick.
    from numerola.tools.extension.api import dump_api
    from numerola.tools.extension.index import make_index
    from numerola.tools.extension.stubs import make_stubs

    stamp.unlink(missing_ok=True)
    progress("Reading the engine's API")
    api, header = dump_api(engine)
    write_if_changed(index, make_index(api))
    write_if_changed(stubs, make_stubs(api).encode())
    progress("Building the Python loader")
    write_if_changed(loader, build_loader(folder.parent / "src", header, target))
    write_if_changed(stamp, fingerprint.encode())


def _list_extension(project: Path) -> None:
    """The first import crashes on exit if it has to discover the extension by itself."""
    path = project / ".godot" / "extension_list.cfg"
    listed = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    if _EXTENSION not in listed:
        write_if_changed(path, "".join(f"{line}\n" for line in [*listed, _EXTENSION]).encode())


def _fingerprint(project: Path, engine: Path, target: Target) -> str:
    status = engine.stat()
    facts = (engine.resolve(), status.st_size, status.st_mtime_ns, target, sys.version_info[:2])
    digest = hashlib.sha256(repr(facts).encode())
    sources = sorted((project / "addons" / "python" / "src").glob("*.[ch]"))
    for path in [*sources, *sorted(Path(__file__).parent.glob("*.py"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()
