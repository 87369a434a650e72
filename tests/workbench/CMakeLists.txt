shadekiln_test(workbench USES workbench api)
target_compile_definitions(workbench_test PRIVATE SHADEKILN_PROGRAM="$<TARGET_FILE:shadekiln>")
add_dependencies(workbench_test shadekiln)
