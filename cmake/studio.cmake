# The studio: its server, and its page, which npm builds. Without them, the rest of the command line still builds.

option(SKULK_STUDIO "Build the studio into the command line, if Node.js and cpp-httplib are there" ON)
find_program(SKULK_NODE NAMES node nodejs)
find_program(SKULK_NPM NAMES npm.cmd npm)

# vcpkg and conda-forge give cpp-httplib a CMake package, and Debian does not.
find_package(httplib QUIET CONFIG)
if(NOT httplib_FOUND)
  find_path(SKULK_HTTPLIB_FOLDER httplib.h)
  find_library(SKULK_HTTPLIB NAMES cpp-httplib httplib)
  if(SKULK_HTTPLIB_FOLDER)
    file(STRINGS ${SKULK_HTTPLIB_FOLDER}/httplib.h httplib_VERSION REGEX "define CPPHTTPLIB_VERSION ")
    string(REGEX MATCH "[0-9.]+" httplib_VERSION "${httplib_VERSION}")
  endif()
endif()

target_compile_definitions(skulk_cli PRIVATE SKULK_HAS_STUDIO=$<TARGET_EXISTS:skulk_server>)
if(NOT (SKULK_STUDIO AND SKULK_NODE AND SKULK_NPM AND (httplib_FOUND OR SKULK_HTTPLIB_FOLDER)))
  message(STATUS "Building without the studio, which needs SKULK_STUDIO, Node.js, npm and cpp-httplib")
  return()
endif()

execute_process(COMMAND ${SKULK_NODE} --version OUTPUT_VARIABLE node_version)
string(REGEX MATCH "[0-9.]+" node_version "${node_version}")
set(too_old)
if(node_version VERSION_LESS 18)
  string(APPEND too_old " Node.js ${node_version} is too old: it needs 18 or later.")
endif()
if("${httplib_VERSION}" VERSION_LESS 0.11)
  string(APPEND too_old " cpp-httplib ${httplib_VERSION} is too old: it needs 0.11 or later.")
endif()
if(too_old)
  message(WARNING "Building without the studio.${too_old}")
  return()
endif()

set(folder ${PROJECT_SOURCE_DIR}/studio)
set(page ${PROJECT_BINARY_DIR}/studio/page.bin)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${folder}/src/*)
add_custom_command(OUTPUT ${page} DEPENDS ${page_sources} ${folder}/build.js ${folder}/bundle.js
  ${folder}/package-lock.json VERBATIM
  COMMAND ${SKULK_NODE} build.js ${page} WORKING_DIRECTORY ${folder} COMMENT "Building the studio's page")

add_library(skulk_server STATIC)
skulk_configure(skulk_server)
skulk_add_folders(skulk_server src/tools/server)
skulk_embed(skulk_server skulk::server embedded_page ${page})
target_link_libraries(skulk_server PUBLIC skulk_tools PRIVATE fmt::fmt)
target_link_libraries(skulk_cli PRIVATE skulk_server)

if(EMSCRIPTEN)
  include(studio_wasm)
  return()
endif()

find_package(Threads REQUIRED)
add_library(skulk_httplib INTERFACE)
target_link_libraries(skulk_server PUBLIC skulk_httplib)
if(httplib_FOUND)
  target_link_libraries(skulk_httplib INTERFACE httplib::httplib)
else()
  target_include_directories(skulk_httplib SYSTEM INTERFACE ${SKULK_HTTPLIB_FOLDER})
  target_link_libraries(skulk_httplib INTERFACE Threads::Threads $<$<BOOL:${WIN32}>:ws2_32>)
  if(SKULK_HTTPLIB)
    # Debian's is a compiled library, whose classes depend on the features that it was built with.
    # With those features, the header's own inline code calls OpenSSL.
    find_package(OpenSSL REQUIRED)
    target_link_libraries(skulk_httplib INTERFACE ${SKULK_HTTPLIB} OpenSSL::Crypto)
    target_compile_definitions(skulk_httplib INTERFACE
      CPPHTTPLIB_OPENSSL_SUPPORT CPPHTTPLIB_ZLIB_SUPPORT CPPHTTPLIB_BROTLI_SUPPORT)
  endif()
endif()
