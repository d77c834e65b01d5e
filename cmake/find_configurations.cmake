# For the find modules. vcpkg keeps a library's debug build in PREFIX/debug/lib, often under the same name, and has that
# searched first if the generator has several configurations. With MSVC, the two builds cannot be mixed.

# Sets VARIABLE_LIBRARY_RELEASE and _DEBUG, and makes `target` if it was found. The library is looked for first in the
# prefix that has the headers, which are in PREFIX/include or one folder below that.
function(skulk_find_configurations variable target name headers)
  string(REGEX REPLACE "/include(/[^/]+)?/?$" "" prefix "${headers}")
  find_library(${variable}_LIBRARY_RELEASE ${name} PATHS ${prefix}/lib NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  find_library(${variable}_LIBRARY_RELEASE ${name})
  find_library(${variable}_LIBRARY_DEBUG NAMES ${name}-d ${name} PATHS ${prefix}/debug/lib NO_DEFAULT_PATH
    NO_CMAKE_FIND_ROOT_PATH)
  set(release ${${variable}_LIBRARY_RELEASE})
  set(debug ${${variable}_LIBRARY_DEBUG})
  if(NOT headers OR NOT release OR TARGET ${target})
    return()
  endif()
  add_library(${target} UNKNOWN IMPORTED)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${release} INTERFACE_INCLUDE_DIRECTORIES ${headers})
  if(debug)
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION_DEBUG ${debug})
  endif()
endfunction()
