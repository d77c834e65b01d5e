# The runtime and the author library once more, with assertions on. The test programs link these objects in place of the
# libraries' own, so that the command line and the benchmark still run what a game would ship.

if(SKULK_ASSERTIONS)
  add_library(skulk_checked INTERFACE)
  return()
endif()

add_library(skulk_checked OBJECT)
skulk_configure(skulk_checked)
skulk_add_folders(skulk_checked src/runtime src/author)
set_target_properties(skulk_checked PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_definitions(skulk_checked PUBLIC SKULK_ASSERTIONS)
target_compile_options(skulk_checked PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
foreach(library IN ITEMS skulk skulk_author)
  target_compile_definitions(skulk_checked PRIVATE $<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>)
  target_include_directories(skulk_checked SYSTEM PRIVATE $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
endforeach()
