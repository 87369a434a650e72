shadekiln_layer(node USES base host image api cli PRIVATE nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
  add_executable(shadekiln main/engine_wasm.cpp)
  target_link_libraries(shadekiln PRIVATE shadekiln_node)
  shadekiln_wasm_program(shadekiln engine RUNS_IN node,worker THREADS 2)
endif()
