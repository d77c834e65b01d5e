enable_language(C)
add_library(test_c_host OBJECT runtime/api/c/host.c)
target_include_directories(test_c_host PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(${target} PRIVATE test_c_host)

# Its own copy of the first C headers hides today's.
add_executable(test_old_game runtime/api/c/abi/old_game.c)
target_include_directories(test_old_game BEFORE PRIVATE runtime/api/c/abi)
if(SKULK_SHARED)
  target_link_libraries(test_old_game PRIVATE skulk_author_shared)
else()
  target_link_libraries(test_old_game PRIVATE skulk_author)
endif()
# The C++ flags may name a sanitizer, whose library it then needs too.
set_target_properties(test_old_game PROPERTIES LINKER_LANGUAGE CXX)
add_dependencies(${target} test_old_game)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/old_game)
add_test(NAME CApi.AGameBuiltAgainstTheFirstHeadersRuns COMMAND test_old_game ${CMAKE_CURRENT_BINARY_DIR}/old_game)
set_tests_properties(CApi.AGameBuiltAgainstTheFirstHeadersRuns PROPERTIES LABELS ${name})

foreach(program test_c_host test_old_game)
  set_target_properties(${program} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF)
  target_compile_options(${program} PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-Wall -Wextra -Wpedantic $<$<BOOL:${SKULK_WERROR}>:-Werror>>)
endforeach()

if(Python3_FOUND)
  add_test(NAME Api.TheGeneratedCodeIsUpToDate COMMAND ${Python3_EXECUTABLE} -B ${PROJECT_SOURCE_DIR}/scripts/generate-api --check)
  set_tests_properties(Api.TheGeneratedCodeIsUpToDate PROPERTIES LABELS ${name})
endif()
