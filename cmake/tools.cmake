# The command line, and the tools behind it.

include(embed)
skulk_find(CLI11 2.1)
find_package(ZLIB REQUIRED)
find_path(SKULK_STB_FOLDER stb_truetype.h PATH_SUFFIXES stb REQUIRED)
find_file(SKULK_FONT NAMES DejaVuSans.ttf Verdana.ttf verdana.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /System/Library/Fonts/Supplemental $ENV{WINDIR}/Fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF
  DOC "The TrueType font that is built into the tools, for pictures")

add_library(skulk_tools STATIC)
skulk_configure(skulk_tools)
skulk_add_folders(skulk_tools src/tools/common src/tools/picture src/tools/why src/tools/scenario src/tools/playtest
  src/tools/heatmap)
target_link_libraries(skulk_tools PUBLIC skulk_author PRIVATE fmt::fmt ZLIB::ZLIB)
target_include_directories(skulk_tools SYSTEM PRIVATE ${SKULK_STB_FOLDER})
skulk_embed(skulk_tools skulk::tools embedded_font ${SKULK_FONT})

add_executable(skulk_cli)
skulk_configure(skulk_cli)
skulk_add_folders(skulk_cli src/tools/cli)
set_target_properties(skulk_cli PROPERTIES OUTPUT_NAME skulk)
target_link_libraries(skulk_cli PRIVATE skulk_tools fmt::fmt CLI11::CLI11)
target_compile_definitions(skulk_cli PRIVATE SKULK_VERSION_TEXT="${PROJECT_VERSION}")
# As much stack as Linux gives, for which the limits on nesting are chosen.
if(MINGW)
  target_link_options(skulk_cli PRIVATE -municode LINKER:--stack,8388608)
elseif(MSVC)
  target_link_options(skulk_cli PRIVATE /STACK:8388608)
  # The static library is already skulk.lib.
  set_target_properties(skulk_cli PROPERTIES ARCHIVE_OUTPUT_NAME skulk_cli)
endif()
set_source_files_properties(src/tools/cli/desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Optimising CLI11 takes long, and a command line is parsed once.
set_source_files_properties(src/tools/cli/parser/parse.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<IF:$<CXX_COMPILER_ID:MSVC>,/Od,-O0>)
