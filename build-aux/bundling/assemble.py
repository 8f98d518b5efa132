# SPDX-License-Identifier: GPL-3.0-or-later
"""Lay out the bundle: assemble.py CONDA_PREFIX BUILD INSTALLED BUNDLE."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

PARTS = Path(__file__).resolve().parent
TOP = PARTS.parent.parent
PROGRAMS = ("magic-square", "magic-square-cli")
NEWEST_GLIBC = (2, 28)
GLIBC = re.compile(r"(linux-vdso|ld-linux.*|lib(c|m|dl|rt|pthread|resolv|util))\.so")
# A part of a project whose licence comes with another part.
LICENCE_HOLDERS = {"libfreetype6": "freetype"}
SOURCES = """\
Magic Square is free software under the licence in LICENSE. Its source is the release of the same
version from which this bundle was made with build-aux/bundle.

The libraries are conda-forge's builds of the packages below, with only their symbols removed. Each
has a folder here with its licence and its recipe, which names the address and the checksum of its
source, and holds any patches.

"""


class Bundle:
    def __init__(self, prefix: Path, root: Path) -> None:
        self.prefix = prefix
        self.root = root
        self.borrowed: set[str] = set()

    def borrow(self, source: Path, name: str) -> Path:
        """Copy a file of the prefix, and remember to carry its licence."""
        self.borrowed.add(str(source.resolve().relative_to(self.prefix)))
        target = self.root / name
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target)
        return target

    def add_libraries_of(self, program: Path) -> None:
        environment = {**os.environ, "LD_LIBRARY_PATH": str(self.prefix / "lib")}
        listing = subprocess.check_output(["ldd", program], env=environment, text=True)
        for name, path in re.findall(r"(\S+) => (.*?)(?: \(0x.*)?$", listing, re.MULTILINE):
            if GLIBC.match(Path(name).name):
                continue
            if not Path(path).resolve().is_relative_to(self.prefix):
                sys.exit(f"{program.name} takes {name} from outside the prefix: {path}")
            self.borrow(Path(path), f"lib/{name}")

    def add_programs(self, installed: Path) -> None:
        programs = [self.borrow(self.prefix / "bin/bwrap", "libexec/bwrap")]
        for name in PROGRAMS:
            programs.append(Path(shutil.copy(installed / "bin" / name, self.root / "libexec")))
            shutil.copy(PARTS / "launch", self.root / name)
        for program in programs:
            self.add_libraries_of(program)

        for path in (*programs, *self.root.glob("lib/*")):
            subprocess.run(["x86_64-conda-linux-gnu-strip", "--strip-unneeded", path], check=True)
            check_glibc(path)
        # Unlike a RUNPATH, this serves the libraries' own needs too, and outranks LD_LIBRARY_PATH.
        for program in programs:
            command = ["patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../lib", str(program)]
            subprocess.run(command, check=True)
        shutil.copy(PARTS / "launch-on-host", self.root / "libexec")
        shutil.copy(PARTS / "add-to-desktop", self.root)

    def add_input_method(self, module: Path) -> None:
        """The program has loaded every library that it needs."""
        folder = self.root / "lib/gtk-4.0/immodules"
        folder.mkdir(parents=True)
        path = Path(shutil.copy(module, folder))
        subprocess.run(["patchelf", "--remove-rpath", path], check=True)
        check_glibc(path)

    def add_data(self, installed: Path) -> None:
        for folder in ("applications", "glib-2.0", "icons", "locale", "man"):
            shutil.copytree(installed / "share" / folder, self.root / "share" / folder)
        for schema in self.prefix.glob("share/glib-2.0/schemas/org.gtk.gtk4.Settings.*.xml"):
            self.borrow(schema, f"share/glib-2.0/schemas/{schema.name}")
        subprocess.run(["glib-compile-schemas", self.root / "share/glib-2.0/schemas"], check=True)
        self.borrow(self.prefix / "fonts/DejaVuSans.ttf", "share/fonts/DejaVuSans.ttf")
        shutil.copy(PARTS / "fonts.conf", self.root / "share")
        shutil.copytree(TOP / "docs", self.root / "docs")
        for name in ("LICENSE", "NEWS"):
            shutil.copy(TOP / name, self.root)

    def add_licences(self) -> None:
        lines = []
        unclaimed = set(self.borrowed)
        records = (json.loads(path.read_bytes()) for path in self.prefix.glob("conda-meta/*.json"))
        packages = {package["name"]: package for package in records}
        for name, package in sorted(packages.items()):
            if self.borrowed.isdisjoint(package["files"]):
                continue
            unclaimed.difference_update(package["files"])
            holder = packages[LICENCE_HOLDERS.get(name, name)]
            self.add_licence(Path(holder["extracted_package_dir"]), name)
            lines.append(f"{name} {package['version']}: {package['license']}\n")
        if unclaimed:
            sys.exit(f"No package has these: {sorted(unclaimed)}")
        (self.root / "licences/README").write_text(SOURCES + "".join(lines), encoding="utf-8")

    def add_licence(self, package: Path, name: str) -> None:
        folder = self.root / "licences" / name
        found = [*package.glob("info/licenses"), *package.glob("share/licenses")]
        if not found:
            sys.exit(f"The package {name} has no licence text.")
        for licences in found:
            shutil.copytree(licences, folder, dirs_exist_ok=True)
        shutil.copytree(package / "info/recipe", folder / "recipe")


def check_glibc(path: Path) -> None:
    needs = subprocess.check_output(["x86_64-conda-linux-gnu-readelf", "-V", path], text=True)
    versions = [(int(a), int(b)) for a, b in re.findall(r"Name: GLIBC_(\d+)\.(\d+)", needs)]
    if max(versions, default=NEWEST_GLIBC) > NEWEST_GLIBC:
        sys.exit(f"{path.name} needs glibc {max(versions)}.")


def main() -> None:
    prefix, build, installed, root = (Path(name).resolve() for name in sys.argv[1:])
    bundle = Bundle(prefix, root)
    bundle.add_programs(installed)
    bundle.add_input_method(build / "src/ibus/libim-ibus.so")
    bundle.add_data(installed)
    bundle.add_licences()


if __name__ == "__main__":
    main()
