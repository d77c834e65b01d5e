# The author library: reads levels and scenes, and bakes them into packs.

skulk_find(fmt 9)

add_library(skulk_author STATIC)
add_library(skulk::author ALIAS skulk_author)
skulk_configure(skulk_author)
skulk_add_folders(skulk_author src/author)
target_link_libraries(skulk_author PUBLIC skulk PRIVATE fmt::fmt)

# Reading levels
skulk_find(meshoptimizer 0.18)
skulk_find(nlohmann_json 3.11)
skulk_find(pugixml 1.13)
skulk_find(zstd 1.5)
find_package(ZLIB REQUIRED)
target_link_libraries(skulk_author PRIVATE meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json pugixml::pugixml
  ZLIB::ZLIB $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

# Baking
find_package(Clipper REQUIRED)
find_package(Recast REQUIRED)
target_link_libraries(skulk_author PRIVATE Clipper::Clipper Recast::Recast)

# Scenes
skulk_find(yaml-cpp 0.7)
target_link_libraries(skulk_author PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
