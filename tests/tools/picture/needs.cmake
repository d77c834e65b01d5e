target_link_libraries(${target} PRIVATE pugixml::pugixml)
target_include_directories(${target} SYSTEM PRIVATE ${SKULK_STB_FOLDER})
