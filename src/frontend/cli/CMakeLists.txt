shadekiln_layer(cli
                USES base host library image ir shaderlab scene yaml assets unity scene_file stage device
                     cpu render_core pipeline player editor check language debug session lsp workbench
                     view_server
                PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(shadekiln_cli PUBLIC SHADEKILN_VERSION="${PROJECT_VERSION}"
                           SHADEKILN_SUMMARY="${PROJECT_DESCRIPTION}")

# CLI11 takes seconds to compile, so its one user is not rebuilt with each command.
set_source_files_properties(argument_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# There the program is frontend/node's.
if(EMSCRIPTEN)
  return()
endif()

add_executable(shadekiln main/main.cpp)
target_link_libraries(shadekiln PRIVATE shadekiln_cli)

add_executable(shadekiln_man_page main/man_page.cpp)
target_link_libraries(shadekiln_man_page PRIVATE shadekiln_cli)
set_target_properties(shadekiln_man_page PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/shadekiln.1
  COMMAND shadekiln_man_page ${PROJECT_BINARY_DIR}/shadekiln.1
  DEPENDS shadekiln_man_page
  VERBATIM)
add_custom_target(shadekiln_manual ALL DEPENDS ${PROJECT_BINARY_DIR}/shadekiln.1)

add_dependencies(shadekiln shadekiln_assimp_helper)
