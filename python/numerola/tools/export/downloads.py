"""Downloads that are verified by checksum, and that go on from where they were cut off."""

import hashlib
from http import HTTPStatus
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from numerola.tools.errors import SetupError
from numerola.tools.setup.steps import Meter, Progress, locked

_TRIES = 4
_TIMEOUT = 120
_WORTH_A_METER = 50_000_000
_ADVICE = "Check the connection, and run this again: the download goes on where it stopped."


def fetch(
    address: str, target: Path, checksum: str, progress: Progress, algorithm: str = "sha256"
) -> Path:
    """Return `target`, which exists only once it has matched the checksum."""
    part = target.with_name(f"{target.name}.part")
    with locked(target.parent / "lock", progress):
        if _matches(target, checksum, algorithm):
            return target
        target.unlink(missing_ok=True)
        progress(f"Downloading {target.name}")
        # What an earlier run left may be damaged, so it does not get the last word.
        for _ in range(1 + part.exists()):
            _complete(address, part, progress)
            if _matches(part, checksum, algorithm):
                return part.replace(target)
            part.unlink()
    raise SetupError(f"{address} does not match its checksum, and was thrown away.")


def fetch_text(address: str) -> str:
    """Read a small file, such as a list of checksums."""
    try:
        with urlopen(address, timeout=_TIMEOUT) as response:
            return str(response.read().decode(errors="replace"))
    except (OSError, HTTPException, ValueError) as error:
        raise SetupError(f"{address} could not be downloaded: {error}") from error


def _matches(path: Path, checksum: str, algorithm: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest() == checksum


def _complete(address: str, part: Path, progress: Progress) -> None:
    for tries_left in reversed(range(_TRIES)):
        try:
            _append(address, part, progress)
        except (OSError, HTTPException, ValueError) as error:
            refused = isinstance(error, HTTPError) and error.code < 500
            if refused or not tries_left:
                raise SetupError(
                    f"{address} could not be downloaded: {error}\n{_ADVICE}"
                ) from error
        else:
            return


def _append(address: str, part: Path, progress: Progress) -> None:
    have = part.stat().st_size if part.exists() else 0
    headers = {"User-Agent": "numerola"} | ({"Range": f"bytes={have}-"} if have else {})
    try:
        response = urlopen(Request(address, headers=headers), timeout=_TIMEOUT)
    except HTTPError as error:
        error.close()
        if have and error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # There is no more of it.
        raise
    resumed = response.status == HTTPStatus.PARTIAL_CONTENT
    with response, part.open("ab" if resumed else "wb") as file:
        size, meter = file.tell() + int(response.headers["Content-Length"] or 0), Meter(progress)
        while chunk := response.read(1 << 18):
            file.write(chunk)
            if size > _WORTH_A_METER:
                meter.reach(file.tell() / size)
        if file.tell() < size:
            raise IncompleteRead(b"", size - file.tell())
