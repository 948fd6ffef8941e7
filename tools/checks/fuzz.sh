#!/usr/bin/env bash
# Fuzzes each reader: fuzz.sh [SECONDS [READER...]]. Findings are left in build-fuzz/findings.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"
seconds=${1:-180}
readers=("${@:2}")
((${#readers[@]} > 0)) || readers=(sequence definition board replay settings records weights)

cmake --preset sanitize -B build-fuzz -DDROUGHT_FUZZ=ON -DDROUGHT_GAME=OFF \
  -DCMAKE_CXX_FLAGS_RELEASE="-O1 -gline-tables-only -fsanitize=fuzzer-no-link" >/dev/null
build_quietly build-fuzz drought-fuzz

fixtures=tests/fixtures/format-1
mkdir -p build-fuzz/findings build-fuzz/corpus/{sequence,definition,board,replay,settings,records,weights}
cp assets/randomizers/* "$fixtures/randomizer.toml" build-fuzz/corpus/definition
cp assets/boards/* build-fuzz/corpus/board
for replay in tests/fixtures/format-*/modern.replay; do cp "$replay" "build-fuzz/corpus/replay/${replay//\//-}"; done
cp "$fixtures/settings.toml" build-fuzz/corpus/settings
cp "$fixtures/records.toml" build-fuzz/corpus/records
printf 'kind="markov"\nfirst={I=1}\n[after]\nI={I=1,J=0.5}\nJ={I=2}\n' >build-fuzz/corpus/definition/markov
printf 'holes = -4\nwells = -1.5\n' >build-fuzz/corpus/weights/seed
printf 'Title\n# note\nIJL, O;s\r\ntz\n' >build-fuzz/corpus/sequence/plain
printf 'n,"piece",next\n1,I,0\n2,"J",1\n' >build-fuzz/corpus/sequence/table
printf '{"format":1,"results":[{"randomizer":"a","sequence":"IJL"}]}' >build-fuzz/corpus/sequence/json

for reader in "${readers[@]}"; do
  echo "Fuzzing $reader for $seconds s"
  DROUGHT_READER=$reader build-fuzz/bin/drought-fuzz "build-fuzz/corpus/$reader" -max_total_time="$seconds" \
    -timeout=60 -artifact_prefix="build-fuzz/findings/$reader-" 2>&1 | grep -vE '^(#|INFO|"|\s+NEW_FUNC)'
done
