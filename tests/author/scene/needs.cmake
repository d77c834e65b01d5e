if(Python3_FOUND)
  add_test(NAME Manual.TheSchemaAcceptsEverySampleAndRefusesMistakes
    COMMAND ${Python3_EXECUTABLE} tests/author/scene/schema_test.py $<TARGET_FILE:skulk_cli>
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Manual.TheSchemaAcceptsEverySampleAndRefusesMistakes PROPERTIES LABELS scene SKIP_RETURN_CODE 77)
endif()
