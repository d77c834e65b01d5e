# Detour is the oracle.
find_package(Recast REQUIRED)
target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/bench/detour_level.cpp)
target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/bench)
target_link_libraries(${target} PRIVATE Recast::Recast Recast::Detour)
