# SPDX-License-Identifier: GPL-3.0-or-later
"""The scenes of data/screenshots. build-aux/screenshots runs this."""

import signal
import subprocess
import tempfile
import time
from desktop import FRAME, Program
from pathlib import Path
from support import SOURCE

ANIMATION_SECONDS = 1


def build(program):
    program.find("Diagonal: sum 65, correct")


def take(scene, *arguments):
    path = SOURCE / f"data/screenshots/{scene.__name__}.png"
    with tempfile.TemporaryDirectory() as folder:
        program = Program(Path(folder), *arguments)
        program.resize(860, 640)
        scene(program)
        time.sleep(ANIMATION_SECONDS)
        program.screenshot(path)
        program.stop(signal.SIGTERM)
    subprocess.run(["mogrify", "+repage", "-shave", f"{FRAME}x{FRAME}", "-strip", path], check=True)


if __name__ == "__main__":
    take(build, "5")
