"""Print a map's layers as text, or paint such a text back into the map."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from numerola.services.scene_files import SceneFile, SceneFileError, read_scene_file
from numerola.tools.draft.layers import apply_draft, take_draft
from numerola.tools.draft.notation import DraftError, format_draft, parse_draft
from numerola.tools.errors import UserError


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    show = actions.add_parser("show", help="print layers as text")
    show.add_argument("scene", type=Path, metavar="SCENE")
    show.add_argument("layers", nargs="*", metavar="LAYER", default=[], help="all by default")
    apply = actions.add_parser("apply", help="repaint the layers that a text holds")
    apply.add_argument("scene", type=Path, metavar="SCENE")
    apply.add_argument("text", type=Path, metavar="FILE")


def run(args: Namespace) -> int:
    try:
        scene = read_scene_file(args.scene)
        if args.action == "show":
            print(format_draft(take_draft(scene, args.layers)), end="")
        else:
            _apply(scene, args.text)
    except SceneFileError as error:
        raise UserError(str(error)) from error
    return 0


def _apply(scene: SceneFile, file: Path) -> None:
    try:
        draft = parse_draft(file.read_text(encoding="utf-8-sig"))
        if not draft:
            raise DraftError("there is no `[Layer] at x,y` heading")
        text = apply_draft(scene, draft)
        # Swap the finished file in, so that an interruption cannot leave half a map.
        pending = scene.path.with_name(f".{scene.path.name}.new")
        pending.write_bytes(text.encode("utf-8"))
        pending.replace(scene.path)
    except DraftError as error:
        raise UserError(f"{file}: {error}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{file}: not UTF-8 text") from error
    except OSError as error:
        raise UserError(f"{error.filename}: {error.strerror}") from error
