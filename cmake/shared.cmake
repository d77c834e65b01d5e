# The shared libraries, linked from the objects of the static ones.

set(exports ${PROJECT_SOURCE_DIR}/cmake/exports)

# `name` is the file's, and that of its list of exports. The rest are the static libraries whose objects it holds.
function(skulk_add_shared name)
  set(target ${name}_shared)
  add_library(${target} SHARED)
  foreach(part IN LISTS ARGN)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${part}>)
    add_dependencies(${target} ${part})
    target_compile_definitions(${part} PRIVATE $<$<PLATFORM_ID:Windows>:SKULK_BUILDING_SHARED>)
  endforeach()
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PRIVATE Threads::Threads)
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX OUTPUT_NAME ${name} VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(MINGW)
    # A game ships this one file, so MinGW's own libraries go inside it.
    set_target_properties(${target} PROPERTIES PREFIX "")
    target_link_options(${target} PRIVATE -static)
  elseif(WIN32)
    # The static library is already skulk.lib, and the command line has skulk.pdb.
    set_target_properties(${target} PROPERTIES ARCHIVE_OUTPUT_NAME ${target} PDB_NAME ${target})
  elseif(NOT APPLE)
    target_link_options(${target} PRIVATE "LINKER:--version-script,${exports}/${name}.map")
    set_target_properties(${target} PROPERTIES LINK_DEPENDS ${exports}/${name}.map)
  endif()
endfunction()

skulk_add_shared(skulk skulk)
add_library(skulk::shared ALIAS skulk_shared)

if(SKULK_AUTHOR)
  # The author library calls the runtime's internals, which libskulk does not export, so it holds a hidden copy of them.
  skulk_add_shared(skulk_author skulk_author skulk)
  add_library(skulk::author_shared ALIAS skulk_author_shared)
  get_target_property(needs skulk_author LINK_LIBRARIES)
  list(REMOVE_ITEM needs skulk)
  target_link_libraries(skulk_author_shared PRIVATE ${needs} INTERFACE skulk_shared)
  # Its packs point to that copy's code, which must therefore stay loaded.
  target_link_options(skulk_author_shared PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-z,nodelete>)
  target_sources(skulk_author_shared PRIVATE $<$<PLATFORM_ID:Windows>:${exports}/stay_loaded.cpp>)
endif()
