# A game that fetches skulk from git, on a machine where no package can be found.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)

set(CMAKE_FIND_ROOT_PATH ${PROJECT_BINARY_DIR}/nothing)
foreach(sort INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${sort} ONLY)
endforeach()

include(FetchContent)
FetchContent_Declare(skulk GIT_REPOSITORY ${URL} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(skulk)

add_executable(minimal ${skulk_SOURCE_DIR}/examples/minimal.cpp)
add_executable(hashes ../hashes.c)
target_link_libraries(minimal PRIVATE skulk::skulk)
target_link_libraries(hashes PRIVATE skulk::skulk)
