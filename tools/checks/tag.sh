#!/usr/bin/env bash
# Checks that a release's tag names the version that the programs and the changelog give: tag.sh v2.0.0
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

version=$(sed -nE 's/^project\(Drought VERSION ([0-9.]+).*/\1/p' CMakeLists.txt)
if [[ ${1:-} != "v$version" ]]; then
  echo "CMakeLists.txt gives the version $version, so the tag must be v$version." >&2
  exit 1
fi
if ! grep -qxF "## $version" CHANGELOG.md; then
  echo "CHANGELOG.md has no section for $version." >&2
  exit 1
fi
