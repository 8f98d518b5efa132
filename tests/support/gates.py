# SPDX-License-Identifier: GPL-3.0-or-later
"""Holds a program's long work where a test wants it. tests/gate/ms-gate.c is the other side."""

import tempfile
from pathlib import Path
from support import BUILD, wait_until

GATED_PROGRAM = BUILD / "tests/gate/magic-square"
GATED_CLI = BUILD / "tests/gate/magic-square-cli"


class Gate:
    """Closed at first. Work waits at it until it opens or the work is cancelled.

    "write"     an export, once its first bytes are in its hidden file
    "complete"  the search for a completion
    "puzzles"   the making of more than one puzzle"""

    def __init__(self, test, name):
        folder = Path(test.enterContext(tempfile.TemporaryDirectory()))
        self.environment = {"MS_GATES": str(folder)}
        self._bar = folder / name
        self._waiting = folder / f"{name}.waiting"
        self.close()

    def close(self):
        self._bar.touch()

    def open(self):
        self._bar.unlink()

    def is_holding(self):
        return self._waiting.exists()

    def wait_until_holding(self):
        wait_until(self.is_holding)
