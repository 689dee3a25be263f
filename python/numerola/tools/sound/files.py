"""Writes sounds in the formats that the game loads. The same sound gives the same bytes."""

from __future__ import annotations

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped, unused-ignore]

from numerola.tools.sound.samples import RATE, Samples

_COMPRESSION = 0.8
_MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

# The layout of an Ogg page's header (RFC 3533, section 6).
_SERIAL = slice(14, 18)
_CHECKSUM = slice(22, 26)
_HEADER_SIZE = 27


def write_wav(path: Path, mono: Samples) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        soundfile.write(file, np.round(mono * 32_767).astype(np.int16), RATE, format="WAV")


def write_ogg(path: Path, stereo: Samples) -> None:
    stream = io.BytesIO()
    with soundfile.SoundFile(
        stream, "w", RATE, 2, format="OGG", subtype="VORBIS", compression_level=_COMPRESSION
    ) as encoder:
        # A second at a time, because the encoder copies all that it is given onto the stack.
        for start in range(0, len(stereo), RATE):
            encoder.write(stereo[start : start + RATE])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_fixed_serial(stream.getvalue()))


def _with_fixed_serial(ogg: bytes) -> bytes:
    """Replace the stream's random serial number, which would make every run a change in git."""
    result = bytearray()
    while (start := len(result)) < len(ogg):
        body = start + _HEADER_SIZE + ogg[start + _HEADER_SIZE - 1]
        page = bytearray(ogg[start : body + sum(ogg[start + _HEADER_SIZE : body])])
        page[_SERIAL] = b"Nume"
        page[_CHECKSUM] = bytes(4)
        page[_CHECKSUM] = _checksum(bytes(page))
        result += page
    return bytes(result)


def _checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and neither end inverted."""
    mirrored = zlib.crc32(page.translate(_MIRRORED_BYTES), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(_MIRRORED_BYTES)
