# The libFuzzer program, which scripts/fuzz builds with clang and the sanitizers.

add_executable(skulk_fuzz)
skulk_configure(skulk_fuzz)
skulk_add_folders(skulk_fuzz fuzz)
target_link_libraries(skulk_fuzz PRIVATE skulk_author fmt::fmt)
target_link_options(skulk_fuzz PRIVATE -fsanitize=fuzzer)
