# A toolchain file: builds with zig's Clang, which brings other systems' headers and links its own libc++ statically.
# SKULK_ZIG is the program, and SKULK_ZIG_TARGET its name for the system. See scripts/build-portable.

set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SKULK_ZIG SKULK_ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${SKULK_ZIG_TARGET})
if(SKULK_ZIG_TARGET MATCHES "-macos")
  set(CMAKE_SYSTEM_NAME Darwin)
  # CMake sets this only on a Mac. Without it, a library names itself by its place in the build folder, not by @rpath.
  # It is cleared after this file is read, and so is set in a later one.
  set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_BINARY_DIR}/zig/rpath.cmake)
  file(CONFIGURE OUTPUT ${CMAKE_USER_MAKE_RULES_OVERRIDE} CONTENT "set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG -Wl,-rpath,)")
  # CMake asks for it, but uses it only to install.
  set(CMAKE_INSTALL_NAME_TOOL /bin/false CACHE FILEPATH "")
else()
  set(CMAKE_SYSTEM_NAME Linux)
endif()

# CMake and ccache want each tool to be one program.
function(skulk_zig_tool variable name)
  set(tool ${CMAKE_BINARY_DIR}/zig/${name})
  list(JOIN ARGN " " options)
  file(CONFIGURE OUTPUT ${tool} CONTENT "#!/bin/sh\nexec '${SKULK_ZIG}' ${name} ${options} \"$@\"\n")
  file(CHMOD ${tool} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(${variable} ${tool} CACHE FILEPATH "")
endfunction()

# Unasked, zig adds debug information, and a sanitizer to unoptimised files. -O2 picks the one libc++ that it builds.
set(zig_options -target ${SKULK_ZIG_TARGET} -O2 -g0 -fno-sanitize=undefined)
skulk_zig_tool(CMAKE_C_COMPILER cc ${zig_options})
skulk_zig_tool(CMAKE_CXX_COMPILER c++ ${zig_options})
skulk_zig_tool(CMAKE_AR ar)
skulk_zig_tool(CMAKE_RANLIB ranlib)

set(CMAKE_EXE_LINKER_FLAGS_INIT -s)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -s)
# An engine loads a library by its plain name.
set(CMAKE_PLATFORM_NO_VERSIONED_SONAME ON)
