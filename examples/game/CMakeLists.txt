# A small game, built against an installed skulk. On Debian it needs libsdl2-dev and libbox2d-dev.
cmake_minimum_required(VERSION 3.21)
project(heist CXX)

find_package(skulk REQUIRED COMPONENTS author)
find_package(SDL2 REQUIRED)
find_package(box2d 2.4 REQUIRED)

add_executable(heist game.cpp main.cpp view.cpp)
target_link_libraries(heist PRIVATE skulk::author SDL2::SDL2 box2d::box2d)
configure_file(scene.yaml scene.yaml COPYONLY)
