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

# A module of the npm package. It has none of Emscripten's JavaScript: bindings/js/src/modules.ts gives it its imports.
function(skulk_add_js_module name library)
  set(target skulk_js_${name})
  set(native ${PROJECT_SOURCE_DIR}/bindings/js/native)
  add_executable(${target} EXCLUDE_FROM_ALL ${native}/callbacks.cpp ${native}/layouts.cpp)
  skulk_configure(${target})
  target_compile_definitions(${target} PRIVATE $<$<STREQUAL:${name},author>:SKULK_JS_AUTHOR>)
  target_link_libraries(${target} PRIVATE ${library})
  target_link_options(${target} PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
    -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB -sINITIAL_HEAP=4MB -Wl,--stack-first -sEXPORTED_FUNCTIONS=@${native}/${name}.txt)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm LINK_DEPENDS ${native}/${name}.txt)
endfunction()
cmake_language(DEFER CALL skulk_add_js_module runtime skulk)
cmake_language(DEFER CALL skulk_add_js_module author skulk_author)
