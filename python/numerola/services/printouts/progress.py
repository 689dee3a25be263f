"""The progress file that a pupil hands in: a name and the learner model's records."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from numerola.rules.journey.profile import Profile
from numerola.rules.learning import TopicRecord
from numerola.rules.text import Message, Value, msg
from numerola.services.content import Content
from numerola.services.printouts.disk import is_folder, write_files
from numerola.services.printouts.errors import PrintoutError
from numerola.services.saves.codec import decode, encode
from numerola.services.saves.errors import DamagedError
from numerola.services.saves.names import clean_name
from numerola.services.saves.plain_text import plain_line

FORMAT = 1
"""Raise it when `TopicRecord` gains a field, so that an older game asks for an update instead of
calling the file damaged. The tests' `progress_format_1.json` must always stay readable."""
_KIND = "numerola-progress"
_MOST_BYTES = 2_000_000
_LONGEST_SLIP = 2000
_REPORTED = ("known", "level", "right", "hinted", "wrong", "slips", "seen")
_NO_CONTENT = Content({}, {}, {}, {}, {}, {})

_UNOPENED = msg("{file} cannot be opened ({cause}).")
_FOREIGN = msg("{file} is not a Numerola progress file.")
_SAVE = msg("{file} is a saved game. Ask the pupil to export a progress file from the game.")
_DAMAGED = msg("{file} is damaged ({cause}). Ask the pupil to export it again.")
_TOO_NEW = msg("{file} comes from a newer Numerola. Update the game to read it.")


@dataclass(frozen=True)
class PupilProgress:
    name: str
    player: str
    """A random tag that tells two players of one name apart."""
    exported: str
    """The day, as in `2026-09-01`."""
    topics: Mapping[str, TopicRecord]

    @property
    def day(self) -> date:
        return date.fromisoformat(self.exported)

    @property
    def answers(self) -> int:
        return sum(record.answers for record in self.topics.values())


def export_progress(profile: Profile, today: int, out: Path) -> Path:
    """Write to the file `out`, or under the pupil's name if it is a folder.

    `today` is a `date.toordinal()`. Raise `PrintoutError`.
    """
    player = hashlib.sha256(f"player {profile.seed}".encode()).hexdigest()[:8]
    day = date.fromordinal(today).isoformat()
    if is_folder(out) or not out.suffix:
        words = "-".join(re.findall(r"\w+", profile.name))
        out /= f"numerola-{words}-{day}-{player[:4]}.json"
    progress = PupilProgress(profile.name, player, day, profile.knowledge)
    stored = {"kind": _KIND, "format": FORMAT, **encode(progress)}
    write_files({out: json.dumps(stored, indent=1) + "\n"})
    return out


def read_progress(path: Path) -> PupilProgress:
    """Raise `PrintoutError`, with one fault that names the file."""

    def refusal(fault: Message, cause: Value = "") -> PrintoutError:
        return PrintoutError(replace(fault, values=(("file", str(path)), ("cause", cause))))

    try:
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise refusal(_UNOPENED, error.strerror or "") from None
    if len(raw) > _MOST_BYTES:
        raise refusal(_FOREIGN)
    try:
        stored = json.loads(raw, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        ours = not raw or _KIND.encode() in raw.replace(b"\0", b"")
        line = msg("line {line}", line=getattr(error, "lineno", 1))
        raise refusal(_DAMAGED if ours else _FOREIGN, line) from None
    if not isinstance(stored, dict):
        raise refusal(_FOREIGN)
    if stored.pop("kind", None) != _KIND:
        raise refusal(_SAVE if "profile" in stored else _FOREIGN)
    version = stored.pop("format", None)
    if isinstance(version, int | float) and version > FORMAT:
        raise refusal(_TOO_NEW)
    try:
        if version != FORMAT:
            raise DamagedError(f"expected {FORMAT}", ("format",))
        progress = decode(stored, PupilProgress, _NO_CONTENT)
        _check_complete(stored["topics"])
        return _checked(progress)
    except (DamagedError, RecursionError) as error:
        field = ".".join(map(str, getattr(error, "trail", ["topics"])))
        raise refusal(_DAMAGED, msg("the field {field}", field=plain_line(field)[:80])) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return dict(pairs)


def _check_complete(records: Mapping[str, Mapping[str, object]]) -> None:
    """A record's defaults suit a new topic. In a report they would pass for the pupil's work."""
    for topic, record in records.items():
        for field in _REPORTED:
            if field not in record:
                raise DamagedError("the field is missing", ("topics", topic, field))


def _checked(progress: PupilProgress) -> PupilProgress:
    name = clean_name(progress.name)
    if not name:
        raise DamagedError("it is empty", ("name",))
    try:
        day = progress.day
    except ValueError:
        raise DamagedError("expected a day such as 2026-09-01", ("exported",)) from None
    for topic, record in progress.topics.items():
        if not record.sound:
            raise DamagedError("a number is out of range", ("topics", topic))
        if any(_length(slip.example) > _LONGEST_SLIP for slip in record.slips.values()):
            raise DamagedError("a slip is too long", ("topics", topic))
    tried = {topic: record for topic, record in progress.topics.items() if record.answers}
    return PupilProgress(name, progress.player, day.isoformat(), tried)


def _length(message: Message) -> int:
    """Estimate the printed length, which repeated placeholders in nested messages multiply."""
    template = message.id + (message.plural or "")
    return len(template) + sum(
        template.count(f"{{{name}}}")
        * (_length(value) if isinstance(value, Message) else len(str(value)))
        for name, value in message.values
    )
