# shellcheck shell=bash
# How the program is built and laid out, for .ci/studio, .ci/install and .ci/release.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=.ci/packages.sh
source "$root/.ci/packages.sh"

# `all`, `none`, or `drawing` for only the core and the view engine.
optimises=all
# With the Swift runtime linked in, the program needs no toolchain and starts sooner.
link_flags=(--static-swift-stdlib --disable-local-rpath)
if [[ $(uname) == Linux ]]; then
  # The default linker keeps the imports of code that it drops. One of those, arc4random in
  # libstdc++, would make a release need glibc 2.36.
  link_flags+=(-Xswiftc -use-ld=lld)
  # By default every public function is exported and kept, even one that the program never calls.
  link_flags+=(-Xlinker --no-export-dynamic)
  link_flags+=(-Xswiftc -Xfrontend -Xswiftc -function-sections)
  link_flags+=(-Xswiftc -Xfrontend -Xswiftc -internalize-at-link)
fi

# Links the static library $2 into the program, or fails if this system lacks it. The linker looks
# in the folder $1 first, and finds no shared library there to prefer.
link_archive() {
  local path
  path=$(cc -print-file-name="$2" 2>/dev/null)
  [[ -f $path ]] || return 1
  mkdir -p "$1"
  ln -sf "$path" "$1/"
  link_flags+=(-Xlinker -L -Xlinker "$1")
}

# For a program that runs where it is built. Each saves about a mebibyte, and time at the start.
link_for_this_machine() {
  prepare_build
  [[ $(uname) == Linux ]] || return 0
  link_archive "$root/.build/local" libstdc++.a || true
  local glibc
  if glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null) && printf '%s\n' 'glibc 2.36' "$glibc" | sort -CV; then
    link_flags+=(-Xlinker -z -Xlinker pack-relative-relocs)
  fi
}

# Builds the program, and sets `program` to its path. Each level of optimisation has its own folder.
build_program() {
  local scratch=$root/.build flags=("${optimised_build[@]}")
  case $optimises in
  none)
    scratch+=/unoptimised
    flags=("${quick_build[@]}")
    ;;
  drawing)
    scratch+=/studio
    local -x TINTPROOF_QUICK_BUILD=1
    ;;
  esac
  prepare_build
  swift build --package-path "$root" --scratch-path "$scratch" --product tintproof "${flags[@]}" \
    "${link_flags[@]}" </dev/null >&2
  program=$scratch/release/tintproof
}

# Puts the program and all that goes with it under the prefix $1.
lay_out() (
  umask 022
  mkdir -p "$1"/{bin,share/{man/man1,tintproof}} \
    "$1"/share/{bash-completion/completions,zsh/site-functions,fish/vendor_completions.d}
  install -s "$program" "$1/bin/tintproof"
  install -m 644 "$root/Themes/schema/theme.schema.json" "$1/share/tintproof/"
  "$program" man >"$1/share/man/man1/tintproof.1"
  "$program" completions bash >"$1/share/bash-completion/completions/tintproof"
  "$program" completions zsh >"$1/share/zsh/site-functions/_tintproof"
  "$program" completions fish >"$1/share/fish/vendor_completions.d/tintproof.fish"
)

# Reads `[--unoptimised] [FOLDER]` into `optimises` and `folder`, which holds the default. The
# caller's opening comment is its help.
read_arguments() {
  if [[ ${1-} == --unoptimised ]]; then
    optimises=none
    shift
  fi
  if [[ ${1-} == -h || ${1-} == --help ]]; then
    print_help
    exit 0
  elif (($# > 1)) || [[ ${1-x} == -* || -z ${1-x} ]]; then
    print_help >&2
    exit 2
  fi
  folder=${1-$folder}
  # Found out now, not after minutes of building.
  if ! mkdir -p "$folder" || [[ ! -w $folder ]]; then
    fail "cannot write to $folder; name another folder"
  fi
  folder=$(CDPATH='' cd "$folder" && pwd)
}

print_help() {
  sed -n '2,/^[^#]/s/^# //p' "$0"
}
