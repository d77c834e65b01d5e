# The minimal hosts, built against an installed skulk.
cmake_minimum_required(VERSION 3.21)
project(skulk_examples C CXX)

find_package(skulk REQUIRED)

add_executable(minimal_cpp minimal.cpp)
target_link_libraries(minimal_cpp PRIVATE skulk::skulk)

add_executable(minimal_c minimal.c)
target_link_libraries(minimal_c PRIVATE skulk::shared)

add_custom_command(OUTPUT scene.pack DEPENDS scene.yaml
  COMMAND skulk::cli cook ${PROJECT_SOURCE_DIR}/scene.yaml -o scene.pack)
add_custom_target(pack ALL DEPENDS scene.pack)
