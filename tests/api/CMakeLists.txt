shadekiln_test(api USES api)

add_executable(live_reflection ${PROJECT_SOURCE_DIR}/examples/library/live_reflection.cpp)
target_link_libraries(live_reflection PRIVATE shadekiln::shadekiln)
set_target_properties(live_reflection PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

target_compile_definitions(api_test PRIVATE SHADEKILN_PROGRAM="$<TARGET_FILE:shadekiln>"
                                            SHADEKILN_LIBRARY="$<TARGET_FILE:shadekiln_api>"
                                            SHADEKILN_EXAMPLE="$<TARGET_FILE:live_reflection>")
add_dependencies(api_test shadekiln live_reflection)
