# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the scripts in this folder share.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# The distribution's own Python is the one that sees the distribution's modules.
python=/usr/bin/python3
[ -x "$python" ] || [ -x /usr/bin/apt-get ] || python=python3

say() {
  printf '%s\n' "$*" >&2
}

has_command() {
  command -v "$1" >/dev/null
}

has_apt() {
  has_command apt-get && has_command dpkg-query
}

# is_installed PACKAGE PROBE
is_installed() {
  if has_apt; then
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$1" 2>/dev/null) == *[ih]i* ]]
    return
  fi
  case $2 in
    command:*) has_command "${2#*:}" ;;
    library:*) pkg-config --exists "${2#*:}" 2>/dev/null ;;
    python:*) "$python" -c "import ${2#*:}" 2>/dev/null ;;
  esac
}

as_root() {
  if [ "$EUID" -eq 0 ]; then
    "$@"
  elif has_command sudo; then
    sudo "$@"
  else
    say "There is no sudo here. Run this as root, then try again: $*"
    return 1
  fi
}

# require_packages GROUP...: installs what those groups of packages.txt lack.
require_packages() {
  local group package probe missing=()

  while read -r group package probe; do
    if [[ -n $group && " $* " == *" $group "* ]] && ! is_installed "$package" "$probe"; then
      missing+=("$package")
    fi
  done <"$top/build-aux/packages.txt"
  [ ${#missing[@]} -gt 0 ] || return 0

  if ! has_apt; then
    say "Install these first (the names are Debian's): ${missing[*]}"
    return 1
  fi
  say "Installing what is missing: ${missing[*]}"
  # One command, so that it can be pasted. A stale third-party source must not stop the install.
  as_root sh -c "apt-get update -q; DEBIAN_FRONTEND=noninteractive \
apt-get install -qy --no-install-recommends ${missing[*]}"
}

# configure FOLDER [OPTION...]: the options apply when the folder is new.
configure() {
  [ -f "$top/$1/build.ninja" ] || meson setup "${@:2}" "$top/$1" "$top"
}

configure_sanitized() {
  configure _build-sanitize -Db_sanitize=address,undefined -Db_lundef=false -Doptimization=1 \
    -Dc_args=-fno-sanitize-recover=all
}
