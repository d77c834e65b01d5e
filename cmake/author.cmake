# The author library: reads levels and scenes, and bakes them into packs.

find_package(fmt REQUIRED)

add_library(skulk_author STATIC)
add_library(skulk::author ALIAS skulk_author)
skulk_configure(skulk_author)
skulk_add_folders(skulk_author src/level src/scene src/c/author)
target_link_libraries(skulk_author PUBLIC skulk PRIVATE fmt::fmt)

# Reading levels
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
target_link_libraries(skulk_author PRIVATE meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json pugixml::pugixml
  ZLIB::ZLIB $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

# Baking
find_package(Clipper REQUIRED)
find_package(Recast REQUIRED)
target_link_libraries(skulk_author PRIVATE Clipper::Clipper Recast::Recast)

# Scenes
find_package(yaml-cpp REQUIRED)
target_link_libraries(skulk_author PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
