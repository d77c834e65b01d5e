# The first Python on the path may be one without the system's modules.
find_package(Python3 COMPONENTS Interpreter)
foreach(python IN ITEMS ${Python3_EXECUTABLE} /usr/bin/python3)
  execute_process(COMMAND ${python} -c "import jsonschema, yaml" RESULT_VARIABLE lacks_modules ERROR_QUIET)
  if(NOT lacks_modules)
    set(Python3_EXECUTABLE ${python})
    break()
  endif()
endforeach()
if(Python3_FOUND)
  add_test(NAME Manual.TheSchemaAcceptsEverySampleAndRefusesMistakes
    COMMAND ${Python3_EXECUTABLE} tests/author/scene/schema_test.py $<TARGET_FILE:skulk_cli>
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Manual.TheSchemaAcceptsEverySampleAndRefusesMistakes PROPERTIES LABELS scene SKIP_RETURN_CODE 77)
endif()
