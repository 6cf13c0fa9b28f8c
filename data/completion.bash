# shellcheck shell=bash
# Completes solstice and solstice-cli. Commands and options come from --help, so they stay current.

_solstice_complete() {
  local program=$1 word=$2 choices=

  if [[ ${program##*/} == solstice-cli && $COMP_CWORD -eq 1 ]]; then
    choices=$(LC_ALL=C "$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    local -a command=("$program")
    [[ ${program##*/} == solstice-cli ]] && command+=("${COMP_WORDS[1]}")
    choices=$(LC_ALL=C "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*' | sort -u)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _solstice_complete solstice solstice-cli
