#!/usr/bin/env bash
# Runs a compiler through ccache, so that one checkout can use what another has compiled.
# Usage, by this script's absolute path: cached.sh COMPILER ARGUMENT...
set -euo pipefail
root=${0%/tools/cmake/cached.sh}

# Emscripten adds flags of its own, so the cache goes between it and the clang that it runs.
if [[ $1 == */emcc || $1 == */em++ ]]; then
  EM_COMPILER_WRAPPER=$0 exec "$@"
fi

# The prefix map keeps the checkout's path out of __FILE__ and the debugging information.
compile=("$@" "-ffile-prefix-map=$root=.")
# ccache makes the other paths relative, but not the one that CMake hands to clang through -Xclang.
for i in "${!compile[@]}"; do
  [[ ${compile[i]} != */cmake_pch.hxx ]] || compile[i]=${compile[i]#"$PWD"/}
done

# A precompiled header holds absolute paths, so each checkout makes its own. ccache then knows it by
# the .sum file beside it, which is a hash of its preprocessed text.
preprocess=()
header=
for word in "${compile[@]}"; do
  if [[ $word == -emit-pch ]]; then
    word=-E
  elif [[ $word == *.[gp]ch && ${preprocess[-1]} == -o ]]; then
    header=$word
    word=-
  fi
  preprocess+=("$word")
done
if [[ -n $header ]]; then
  "${preprocess[@]}" -E -dD -w | sed "/^# [0-9]/s|${root//[^[:alnum:]]/.}||" | sha256sum >"$header.sum"
  exec "${compile[@]}"
fi

# Every file is preprocessed before it is looked up, because ccache's direct mode can overlook a new
# header. Comments count, because g++ reads them for some warnings. ccache demands the two kinds of
# sloppiness for precompiled headers; the hashes of the preprocessed text cover both.
export CCACHE_BASEDIR=$root CCACHE_NODIRECT=1 CCACHE_COMMENTS=1
export CCACHE_PCH_EXTSUM=1 CCACHE_SLOPPINESS=pch_defines,time_macros
exec ccache "${compile[@]}"
