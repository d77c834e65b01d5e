# The programs behind scripts/make-fixtures and .ci/steps/bits. They link the runtime alone, and are built when named.

foreach(program check_hashes freeze)
  add_executable(skulk_${program} EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/fixtures/tools/${program}.cpp)
  skulk_configure(skulk_${program})
  target_link_libraries(skulk_${program} PRIVATE skulk)
endforeach()
