"""Lets `python -m numerola` stand in for the `numerola` command."""

import sys

from numerola.tools.cli import main

if __name__ == "__main__":
    sys.exit(main())
