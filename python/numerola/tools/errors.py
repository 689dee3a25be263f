"""Failures that the person at the command line can put right."""


class UserError(Exception):
    """A short message that names the cause. It ends a command with status 2 and no traceback."""


class SetupError(UserError):
    """The machine lacks something that the game needs. The message says how to get it."""
