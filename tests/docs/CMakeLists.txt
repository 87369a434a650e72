shadekiln_test(docs)
target_compile_definitions(docs_test PRIVATE SHADEKILN_BUILD="${PROJECT_BINARY_DIR}"
                           SHADEKILN_COMPILER="${CMAKE_CXX_COMPILER} ${CMAKE_CXX_FLAGS}"
                           SHADEKILN_C_COMPILER="${CMAKE_C_COMPILER}")
add_dependencies(docs_test shadekiln shadekiln_api shadekiln_manual)
