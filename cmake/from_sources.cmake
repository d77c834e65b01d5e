# Builds the author library's own libraries from the source trees in SKULK_LIBRARY_SOURCES, for a target that has no
# packages of them. scripts/build-godot-windows names this file as CMAKE_PROJECT_skulk_INCLUDE. Only the parts that skulk
# calls are built.

cmake_minimum_required(VERSION 3.24)
enable_language(C)
find_program(SKULK_CCACHE ccache)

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

skulk_from_source(fmt fmt::fmt fmtlib/include fmtlib/src/format.cc)
skulk_from_source(meshoptimizer meshoptimizer::meshoptimizer meshoptimizer/src meshoptimizer/src/*codec.cpp
  meshoptimizer/src/vertexfilter.cpp)
skulk_from_source(pugixml pugixml::pugixml pugixml/src pugixml/src/pugixml.cpp)
skulk_from_source(zstd zstd::libzstd_static libzstd/lib libzstd/lib/common/*.c libzstd/lib/decompress/*.c)
skulk_from_source(Clipper Clipper::Clipper libpolyclipping/cpp libpolyclipping/cpp/clipper.cpp)
skulk_from_source(Recast Recast::Recast recastnavigation/Recast/Include recastnavigation/Recast/Source/*.cpp)
skulk_from_source(yaml-cpp yaml-cpp::yaml-cpp yaml-cpp/include yaml-cpp/src/*.cpp)
target_compile_definitions(source_zstd PRIVATE ZSTD_DISABLE_ASM)
target_compile_definitions(source_yaml-cpp PUBLIC YAML_CPP_STATIC_DEFINE)
set_target_properties(source_yaml-cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# This one is headers alone. Through a folder of its own: the system's whole include folder would mislead the compiler.
file(COPY /usr/include/nlohmann DESTINATION ${PROJECT_BINARY_DIR}/nlohmann_json)
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED GLOBAL)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${PROJECT_BINARY_DIR}/nlohmann_json)
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/nlohmann_jsonConfig.cmake "")

# Debian has zlib for MinGW.
set(ZLIB_ROOT /usr/x86_64-w64-mingw32)
set(ZLIB_USE_STATIC_LIBS ON)
