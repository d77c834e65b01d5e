# Finds Clipper 6, which has no CMake package: Clipper::Clipper.

include(${CMAKE_CURRENT_LIST_DIR}/find_configurations.cmake)
find_path(Clipper_INCLUDE_DIR clipper.hpp PATH_SUFFIXES polyclipping)
skulk_find_configurations(Clipper Clipper::Clipper polyclipping ${Clipper_INCLUDE_DIR})

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Clipper
  REQUIRED_VARS Clipper_LIBRARY_RELEASE Clipper_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "On Debian and Ubuntu, install libpolyclipping-dev.")
