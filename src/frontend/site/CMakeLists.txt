shadekiln_layer(site USES base host workbench)

if(EMSCRIPTEN)
  add_executable(shadekiln_site_engine main/site_wasm.cpp)
  target_link_libraries(shadekiln_site_engine PRIVATE shadekiln_site)
  shadekiln_wasm_program(shadekiln_site_engine site-engine RUNS_IN worker THREADS 3)
endif()
