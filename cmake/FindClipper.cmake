# Finds Clipper 6, which has no CMake package: Clipper::Clipper.

find_path(Clipper_INCLUDE_DIR clipper.hpp PATH_SUFFIXES polyclipping)
find_library(Clipper_LIBRARY polyclipping)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Clipper
  REQUIRED_VARS Clipper_LIBRARY Clipper_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "On Debian and Ubuntu, install libpolyclipping-dev.")

if(Clipper_FOUND AND NOT TARGET Clipper::Clipper)
  add_library(Clipper::Clipper UNKNOWN IMPORTED)
  set_target_properties(Clipper::Clipper PROPERTIES
    IMPORTED_LOCATION ${Clipper_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${Clipper_INCLUDE_DIR})
endif()
