# Fails to configure unless the find modules give each configuration its own library, in a prefix laid out as vcpkg's is.
cmake_minimum_required(VERSION 3.21)
project(find_modules NONE)

set(prefix ${PROJECT_BINARY_DIR}/installed)
set(CMAKE_FIND_LIBRARY_PREFIXES "")
set(CMAKE_FIND_LIBRARY_SUFFIXES .lib)
foreach(file include/polyclipping/clipper.hpp include/recastnavigation/Recast.h lib/polyclipping.lib lib/Recast.lib
    lib/Detour.lib debug/lib/polyclipping.lib debug/lib/Recast-d.lib)
  file(WRITE ${prefix}/${file} "")
endforeach()
set(CMAKE_PREFIX_PATH ${prefix}/debug ${prefix})
set(CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH})

set(CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/../../../cmake)
find_package(Clipper REQUIRED)
find_package(Recast REQUIRED)

function(expect target configuration file)
  get_target_property(found ${target} LOCATION_${configuration})
  if(NOT found STREQUAL "${prefix}/${file}")
    message(SEND_ERROR "${target} is ${found} in ${configuration}, and not ${file}")
  endif()
endfunction()

foreach(configuration Release RelWithDebInfo MinSizeRel)
  expect(Clipper::Clipper ${configuration} lib/polyclipping.lib)
  expect(Recast::Recast ${configuration} lib/Recast.lib)
endforeach()
expect(Clipper::Clipper Debug debug/lib/polyclipping.lib)
expect(Recast::Recast Debug debug/lib/Recast-d.lib)
expect(Recast::Detour Debug lib/Detour.lib)
