# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# A minimal Debian system in a folder, for the scripts that prove a first installation.

# make_root FOLDER [SUITE]: sets $root, and runs debootstrap unless it already holds a system.
make_root() {
  if [ $# -eq 0 ] || [ "$EUID" -ne 0 ]; then
    say "Usage, as root: $0 FOLDER [SUITE]"
    exit 2
  fi
  root=$(realpath -m "$1")
  if [ "$root" = / ]; then
    say "FOLDER must not be the running system."
    exit 2
  fi

  require_packages root
  [ -x "$root/usr/bin/apt-get" ] || debootstrap --variant=minbase "${2:-bookworm}" "$root"
  # Packages must not start their services.
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
}

# The document portal gets its usual place, in mounts that go away with the command.
with_own_runtime_folder() {
  unshare --mount sh -ec 'mkdir -p /run/user; mount -t tmpfs tmpfs /run/user; exec "$@"' sh "$@"
}

# The mounts are private to the command, and go away with it. It is no chroot, in which bubblewrap
# could not confine a tested program.
inside() {
  # shellcheck disable=SC2016
  unshare --mount sh -ec 'mount --rbind "$0" "$0"; mount -t proc proc "$0/proc"
    mount --rbind /dev "$0/dev"; cd "$0"; pivot_root . .; umount --lazy .; cd /
    exec "$@"' "$root" \
    env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin "$@"
}
