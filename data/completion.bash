# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Bash completion for magic-square-cli. The commands, options and ids come from its own help.

_magic_square_cli() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local help line commands words='' earlier=''

  # What follows -- is a program's own.
  [[ " ${COMP_WORDS[*]:1:COMP_CWORD-1} " != *' -- '* ]] || return 0

  # Bash makes a word of the = in --format=csv.
  [ "$current" != = ] || current=''
  [ "$previous" != = ] || previous=${COMP_WORDS[COMP_CWORD - 2]}

  help=$(LC_ALL=C "$1" --help 2>/dev/null)
  commands=$(sed -n '/^Other commands/,$ s/^  \([a-z]*\) .*/\1/p' <<<"$help")
  if [ "$COMP_CWORD" -gt 1 ] && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
    help=$(LC_ALL=C "$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
  fi

  [[ $previous =~ ^--?[a-z-]+$ ]] && line=$(grep -E -- " ${previous}[=,].*=ID | $previous=ID " <<<"$help")
  if [ -n "${line-}" ]; then
    words=${line##*: }
  elif [ "$previous" = --require ]; then
    words=$(sed -n 's/^ *--require=.*: //p' <<<"$help")
    # The ids before the last comma stay.
    earlier=${current%"${current##*,}"}
    current=${current##*,}
  elif [[ $current == -* ]]; then
    words=$(grep -oE -- '^ +(-., )?--[a-z-]+' <<<"$help" | grep -oE -- '--[a-z-]+')
  elif [ "$COMP_CWORD" -eq 1 ]; then
    words=$commands
  fi
  mapfile -t COMPREPLY < <(compgen -P "$earlier" -W "${words//,/}" -- "$current")
}

complete -o default -F _magic_square_cli magic-square-cli
