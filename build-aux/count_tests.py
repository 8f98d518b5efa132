# SPDX-License-Identifier: GPL-3.0-or-later
"""Count the test cases in Meson's JSON logs. Meson itself counts only the programs."""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def count_tap(output: str) -> Counter[str]:
    """Read what GLib's test framework prints."""
    counts: Counter[str] = Counter()
    for line in re.findall(r"^(?:not )?ok \d+.*", output, re.MULTILINE):
        if "# SKIP" in line:
            counts["skipped"] += 1
        else:
            counts["passed" if line.startswith("ok") else "failed"] += 1
    return counts


def count_unittest(output: str) -> Counter[str]:
    """Read the closing lines of Python's unittest."""
    counts: Counter[str] = Counter()
    for total, verdict in re.findall(r"^Ran (\d+) tests? in .*\n\n(.*)", output, re.MULTILINE):
        figures = {name: int(figure) for name, figure in re.findall(r"(\w+)=(\d+)", verdict)}
        failed = figures.get("failures", 0) + figures.get("errors", 0)
        skipped = figures.get("skipped", 0)
        counts.update(passed=max(int(total) - failed - skipped, 0), failed=failed, skipped=skipped)
    return counts


def count_program(result: str, output: str) -> Counter[str]:
    """A program that lists no cases is one case, and a crash is at least one failure."""
    counts = count_tap(output) + count_unittest(output)
    if result not in ("OK", "SKIP", "EXPECTEDFAIL"):
        counts["failed"] = max(counts["failed"], 1)
    elif not counts:
        counts["skipped" if result == "SKIP" else "passed"] = 1
    return counts


def main() -> None:
    counts: Counter[str] = Counter()
    for log in filter(Path.exists, map(Path, sys.argv[1:])):
        with log.open(encoding="utf-8") as lines:
            for entry in map(json.loads, lines):
                output = f"{entry.get('stdout', '')}\n{entry.get('stderr', '')}"
                counts += count_program(entry["result"], output)

    if counts["skipped"]:
        print(f"{counts['skipped']} skipped")
    print(f"{counts['passed']} passed, {counts['failed']} failed")


if __name__ == "__main__":
    main()
