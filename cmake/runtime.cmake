# The runtime: all that a shipped game links. It depends on the standard library alone.

find_package(Threads REQUIRED)

add_library(skulk STATIC)
add_library(skulk::skulk ALIAS skulk)
skulk_configure(skulk)
skulk_add_folders(skulk src/runtime)
target_include_directories(skulk PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(skulk PUBLIC Threads::Threads)
target_compile_definitions(skulk PRIVATE SKULK_VERSION="${PROJECT_VERSION}")

# The vector kernels, a file for each instruction set. Without xsimd the scalar one serves, with the same results.
set(kernels ${PROJECT_SOURCE_DIR}/src/runtime/motion/kernels)
find_path(SKULK_XSIMD_INCLUDE_DIR xsimd/xsimd.hpp)
set(kernel_flags)
if(SKULK_XSIMD_INCLUDE_DIR)
  file(STRINGS ${SKULK_XSIMD_INCLUDE_DIR}/xsimd/config/xsimd_config.hpp xsimd_version REGEX "define XSIMD_VERSION_MAJOR")
  string(REGEX MATCH "[0-9]+" xsimd_version "${xsimd_version}")
endif()
if(NOT SKULK_XSIMD_INCLUDE_DIR OR CMAKE_OSX_ARCHITECTURES MATCHES ";")
  message(STATUS "skulk: using the scalar kernels")
elseif(xsimd_version LESS 8)
  message(WARNING "xsimd ${xsimd_version} is too old: skulk needs 8 or later, and is using the slower scalar kernels.")
elseif(EMSCRIPTEN)
  # The compiler turns SSE2 into WebAssembly's own vector instructions.
  set(kernel_flags SKULK_KERNEL_SSE2)
  set_source_files_properties(${kernels}/sse2.cpp PROPERTIES COMPILE_OPTIONS -msse2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(kernel_flags SKULK_KERNEL_SSE2 SKULK_KERNEL_AVX2)
  set_source_files_properties(${kernels}/avx2.cpp PROPERTIES COMPILE_OPTIONS $<IF:$<CXX_COMPILER_ID:MSVC>,/arch:AVX2,-mavx2>)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  set(kernel_flags SKULK_KERNEL_NEON)
endif()
if(kernel_flags)
  # Through a folder of its own: the system's whole include folder would mislead a cross compiler.
  file(COPY ${SKULK_XSIMD_INCLUDE_DIR}/xsimd DESTINATION ${PROJECT_BINARY_DIR}/xsimd)
  target_include_directories(skulk SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/xsimd)
  target_compile_definitions(skulk PRIVATE ${kernel_flags})
endif()
set_source_files_properties(${kernels}/sse2.cpp ${kernels}/avx2.cpp ${kernels}/neon.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The macros of windows.h must not reach other files.
set_source_files_properties(src/runtime/base/file_system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
