# shellcheck shell=bash
# Lists the Debian packages that each job needs, and has the functions that install and build.
# The other scripts source it.

# shellcheck disable=SC2034
build_packages=(g++ cmake ninja-build pkg-config libfmt-dev libhwy-dev libeigen3-dev
  libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libsdl2-dev libsdl2-ttf-dev libimgui-dev
  libstb-dev libutfcpp-dev libutf8proc-dev zlib1g-dev liblua5.4-dev fonts-play gettext)
# shellcheck disable=SC2034
test_packages=(ccache catch2 libbenchmark-dev xvfb xauth xdotool jq nodejs mono-mcs lua5.4 lua5.1 luajit love acl python3)
# shellcheck disable=SC2034
lint_packages=(clang-22 clang-format-22 clang-tidy-22 shellcheck lua-check flake8 mypy libopenmpi-dev)
# shellcheck disable=SC2034
clang_packages=(clang-22 libclang-rt-22-dev llvm-22)

# Toolchains and remembered results are kept in the user's cache folder, which all checkouts share.
# shellcheck disable=SC2034
user_cache=${XDG_CACHE_HOME:-$HOME/.cache}

# Installs those of the named Debian packages that are not installed yet.
install_missing() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not a Debian system. Please install the equivalents of: $*" >&2
    return 0
  fi
  local missing=() package
  for package in "$@"; do
    if ! dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed'; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  local as_root=()
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  # One unreachable source should not stop packages that the others have.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# conda_prefix FOLDER PACKAGE... installs conda-forge's packages into FOLDER, unless that has been done.
conda_prefix() {
  [[ ! -f $1/complete ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to install ${*:2}: see https://mamba.readthedocs.io" >&2
    return 1
  fi
  echo "Installing ${*:2} from conda-forge into $1." >&2
  rm -rf "$1"
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}"
  touch "$1/complete"
}

# Prints how many compilers to run at once: one for each core, if each can have 1.5 GB of memory.
build_jobs() {
  local cores memory
  cores=$(getconf _NPROCESSORS_ONLN)
  memory=$(awk '/^MemTotal/ { print int($2 / 1500000) + 1 }' /proc/meminfo 2>/dev/null || echo "$cores")
  echo $((memory < cores ? memory : cores))
}

# build_quietly FOLDER TARGET... builds the targets, and prints only what the compiler has to say.
build_quietly() {
  cmake --build "$1" --parallel "$(build_jobs)" --target "${@:2}" | sed -E '/^(\[[0-9]+\/[0-9]+\]|ninja: no work)/d'
}

# parse_quickly FOLDER PATTERN has the compiler check, without building them, the sources of a
# configured folder whose object files match the pattern. Embedded assets are left out, because only a
# build generates them.
parse_quickly() {
  jq -j --arg cached "$PWD/tools/cmake/cached.sh" --arg wanted "$2" '.[] |
    select((.command | sub(".* -o "; "") | test($wanted)) and (.file | endswith("_assets.cpp") | not)) |
    @sh "cd \(.directory) && \($cached) " + .command + " -fsyntax-only\u0000"' "$1/compile_commands.json" |
    xargs -0 -n 1 -P "$(build_jobs)" sh -c
}

# test_quietly FOLDER [CTEST_FLAG...] runs the tests, and prints only the failures and the totals.
test_quietly() {
  ctest --test-dir "$1" --parallel "$(build_jobs)" --output-on-failure "${@:2}" | grep -vE ' Start +[0-9]+:| Passed '
}
