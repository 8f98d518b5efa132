# SPDX-License-Identifier: GPL-3.0-or-later
"""Find the project's translatable strings. Run as a program, it updates the folder po."""

import re
import subprocess
import tempfile
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
PATTERNS = ("src/**/*.[ch]", "src/**/*.ui", "data/*.in")
KEYWORDS = ("_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3")


def extract(files: list[str]) -> str:
    """Return the template of the strings in the files."""
    command = ["xgettext", "--from-code=UTF-8", "--add-comments=Translators", "--output=-"]
    command += ["--add-location=file", "--package-name=magic-square"]
    command += [f"--keyword={keyword}" for keyword in KEYWORDS]
    return subprocess.check_output([*command, *files], cwd=TOP, encoding="utf-8")


def find_translatable_files() -> list[str]:
    """Ask xgettext about each candidate, so that no pattern of ours can disagree with it."""
    paths = (path for pattern in PATTERNS for path in TOP.glob(pattern))
    names = sorted(str(path.relative_to(TOP)) for path in paths)
    references = " ".join(re.findall(r"^#: (.*)", extract(names), re.MULTILINE)).split()
    return sorted(set(references))


def read_list(name: str) -> list[str]:
    """Return the entries of po/POTFILES or po/LINGUAS."""
    return re.sub(r"#.*", "", (TOP / "po" / name).read_text(encoding="utf-8")).split()


def main() -> None:
    files = find_translatable_files()
    (TOP / "po/POTFILES").write_text("".join(f"{name}\n" for name in files), encoding="utf-8")

    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "template.pot")
        template.write_text(extract(files), encoding="utf-8")
        for catalog in sorted(TOP.glob("po/*.po")):
            merged = subprocess.check_output(["msgmerge", "--quiet", catalog, template])
            tidy = ["msgattrib", "--no-obsolete", "--force-po", "--output-file", str(catalog)]
            subprocess.run(tidy, input=merged, check=True)
            report = ["msgfmt", "--check", "--statistics", "--verbose", "--output-file=/dev/null"]
            subprocess.run([*report, catalog], check=True)


if __name__ == "__main__":
    main()
