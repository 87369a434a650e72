find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME window COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/window_test.py
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(
  window PROPERTIES
  ENVIRONMENT "SHADEKILN_PROGRAM=$<TARGET_FILE:shadekiln>;PYTHONPATH=${PROJECT_SOURCE_DIR}/bench")
