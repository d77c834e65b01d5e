# Builds a file into a program.

# Adds to `target` a function `const unsigned char* FUNCTION()`, in `namespace`, that returns the bytes of `file`.
function(skulk_embed target namespace function file)
  set(source ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dfile=${file} -Dsource=${source} -Dnamespace=${namespace} -Dfunction=${function}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  # Eight bytes a number compile several times as fast as one. Every platform that the tools run on is little-endian.
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1U,\n" words "${hex}0000000000000000")
  string(FIND "${words}" "," end REVERSE)
  string(SUBSTRING "${words}" 0 ${end} words)
  file(WRITE ${source} "namespace ${namespace} {\nconst unsigned char* ${function}() {\n"
    "static const unsigned long long words[] = {\n${words}};\n"
    "return reinterpret_cast<const unsigned char*>(words);\n}\n}\n")
endif()
