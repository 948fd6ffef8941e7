#!/usr/bin/env bash
# Runs clang-tidy on one unit, unless that very unit has passed before, in any checkout.
# Usage, from the top of the tree: tidy.sh FILE COMPILER_FLAG...
set -euo pipefail
# shellcheck source=tools/packages.sh
source tools/packages.sh
file=$1
flags=("${@:2}")
passed=$user_cache/drought-tidy

# Prints everything that clang-tidy's verdict depends on. With -frewrite-includes, clang prints the
# text of every included file as it is written, with its comments and macros.
inputs() {
  cat "${BASH_SOURCE[0]}" &&
    clang-tidy-22 --version &&
    stat --dereference --format '%s %Y' "$(command -v clang-tidy-22)" &&
    clang-tidy-22 --dump-config "$file" -- &&
    find .clang-tidy game randomizers tests tools -name node_modules -prune -o -name .clang-tidy -print0 |
    sort -z | xargs -0 grep -H '' &&
    printf '%s\n' "$file" "${flags[@]}" &&
    clang++-22 "${flags[@]}" -D__clang_analyzer__ -w -E -frewrite-includes "$file"
}

# Prints a hash of the inputs, with the checkout's path taken out of them.
fingerprint() { inputs | sed "s|${PWD//[^[:alnum:]]/.}|<checkout>|g" | sha256sum | cut -d ' ' -f 1; }

before=$(fingerprint)
[[ ! -f $passed/$before ]] || exit 0
clang-tidy-22 --quiet "$file" -- "${flags[@]}"
# A pass is not remembered if a file was edited while clang-tidy ran.
if [[ $(fingerprint) == "$before" ]]; then
  mkdir -p "$passed"
  touch "$passed/$before"
fi
