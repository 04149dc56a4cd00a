# shellcheck shell=bash
# Runs the steps of .ci/run and times them. Sourcing it takes over the EXIT trap.

logs=$(mktemp -d)
# The process ids of the steps aside, by the number of their log.
aside=()

# Runs a command under the title $1. With `set -e`, its failure ends the run.
step() {
  local start=$SECONDS
  printf '\n== %s\n' "$1"
  "${@:2}"
  printf -- '-- %s took %d s\n' "$1" $((SECONDS - start))
}

# Starts a step that uses whatever CPU time the others leave. finish_steps shows its output.
step_aside() {
  # Job control gives it a process group, by which all that it starts can be stopped.
  set -m
  (
    renice -n 10 -p "$BASHPID" >/dev/null
    step "$@"
  ) </dev/null &>"$logs/${#aside[@]}" &
  set +m
  aside+=("$!")
}

# Waits for the step aside with the number $1, shows its output, and fails if it did.
finish_step() {
  local status=0
  wait "${aside[$1]}" || { status=1 && echo '-- This step failed' >>"$logs/$1"; }
  unset 'aside[$1]'
  cat "$logs/$1"
  return "$status"
}

# Waits for the step aside that started last, when the next steps need what it makes.
finish_last_step() {
  finish_step $((${#aside[@]} - 1))
}

# Waits for the steps aside, and fails if any of them did.
finish_steps() {
  local index status=0
  for index in "${!aside[@]}"; do finish_step "$index" || status=1; done
  printf '\n== All steps took %d s\n' "$SECONDS"
  return "$status"
}

stop_steps() {
  local id
  for id in "${aside[@]}"; do kill -- "-$id" 2>/dev/null || true; done
  rm -rf "$logs"
}
trap stop_steps EXIT
