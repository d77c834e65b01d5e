find_package(nlohmann_json REQUIRED)
add_dependencies(${target} skulk_cli)
target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(${target} PRIVATE SKULK_PROGRAM="$<TARGET_FILE:skulk_cli>")

file(GLOB scenes RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/samples/*/scene.yaml ${PROJECT_SOURCE_DIR}/samples/recipes/*.yaml
  ${PROJECT_SOURCE_DIR}/tests/scenes/*.yaml)
foreach(scene IN LISTS scenes)
  add_test(NAME ${scene} COMMAND skulk_cli test ${scene} -o ${PROJECT_BINARY_DIR}/failures
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${scene} PROPERTIES LABELS scenes FAIL_REGULAR_EXPRESSION ": warning: ")
endforeach()
