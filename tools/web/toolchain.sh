# shellcheck shell=bash
# Finds or installs Emscripten. tools/web.sh sources it.

emscripten_version=4.0.9
# The binaryen that conda-forge pairs with this version of Emscripten is too old to optimise its output.
binaryen_version=121

# use_emscripten FOLDER puts Emscripten on the path, first installing it into FOLDER if need be.
# Call it in a subshell, because conda-forge's node, python3 and clang then hide the system's.
use_emscripten() {
  local emscripten=$1/emscripten-$emscripten_version binaryen=$1/binaryen-$binaryen_version
  if command -v micromamba >/dev/null; then
    conda_prefix "$emscripten" "emscripten=$emscripten_version"
    conda_prefix "$binaryen" "binaryen=$binaryen_version"
  fi
  if [[ -f $emscripten/complete && -f $binaryen/complete ]]; then
    export PATH=$emscripten/bin:$PATH EM_BINARYEN_ROOT=$binaryen
  elif ! command -v emcmake >/dev/null; then
    echo "The page is built with Emscripten. Either install micromamba, and this script will fetch" \
      "it (see https://mamba.readthedocs.io), or put Emscripten 4 or later on your path." >&2
    return 1
  elif [[ $(emcc -dumpversion) == [0-3].* ]]; then
    echo "Emscripten $(emcc -dumpversion) is too old: the page needs 4 or later. With micromamba" \
      "(see https://mamba.readthedocs.io) this script fetches its own." >&2
    return 1
  fi
}
