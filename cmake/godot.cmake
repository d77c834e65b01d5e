# The two libraries of the Godot add-on, which scripts/make-godot-addon builds. They need the header that
# scripts/dump-godot-interface writes, and are no part of `all`.

set(SKULK_GODOT_INTERFACE ${PROJECT_SOURCE_DIR}/build/godot/interface CACHE PATH "The folder of gdextension_interface.h")
if(NOT EXISTS ${SKULK_GODOT_INTERFACE}/gdextension_interface.h)
  return()
endif()

add_library(skulk_godot_runtime OBJECT EXCLUDE_FROM_ALL)
skulk_configure(skulk_godot_runtime)
skulk_add_folders(skulk_godot_runtime bindings/godot/extension/runtime)
target_include_directories(skulk_godot_runtime BEFORE PUBLIC ${PROJECT_SOURCE_DIR}/bindings/godot/extension)
target_include_directories(skulk_godot_runtime SYSTEM PUBLIC ${SKULK_GODOT_INTERFACE})
target_link_libraries(skulk_godot_runtime PUBLIC skulk)

# `edition` is the folder of its own sources. The rest are the static libraries that it holds.
function(skulk_add_godot_library edition)
  set(target skulk_godot_${edition})
  add_library(${target} MODULE EXCLUDE_FROM_ALL)
  skulk_configure(${target})
  skulk_add_folders(${target} bindings/godot/extension/${edition})
  target_link_libraries(${target} PRIVATE skulk_godot_runtime ${ARGN})
  set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/godot)
  if(MINGW)
    set_target_properties(${target} PROPERTIES PREFIX "")
    target_link_options(${target} PRIVATE -static -s)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The libraries that it needs lie beside it. Unlike a RUNPATH, an RPATH also serves those that they need.
    set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")
    target_link_options(${target} PRIVATE -s LINKER:--exclude-libs,ALL LINKER:--disable-new-dtags LINKER:--no-undefined)
  endif()
endfunction()

skulk_add_godot_library(game skulk)
if(SKULK_AUTHOR)
  skulk_add_godot_library(editor skulk_author)
endif()
