# One program that measures skulk beside its peers. It is built only on request: `--target skulk_bench`.

find_package(Recast REQUIRED)

add_executable(skulk_bench EXCLUDE_FROM_ALL)
skulk_configure(skulk_bench)
skulk_add_folders(skulk_bench bench)
target_link_libraries(skulk_bench PRIVATE skulk_author fmt::fmt
  Recast::Recast Recast::Detour Recast::DetourCrowd Recast::DetourTileCache)
