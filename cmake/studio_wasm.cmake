# The tools in WebAssembly, linked twice: as the command line for Node.js, and as the playground's worker.

set(wasm_folder ${PROJECT_SOURCE_DIR}/src/tools/wasm)
set(node_imports ${PROJECT_SOURCE_DIR}/studio/node/imports.js)
# Binaryen's passes would take minutes, and the code has been optimised as it was compiled.
set(wasm_options -O1 -sASSERTIONS=0 -sMODULARIZE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0
  -Wl,--strip-all)

set_source_files_properties(${PROJECT_SOURCE_DIR}/src/tools/server/http/server.cpp PROPERTIES HEADER_FILE_ONLY ON)
target_sources(skulk_cli PRIVATE ${wasm_folder}/node_server.cpp)
set_target_properties(skulk_cli PROPERTIES OUTPUT_NAME skulk_cli LINK_DEPENDS ${node_imports})
target_link_options(skulk_cli PRIVATE ${wasm_options} -sENVIRONMENT=node -sNODERAWFS -sMAXIMUM_MEMORY=4GB -sINVOKE_RUN=0
  -sEXPORTED_FUNCTIONS=_main,_fflush -sEXPORTED_RUNTIME_METHODS=callMain,ENV,ERRNO_CODES,FS
  --js-library=${node_imports})

add_executable(skulk_playground ${wasm_folder}/playground.cpp)
skulk_configure(skulk_playground)
target_link_libraries(skulk_playground PRIVATE skulk_server)
set(exports body starter open ask poll)
list(TRANSFORM exports PREPEND _skulk_playground_)
list(JOIN exports , exports)
target_link_options(skulk_playground PRIVATE ${wasm_options} --no-entry -sENVIRONMENT=worker
  -sEXPORTED_FUNCTIONS=${exports},_free -sEXPORTED_RUNTIME_METHODS=FS,stringToNewUTF8,UTF8ToString)
