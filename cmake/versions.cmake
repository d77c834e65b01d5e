# Says what is missing or too old while configuring, and all of it in one run. scripts/packages.txt has the same
# versions for apt.

function(skulk_need_version name found least)
  if(found AND found VERSION_LESS least)
    message(SEND_ERROR "${name} ${found} is too old: skulk needs ${least} or later.")
  endif()
endfunction()

# Not find_package's own version: for some of these libraries it refuses later ones too.
function(skulk_find package least)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    message(SEND_ERROR "skulk needs ${package} ${least} or later with its CMake package, and found none. Debian 12 and "
      "13 and Ubuntu 24.04 have it; scripts/install-packages installs it there.")
  endif()
  skulk_need_version(${package} "${${package}_VERSION}" ${least})
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  skulk_need_version(GCC ${CMAKE_CXX_COMPILER_VERSION} 11)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  skulk_need_version(Clang ${CMAKE_CXX_COMPILER_VERSION} 14)
endif()
