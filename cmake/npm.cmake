# The two modules of the npm package, which scripts/make-npm-package builds. They have none of Emscripten's JavaScript:
# bindings/js/src/modules.ts gives them their imports.

# Every player downloads the runtime, so it is compiled anew, for size. Only the files in which a crowd's tick spends its
# time are compiled for speed.
get_target_property(cold_sources skulk SOURCES)
set(hot_sources
  motion/active_bodies motion/advance motion/avoidance motion/contact motion/crowd motion/kernels/sse2 motion/mover
  motion/neighbours motion/steering motion/turning nav/polyanya_expand nav/raycast perception/occluders_grid
  perception/sight)
list(TRANSFORM hot_sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/runtime/\\0.cpp")
list(REMOVE_ITEM cold_sources ${hot_sources})
foreach(part hot cold)
  add_library(skulk_js_${part} OBJECT EXCLUDE_FROM_ALL ${${part}_sources})
  skulk_configure(skulk_js_${part})
  target_include_directories(skulk_js_${part} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_include_directories(skulk_js_${part} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/xsimd)
  target_compile_definitions(skulk_js_${part} PRIVATE $<TARGET_PROPERTY:skulk,COMPILE_DEFINITIONS>)
  target_compile_options(skulk_js_${part} PRIVATE -flto)
endforeach()
target_compile_options(skulk_js_cold PRIVATE -Oz)

function(skulk_add_js_module name)
  set(target skulk_js_${name})
  set(native ${PROJECT_SOURCE_DIR}/bindings/js/native)
  add_executable(${target} EXCLUDE_FROM_ALL ${native}/callbacks.cpp ${native}/layouts.cpp)
  skulk_configure(${target})
  target_link_libraries(${target} PRIVATE ${ARGN})
  # From -O2 on, Emscripten gives Binaryen options that conda-forge's lacks.
  target_link_options(${target} PRIVATE -O1 -sASSERTIONS=0 --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB -sINITIAL_HEAP=4MB -Wl,--stack-first
    -sEXPORTED_FUNCTIONS=@${native}/${name}.txt)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm LINK_DEPENDS ${native}/${name}.txt)
endfunction()

skulk_add_js_module(runtime skulk_js_hot skulk_js_cold)
skulk_add_js_module(author skulk_author)

# Functions with like names have like code, which packs better side by side. Binaryen's own -O levels would save 3%
# more, and make a tick 9% slower.
find_program(SKULK_WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../../bin REQUIRED)
set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd)
list(TRANSFORM features PREPEND --enable-)
target_link_options(skulk_js_runtime PRIVATE --profiling-funcs -Wl,--lto-O2)
add_custom_command(TARGET skulk_js_runtime POST_BUILD
  COMMAND ${SKULK_WASM_OPT} ${features} --duplicate-function-elimination --remove-unused-module-elements
    --reorder-functions-by-name --strip-debug --strip-target-features
    $<TARGET_FILE:skulk_js_runtime> -o $<TARGET_FILE:skulk_js_runtime>)
