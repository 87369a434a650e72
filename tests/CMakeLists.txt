find_package(GTest REQUIRED)

# Tests spend their time in the product, and GoogleTest's macros are slow to optimise.
add_compile_options(-O0)

add_subdirectory(support)

# shadekiln_test(NAME [USES layer...] [LINKS library...])
#
# Makes the sources of the current folder the test program NAME_test.
function(shadekiln_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  list(TRANSFORM arg_USES PREPEND shadekiln_)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${arg_USES} ${arg_LINKS} test_support test_private_cache
                        GTest::gmock_main)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  add_test(NAME ${name} COMMAND ${name}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM suites REPLACE "/CMakeLists.txt" "")
list(REMOVE_ITEM suites support)
foreach(suite IN LISTS suites)
  add_subdirectory(${suite})
endforeach()
