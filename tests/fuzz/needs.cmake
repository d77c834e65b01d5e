file(GLOB fuzz_targets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/fuzz/*.cpp)
target_sources(${target} PRIVATE ${fuzz_targets})
set_source_files_properties(${fuzz_targets} PROPERTIES UNITY_GROUP fuzz)
target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/fuzz)
