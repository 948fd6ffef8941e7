# A toolchain file: Debian's MinGW, with wine to run the tests.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR setarch --addr-no-randomize wine) # tools/checks/windows.sh gives the reason.
# The programs need no DLL but those of Windows.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
