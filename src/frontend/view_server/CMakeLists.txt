shadekiln_layer(view_server USES base host workbench)

if(NOT EMSCRIPTEN)
  find_library(CIVETWEB_LIBRARY civetweb REQUIRED)
  target_link_libraries(shadekiln_view_server PRIVATE ${CIVETWEB_LIBRARY})
endif()
