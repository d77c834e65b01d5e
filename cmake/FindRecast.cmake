# Finds Recast Navigation, which Debian ships without a CMake package: Recast::Recast, Recast::Detour,
# Recast::DetourCrowd and Recast::DetourTileCache.

include(${CMAKE_CURRENT_LIST_DIR}/find_configurations.cmake)
find_path(Recast_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation)
foreach(part Recast Detour DetourCrowd DetourTileCache)
  skulk_find_configurations(Recast_${part} Recast::${part} ${part} ${Recast_INCLUDE_DIR})
endforeach()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Recast
  REQUIRED_VARS Recast_Recast_LIBRARY_RELEASE Recast_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "On Debian and Ubuntu, install librecast-dev.")
