"""Gives freed memory back to the system. With another C library than glibc, it only frees it."""

from __future__ import annotations

import gc
import os
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BLOCK = 96 * 1024
_SPARE = 8 * 1024 * 1024
"""More than a software renderer takes and frees in each frame, or it would fault in anew."""


def return_large_blocks() -> None:
    """Map each large block by itself from now on.

    Left alone, glibc comes to keep blocks of up to 32 MB on its heap, where smaller ones pin them.
    """
    _call("mallopt", _M_MMAP_THRESHOLD, _LARGE_BLOCK)
    _call("mallopt", _M_TRIM_THRESHOLD, _SPARE)


def return_gaps() -> None:
    """Give back the gaps that a freed screen has left in the heap. It takes some milliseconds."""
    _call("malloc_trim", 0)


def tidy() -> None:
    """Collect the garbage now, behind the curtain, and spare what is left from later collections.

    A full collection in the middle of play would stop the game for several frames.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    return_gaps()


def _call(function: str, *arguments: int) -> None:
    with suppress(AttributeError, ImportError, OSError, ValueError):
        if os.confstr("CS_GNU_LIBC_VERSION"):
            import ctypes  # Not every exported Python has it.

            getattr(ctypes.CDLL(None), function)(*map(ctypes.c_long, arguments))
