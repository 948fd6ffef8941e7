#!/usr/bin/env bash
# Tunes the bots and trains both value networks afresh, and checks that this gives the
# weights that they have.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}"
cmake --preset default >/dev/null
build_quietly build drought-tune

# check_weights PURPOSE FILE NAME
check_weights() {
  local found
  found=$(build/bin/drought-tune --for "$1" | sed 's/.*= //' | paste -sd,)
  tr -d ' \n' <"$2" | grep -qF "$3{$found}" || {
    echo "$3 in $2 should have the weights $found" >&2
    exit 1
  }
}
check_weights stack game/bot/stack.hpp tuned
check_weights dig game/bot/dig.hpp for_digging
check_weights versus game/bot/dig.hpp for_versus
for rules in classic modern; do
  build/bin/drought-tune --network "$rules" | cmp -s - "assets/networks/$rules.txt" || {
    echo "assets/networks/$rules.txt is not what drought-tune --network $rules gives" >&2
    exit 1
  }
done
echo "Tuning gives the weights that the bots have."
