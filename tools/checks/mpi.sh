#!/usr/bin/env bash
# Builds the lab with MPI, and checks that two and three ranks give exactly one process's results.
# It builds in build/, since only one file differs with MPI, and then restores the build without MPI.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" ccache libopenmpi-dev openmpi-bin

work=$(mktemp -d)
build_lab() {
  cmake --preset default -DDROUGHT_MPI="$1" >/dev/null
  build_quietly build drought-lab
}
trap 'rm -rf "$work"; build_lab OFF' EXIT
build_lab ON
cp build/bin/drought-lab "$work/with-mpi"
build_lab OFF

# If --what-if removes this board's arrow, only twenty sixes in a row can finish it.
{
  echo "finish = 127"
  echo "restart = [$(seq 7 125 | awk '$1 % 6' | paste -sd,)]"
  printf '[arrows]\n3 = 126\n'
} >"$work/endless.toml"

# All ranks run on this machine, so MPI is told to use no network and no remote shell.
launch=(timeout 300 mpirun --allow-run-as-root --oversubscribe --mca btl "self,vader" --mca plm isolated)
while read -ra job; do
  build/bin/drought-lab "${job[@]}" --seed 5 --format json >"$work/alone.json"
  for ranks in 2 3; do
    "${launch[@]}" -n "$ranks" "$work/with-mpi" "${job[@]}" --seed 5 --format json \
      >"$work/shared.json" </dev/null
    cmp "$work/alone.json" "$work/shared.json"
    echo "Identical on $ranks ranks: ${job[*]}"
  done
done <<JOBS
measure -r uniform,tgm2 --pieces 100M
bot -r uniform,bag7 --games 101 --threads 2
bot --style stack -r uniform,bag7 --hold --games 51 --threads 2
race wormhole-space --rules habr --games 200k
race chutes-and-ladders --dice deck --games 40k --what-if
race goose,merry-journey --players 3 --games 50k --at-least 100
race $work/endless.toml --games 20k --what-if
JOBS
