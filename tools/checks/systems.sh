#!/usr/bin/env bash
# Builds and tests on every system that docs/building.md names. It is slow, and must be run as root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

failed=()
for check in "clean_root.sh bookworm" "clean_root.sh trixie" arm64.sh current.sh windows.sh; do
  echo "== $check"
  read -ra command <<<"./$check"
  "${command[@]}" || failed+=("$check")
done
for check in "${failed[@]}"; do echo "Failed: $check" >&2; done
((${#failed[@]} == 0))
