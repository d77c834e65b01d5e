# Finds Recast Navigation, which Debian ships without a CMake package: Recast::Recast, Recast::Detour,
# Recast::DetourCrowd and Recast::DetourTileCache.

find_path(Recast_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation)
foreach(part Recast Detour DetourCrowd DetourTileCache)
  find_library(Recast_${part}_LIBRARY ${part})
  if(Recast_INCLUDE_DIR AND Recast_${part}_LIBRARY AND NOT TARGET Recast::${part})
    add_library(Recast::${part} UNKNOWN IMPORTED)
    set_target_properties(Recast::${part} PROPERTIES
      IMPORTED_LOCATION ${Recast_${part}_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${Recast_INCLUDE_DIR})
  endif()
endforeach()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Recast
  REQUIRED_VARS Recast_Recast_LIBRARY Recast_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "On Debian and Ubuntu, install librecast-dev.")
