find_package(nlohmann_json REQUIRED)
target_link_libraries(${target} PRIVATE skulk_server nlohmann_json::nlohmann_json)
