# Settings for WebAssembly, which scripts/build-wasm names as CMAKE_PROJECT_skulk_INCLUDE.

# Nothing is linked dynamically, and position-independent code is larger and slower here.
set(CMAKE_CXX_COMPILE_OPTIONS_PIC "")
set(CMAKE_CXX_COMPILE_OPTIONS_PIE "")
include(${CMAKE_CURRENT_LIST_DIR}/from_sources.cmake)

# A page downloads the code, so the folders in which no tick spends its time are compiled for size.
function(skulk_compile_for_size target)
  foreach(folder IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${PROJECT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
      PROPERTIES COMPILE_OPTIONS -Os)
  endforeach()
endfunction()
skulk_compile_for_size(skulk src/runtime/api src/runtime/api/c src/runtime/pack src/runtime/save src/runtime/state)
skulk_compile_for_size(skulk_author src/author/api src/author/api/c src/author/files src/author/scene src/author/scene/brain
  src/author/scene/manual src/author/scene/parts src/author/scene/tables src/author/scene/tests src/author/scene/yaml)

cmake_language(DEFER CALL include ${PROJECT_SOURCE_DIR}/cmake/npm.cmake)
