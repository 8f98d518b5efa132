# SPDX-License-Identifier: GPL-3.0-or-later
"""Reading JSON beside plain text, and each syntax at two sizes that are ten times apart."""

import io
import resource
import subprocess
import tempfile
import zipfile
from measuring import Report, peak_megabytes, run
from pathlib import Path
from support import BUILD, CLI

ORDER = 2001
# Their squares have ten times as many cells.
ORDERS = (317, 1003)
COUNTS = (100_000, 1_000_000)
SHEETS = (500, 5000)
SMALL_SQUARE = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1\n\n"
LINEAR = 1.5


def export(order, name):
    return subprocess.check_output([CLI, str(order), "--format", name], text=True)


def print_in_r(order):
    rows = export(order, "text").splitlines()
    head = " ".join(f"[,{column + 1}]" for column in range(order))
    return "\n".join([head, *(f"[{i + 1},] {row}" for i, row in enumerate(rows))])


def pad_with_entities(order):
    return "<table><tr><td>" + "&nbsp;" * order * order + "1<td>2<tr><td>3<td>4</table>"


def store_sheets_backwards(count):
    command = [CLI, "convert", "-", "--format", "xlsx"]
    written = subprocess.check_output(command, input=(SMALL_SQUARE * count).encode())
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(written)) as source, zipfile.ZipFile(result, "w") as copy:
        for name in reversed(source.namelist()):
            copy.writestr(name, source.read(name))
    return result.getvalue()


SYNTAXES = {
    "text with fractions": lambda order: export(order, "text").replace(" ", "/7 "),
    "CSV": lambda order: export(order, "csv"),
    "JSON": lambda order: export(order, "json"),
    "JSON on one line": lambda order: export(order, "json").replace("\n", ""),
    "Markdown": lambda order: export(order, "markdown"),
    "LaTeX": lambda order: export(order, "latex"),
    "R's printout": print_in_r,
    "HTML": lambda order: export(order, "html"),
    "HTML with a cell on each line": lambda order: export(order, "html").replace("<td>", "\n<td>"),
    "HTML with a run of &nbsp;": pad_with_entities,
}


def least_seconds(*command, rounds=3):
    """Processor time, which a busy machine disturbs least."""
    times = []
    for _ in range(rounds):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        run(*command)()
        times.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return min(times)


def measure_growth(report, name, path, texts):
    seconds, megabytes = [], []
    for text in texts:
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        seconds.append(least_seconds(CLI, "convert", path))
        megabytes.append(peak_megabytes(CLI, "convert", path))

    growth = len(texts[1]) / len(texts[0])
    for what, (small, large), unit in (("time", seconds, "s"), ("memory", megabytes, "MB")):
        report.at_most(
            f"{name}: {what} per byte at ten times the size",
            large / small / growth,
            LINEAR,
            detail=f"{large:.2f} {unit}",
        )


def main():
    report = Report()
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        path = Path(folder, "square")
        seconds = {}
        for name in ("text", "json"):
            path.write_text(export(ORDER, name))
            seconds[name] = least_seconds(CLI, "check", path, rounds=7)
        report.at_most(
            "checking JSON over text",
            seconds["json"] / seconds["text"],
            3,
            detail=f"{seconds['json']:.3f} s against {seconds['text']:.3f} s",
        )

        for name, write in SYNTAXES.items():
            measure_growth(report, name, path, [write(order) for order in ORDERS])
        measure_growth(report, "many squares", path, [SMALL_SQUARE * count for count in COUNTS])
        books = [store_sheets_backwards(count) for count in SHEETS]
        measure_growth(report, "sheets stored backwards", path, books)
    report.finish()


if __name__ == "__main__":
    main()
