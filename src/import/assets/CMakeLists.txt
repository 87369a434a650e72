shadekiln_layer(assets USES base host image shaderlab scene PRIVATE PkgConfig::deflate)

# Only this program links Assimp. Whatever reads models must depend on it, so that it is built.
add_executable(shadekiln_assimp_helper main/assimp_helper.cpp main/assimp_scene.cpp)
target_link_libraries(shadekiln_assimp_helper PRIVATE shadekiln_assets assimp::assimp)
if(EMSCRIPTEN)
  shadekiln_wasm_program(shadekiln_assimp_helper assimp-helper RUNS_IN node,worker THREADS 1)
else()
  target_link_options(shadekiln_assimp_helper PRIVATE LINKER:--gc-sections,--as-needed)
  set_target_properties(
    shadekiln_assimp_helper PROPERTIES OUTPUT_NAME assimp-helper
                                       RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/shadekiln)
endif()
