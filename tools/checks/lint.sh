#!/usr/bin/env bash
# Checks the formatting and the direction of includes, and runs clang-tidy, shellcheck, luacheck, flake8, mypy
# and actionlint, which needs micromamba.
# With --each, clang-tidy reads every file alone. That is slow, but finds missing includes and
# unused declarations.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
unity=ON
[[ $* != --each ]] || unity=OFF

sources() { find game randomizers tests tools -name node_modules -prune -o -name "$1" "${@:2}" -print0; }

sources '*.[ch]pp' | xargs -0 clang-format-22 --dry-run --Werror
sources '*.sh' | xargs -0 shellcheck --external-sources .ci/run
luacheck --quiet assets/scripts tests/fixtures/script-1
tools/checks/includes.sh
conda_prefix "$user_cache/drought-actionlint" actionlint=1.7
"$user_cache/drought-actionlint/bin/actionlint" .github/workflows/*.yml
flake8 --max-line-length 120 tools/web/*.py
mypy --strict --cache-dir /dev/null tools/web/*.py
# The Python export is a pattern, so it is checked as the lab writes it.
[[ -f build/build.ninja ]] || cmake --preset default >/dev/null
build_quietly build drought-lab
mkdir -p build-lint
build/bin/drought-lab export -r optimal --to python >build-lint/exported.py
flake8 --max-line-length 400 --extend-ignore E121,E203,E231 build-lint/exported.py
mypy --strict --cache-dir /dev/null build-lint/exported.py
# Reading the same headers is most of clang-tidy's time, so it takes a target as one unit, as the
# build does. The files of the page and of Windows are left to web.sh and windows.sh, which have
# their headers.
cmake --preset files -B build-lint "-DCMAKE_UNITY_BUILD=$unity" >/dev/null
cp tests/.clang-tidy build-lint/tests
units=$(jq -r '.[].file | select(test("/Unity/"))' build-lint/compile_commands.json)
inside=$(xargs -rd '\n' sed -n "s|^#include \"$PWD/\(.*\)\"|\1|p" < <(printf %s "$units"))
alone=$(sources '*.cpp' -not -path '*/web/*' -not -name 'windows*' | tr '\0' '\n' | grep -vxF "$inside")
# The warnings turned off are those that tools/cmake/Targets.cmake turns off for clang.
extra="-Wno-unknown-warning-option -Wno-deprecated-declarations -Wno-c2y-extensions"
extra+=" -isystem$(pkg-config --variable=includedir ompi) -DOMPI_SKIP_MPICXX"
# A file outside the default build, such as the one for MPI, borrows the flags of the unit whose path
# begins most like its own.
printf '%s\n' "$units" "$alone" | grep . |
  jq -Rj --slurpfile built build-lint/compile_commands.json --arg root "$PWD/" --arg extra "$extra" '
    def shared($a; $b): [range($a | length) | select($a[:. + 1] == $b[:. + 1])] | length;
    (if startswith("/") then . else $root + . end) as $file
    | ($built[0] | max_by(shared($file; .file)).command | sub("^[^ ]+"; "") | sub(" -o .*"; "")) as $flags
    | @sh "tools/checks/tidy.sh \($file)" + "\($flags) \($extra)\u0000"' |
  xargs -0 -n 1 -P "$(build_jobs)" sh -c
echo "Lint passed."
