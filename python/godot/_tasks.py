"""Runs coroutines. A task advances inside the signal that it waits for; there is no event loop."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Generator
from types import CoroutineType
from typing import Any, Generic, TypeVar

from godot import _native
from godot._errors import report

T = TypeVar("T")

_pending: dict[Task[Any], None] = {}  # In order of starting.


class Wait:
    """What a coroutine yields to its task: something that will call back once."""

    def begin(self, resume: Callable[[object], None]) -> None:
        raise NotImplementedError

    def abandon(self) -> None:
        raise NotImplementedError

    @property
    def hopeless(self) -> bool:
        """Whether the call can no longer come."""
        raise NotImplementedError


class Task(Generic[T]):
    """A running coroutine. Awaiting it gives its result."""

    def __init__(self, coroutine: Coroutine[Any, Any, T], owner: object) -> None:
        self._coroutine, self._owner = coroutine, owner
        self._wait: Wait | None = None
        self._running = self._cancelled = self._handed_on = False
        self._outcome: tuple[T] | BaseException | None = None
        self._awaiters: list[Callable[[object], None]] = []
        _pending[self] = None

    @property
    def done(self) -> bool:
        """Whether it has returned, failed, been cancelled, or lost what it depended on."""
        return self not in _pending or self._doomed

    def cancel(self) -> None:
        """Stops it at its current await. Its finally blocks run, and its awaiters stop too."""
        if self not in _pending:
            return
        self._cancelled = True
        if self._running:
            return  # It stops when it next awaits.
        del _pending[self]
        if self._wait:
            self._wait.abandon()
        self._wait = self._owner = None
        try:
            self._coroutine.close()
        except _native.FreedObjectError:
            pass  # A finally block tidied a node that is already gone.
        except BaseException as error:
            report(error)
        self._wake_awaiters()

    def __await__(self) -> Generator[Any, Any, T]:
        if self._outcome is None:
            yield _TaskWait(self)
        if isinstance(self._outcome, tuple):
            return self._outcome[0]
        assert self._outcome is not None
        self._handed_on = True  # The awaiter now handles the exception, or reports it.
        raise self._outcome

    @property
    def _doomed(self) -> bool:
        orphaned = self._owner is not None and not _native.is_alive(self._owner)
        return self._cancelled or orphaned or (self._wait is not None and self._wait.hopeless)

    def _resume(self, value: object) -> None:
        if self not in _pending:
            return
        if self._doomed:
            self.cancel()
            return
        self._wait, self._running = None, True
        try:
            wait = self._coroutine.send(value)
            while not isinstance(wait, Wait):
                problem = "only signals, tasks and coroutines can be awaited here; asyncio cannot"
                wait = self._coroutine.throw(TypeError(problem))
        except StopIteration as stop:
            self._finish((stop.value,))
        except BaseException as error:
            self._finish(error)
        else:
            self._wait, self._running = wait, False
            if self._doomed:
                self.cancel()
            else:
                wait.begin(self._resume)

    def _finish(self, outcome: tuple[T] | BaseException) -> None:
        del _pending[self]
        self._outcome, self._owner = outcome, None
        self._wake_awaiters()
        if isinstance(outcome, BaseException) and not self._handed_on:
            report(outcome)

    def _wake_awaiters(self) -> None:
        while self._awaiters:
            self._awaiters.pop(0)(None)


class _TaskWait(Wait):
    def __init__(self, task: Task[Any]) -> None:
        self._task = task
        self._resume: Callable[[object], None] | None = None

    def begin(self, resume: Callable[[object], None]) -> None:
        self._resume = resume
        self._task._awaiters.append(resume)

    def abandon(self) -> None:
        if self._resume in self._task._awaiters:
            self._task._awaiters.remove(self._resume)

    @property
    def hopeless(self) -> bool:
        return self._task not in _pending and self._task._outcome is None


def spawn(coroutine: Coroutine[Any, Any, T], owner: _native.Handle | None = None) -> Task[T]:
    """Runs a coroutine up to its first await, and from there on until its owner is freed.

    The owner of a node's own async method is that node, unless another is given.
    """
    if not isinstance(coroutine, CoroutineType):
        raise TypeError(f"spawn needs a call of an async function, not {coroutine!r}")
    if owner is None and coroutine.cr_frame:
        candidate = coroutine.cr_frame.f_locals.get("self")
        owner = candidate if isinstance(candidate, _native.Handle) else None
    elif not isinstance(owner, _native.Handle | None):
        coroutine.close()
        raise TypeError(f"a task's owner must be an engine object, not {owner!r}")
    task = Task(coroutine, owner)
    task._resume(None)
    return task


def close_doomed() -> None:
    """Called once a frame: a safer moment to run finally blocks than inside a destructor."""
    for task in [task for task in _pending if task._doomed]:
        task.cancel()


def close_all() -> None:
    for task in list(_pending):
        task.cancel()
