# A toolchain file: builds for 64-bit Windows with Debian's MinGW. See scripts/build-windows.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# A folder's unit has more sections than a plain object file holds. GCC cannot align Windows' stack for AVX (its bug 54412).
set(CMAKE_CXX_FLAGS_INIT "-Wa,-mbig-obj -Wa,-muse-unaligned-vector-move")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s")
set(CMAKE_SHARED_LINKER_FLAGS_INIT -s)
