#!/usr/bin/env bash
# Builds and tests the whole tree with the current compiler and libraries, which conda-forge has.
# With --syntax it only parses the library and the two programs. It needs micromamba.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing ccache fonts-play xvfb xauth xdotool jq nodejs mono-mcs lua5.4 lua5.1 luajit love acl

wanted=(gxx_linux-64=14 catch2=3.16 fmt=12.2 imgui=1.92 libhwy=1.4 cmake=4 eigen=5 cli11=2.7
  nlohmann_json=3.12 tomlplusplus=3.3 utfcpp=4 libutf8proc=2.11 sdl2=2.32 sdl2_ttf=2.24 benchmark=1.9 lua=5.4 zlib ninja
  libvulkan-headers) # conda-forge's ImGui needs the Vulkan headers.
prefix=$user_cache/drought-current/$(sha256sum <<<"${wanted[*]}" | cut -c 1-12)
conda_prefix "$prefix" "${wanted[@]}"
# CMake remembers its compiler, so a new prefix needs a new build folder.
if [[ $(cat build-current/prefix.txt 2>/dev/null) != "$prefix" ]]; then
  rm -rf build-current
  mkdir build-current
  echo "$prefix" >build-current/prefix.txt
fi
export PATH=$prefix/bin:$PATH CXX=x86_64-conda-linux-gnu-g++ CMAKE_PREFIX_PATH=$prefix
export CXXFLAGS="-isystem $prefix/include" LDFLAGS="-L$prefix/lib -Wl,-rpath,$prefix/lib"
# CMake must not fall back on the system's own libraries.
strict=(-DDROUGHT_WERROR=ON "-DCMAKE_IGNORE_PREFIX_PATH=/usr;/" -DCMAKE_REQUIRE_FIND_PACKAGE_imgui=ON)

if [[ ${1:-} == --syntax ]]; then
  cmake --preset default -B build-current/syntax -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${strict[@]}" \
    -DDROUGHT_TESTS=OFF -DDROUGHT_BENCH=OFF >/dev/null
  parse_quickly build-current/syntax .
  echo "The library and the programs parse with the current compiler and libraries."
else
  cmake --preset default -B build-current/all "${strict[@]}" >/dev/null
  build_quietly build-current/all all
  test_quietly build-current/all
  echo "The tests pass with the current compiler and libraries."
fi
