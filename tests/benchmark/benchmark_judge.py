# SPDX-License-Identifier: GPL-3.0-or-later
"""Marking a class, confined, against a shell loop that only compiles and runs its programs."""

import tempfile
from judging import C
from measuring import Report, median_seconds, run
from pathlib import Path
from support import BUILD, CLI

PUPILS = 30
LOOP = """
for source in "$0"/*.c; do
  gcc -O2 -DONLINE_JUDGE -o "$0/.program" "$source" -lm || exit
  for n in $(seq 1 2 39); do "$0/.program" <<<"$n" || exit; done
done
"""


def main():
    report = Report()
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        # C compiles fastest, so it shows our own cost most.
        for pupil in range(PUPILS):
            Path(folder, f"{pupil}.c").write_text(C.replace("40", str(40 + pupil)))
        ours, loop = median_seconds(
            run(CLI, "test", folder), run("bash", "-c", LOOP, folder), rounds=3
        )
        detail = f"{ours:.2f} s against {loop:.2f} s"
        report.at_most(f"marking {PUPILS} programs", ours / loop, 1.5, detail=detail)
    report.finish()


if __name__ == "__main__":
    main()
