# shellcheck shell=bash
# Set-up that the scripts in this folder share.

# Options of `swift build` for a program that nobody will debug.
optimised_build=(--configuration release -debug-info-format none)
# The same for a build that is used once. The release configuration compiles each module in one go,
# which takes less time than a debug build once it does not optimise. Assertions stay on.
# shellcheck disable=SC2034 # The scripts that source this one use it.
quick_build=("${optimised_build[@]}" -Xswiftc -Onone)

fail() {
  echo "error: $1" >&2
  exit 1
}

has_program() {
  command -v "$1" >/dev/null
}

# Installs Debian packages. Progress goes to standard error, so that a caller's output stays clean.
install_packages() {
  if ! has_program apt-get; then
    echo "error: install these with your package manager, then try again: $*" >&2
    return 1
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if ((EUID != 0)); then
    if ! has_program sudo; then
      echo "error: as root, run: apt-get install $*" >&2
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing $*" >&2
  # One unreachable source fails the update, but seldom the install.
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install -y --no-install-recommends "$@" </dev/null >&2
}

# Installs the package of each PROGRAM:PACKAGE whose program is missing.
install_programs() {
  local entry missing=()
  for entry in "$@"; do
    PATH=$PATH:/usr/sbin has_program "${entry%:*}" || missing+=("${entry#*:}")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# Installs conda-forge packages, each NAME=VERSION, in the environment $1.
install_from_conda() {
  if ! has_program micromamba; then
    echo "error: install micromamba (https://mamba.readthedocs.io) to get: ${*:2}" >&2
    return 1
  fi
  local action=create
  [[ ! -d $1/conda-meta ]] || action=install
  echo "Installing ${*:2}" >&2
  micromamba "$action" --quiet --yes --prefix "$1" -c conda-forge "${@:2}" </dev/null >&2
}

# Installs PyPI packages, each NAME==VERSION, in the virtual environment $1.
install_from_python() {
  python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv || return
  echo "Installing ${*:2}" >&2
  python3 -m venv "$1" && "$1/bin/pip" install --quiet "${@:2}" </dev/null >&2
}

# macOS comes with its own.
has_ncurses() {
  [[ $(uname) == Darwin ]] ||
    compgen -G '/usr/lib*/libncursesw.so' >/dev/null ||
    compgen -G '/usr/lib/*/libncursesw.so' >/dev/null ||
    pkg-config --exists ncursesw 2>/dev/null
}

# Makes sure of all that a build needs.
prepare_build() {
  if ! has_program swift; then
    echo "error: Tintproof needs Swift 6.2 or later: https://www.swift.org/install" >&2
    return 1
  fi
  has_ncurses || install_packages libncursesw5-dev
}
