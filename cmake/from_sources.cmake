# Builds the libraries that skulk uses from the source trees of scripts/fetch-library-sources, for a system that has no
# packages of them. Name this file as CMAKE_PROJECT_skulk_INCLUDE. Only the parts that skulk calls are built.

cmake_minimum_required(VERSION 3.24)
enable_language(C)
find_program(SKULK_CCACHE ccache)
set(SKULK_LIBRARY_SOURCES ${PROJECT_SOURCE_DIR}/build/sources)

# `package` is the name by which find_package asks for it, and `target` what that defines. The rest are patterns of
# source files.
function(skulk_from_source package target headers)
  list(TRANSFORM ARGN PREPEND ${SKULK_LIBRARY_SOURCES}/)
  file(GLOB sources ${ARGN})
  add_library(source_${package} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(source_${package} SYSTEM PUBLIC ${SKULK_LIBRARY_SOURCES}/${headers})
  target_compile_options(source_${package} PRIVATE -w -O2 -ffp-contract=off)
  set_target_properties(source_${package} PROPERTIES UNITY_BUILD OFF)
  if(SKULK_CCACHE)
    set_target_properties(source_${package} PROPERTIES C_COMPILER_LAUNCHER ${SKULK_CCACHE} CXX_COMPILER_LAUNCHER ${SKULK_CCACHE})
  endif()
  add_library(${target} ALIAS source_${package})
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake "")
endfunction()

# For one that is headers alone. Through a folder of its own: the system's whole include folder would mislead the compiler.
function(skulk_from_headers package target headers)
  file(COPY ${headers} DESTINATION ${PROJECT_BINARY_DIR}/headers/${package})
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/headers/${package})
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake "")
endfunction()

skulk_from_source(fmt fmt::fmt fmtlib/include fmtlib/src/format.cc)
skulk_from_source(meshoptimizer meshoptimizer::meshoptimizer meshoptimizer/src meshoptimizer/src/*codec.cpp
  meshoptimizer/src/vertexfilter.cpp)
skulk_from_source(pugixml pugixml::pugixml pugixml/src pugixml/src/pugixml.cpp)
skulk_from_source(zstd zstd::libzstd_static libzstd/lib libzstd/lib/common/*.c libzstd/lib/decompress/*.c)
skulk_from_source(Clipper Clipper::Clipper libpolyclipping/cpp libpolyclipping/cpp/clipper.cpp)
skulk_from_source(Recast Recast::Recast recastnavigation/Recast/Include recastnavigation/Recast/Source/*.cpp)
skulk_from_source(yaml-cpp yaml-cpp::yaml-cpp yaml-cpp/include yaml-cpp/src/*.cpp)
skulk_from_source(ZLIB ZLIB::ZLIB zlib zlib/adler32.c zlib/compress.c zlib/crc32.c zlib/deflate.c zlib/inf*.c zlib/trees.c
  zlib/uncompr.c zlib/zutil.c)
if(APPLE)
  # Or zlib 1.2 takes macOS for the classic Mac OS, and defines it away.
  target_compile_definitions(source_ZLIB PRIVATE fdopen=fdopen)
endif()
target_compile_definitions(source_zstd PRIVATE ZSTD_DISABLE_ASM)
target_compile_definitions(source_yaml-cpp PUBLIC YAML_CPP_STATIC_DEFINE)
set_target_properties(source_yaml-cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

skulk_from_headers(nlohmann_json nlohmann_json::nlohmann_json /usr/include/nlohmann)
skulk_from_headers(CLI11 CLI11::CLI11 /usr/include/CLI)
skulk_from_headers(httplib httplib::httplib ${SKULK_LIBRARY_SOURCES}/cpp-httplib/httplib.h)
file(STRINGS ${SKULK_LIBRARY_SOURCES}/cpp-httplib/httplib.h httplib_VERSION REGEX "define CPPHTTPLIB_VERSION ")
string(REGEX MATCH "[0-9.]+" httplib_VERSION "${httplib_VERSION}")
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/httplibConfigVersion.cmake "set(PACKAGE_VERSION ${httplib_VERSION})")
target_link_libraries(httplib::httplib INTERFACE $<$<PLATFORM_ID:Windows>:ws2_32>)
set(SKULK_STB_FOLDER /usr/include/stb CACHE PATH "")
set(SKULK_XSIMD_INCLUDE_DIR /usr/include CACHE PATH "")
