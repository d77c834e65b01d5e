# One test program for each folder of src/, which those here mirror; the fuzzers' and the soak's; and a game for the studio's.

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The first Python on the path may be one without the system's modules.
find_package(Python3 COMPONENTS Interpreter)
foreach(python IN ITEMS ${Python3_EXECUTABLE} /usr/bin/python3)
  execute_process(COMMAND ${python} -c "import jsonschema, yaml" RESULT_VARIABLE lacks_modules ERROR_QUIET)
  if(NOT lacks_modules)
    set(Python3_EXECUTABLE ${python})
    break()
  endif()
endforeach()

file(GLOB folders LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
  runtime/* author/* tools/* fuzz soak)
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME name)
  if(name STREQUAL "server" AND NOT TARGET skulk_server)
    continue()
  endif()
  set(target test_${name})
  add_executable(${target})
  skulk_configure(${target})
  skulk_add_folders(${target} tests/${folder})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE skulk_checked skulk_tools fmt::fmt rapidcheck GTest::gmock GTest::gtest_main)
  # Optimising the tests' own code costs more time to compile than it saves to run.
  target_compile_options(${target} PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/Od,-O0>)
  # A folder that needs more, such as a library of its own, says so in this file.
  include(${folder}/needs.cmake OPTIONAL)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    PROPERTIES LABELS ${name} TIMEOUT 900)
endforeach()

add_executable(studio_host studio_host/main.cpp)
skulk_configure(studio_host)
target_link_libraries(studio_host PRIVATE skulk)

add_test(NAME CMake.EachConfigurationLinksItsOwnLibraries
  COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_SOURCE_DIR}/package/find_modules -B find_modules -G ${CMAKE_GENERATOR})
