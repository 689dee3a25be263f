"""What all faults in the project's own files have in common."""


class ProjectFileError(ValueError):
    """A file that a designer edits cannot be used. The message names the file and the cause."""
