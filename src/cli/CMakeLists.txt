find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

shadekiln_layer(cli FLAT
                USES base cache image ir shaderlab scene import stage check device cpu vulkan render debug session
                PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(shadekiln_cli PRIVATE SHADEKILN_VERSION="${PROJECT_VERSION}")

add_executable(shadekiln main/main.cpp)
target_link_libraries(shadekiln PRIVATE shadekiln_cli)

# CLI11 takes seconds to compile, so its one user is not rebuilt with each command.
set_source_files_properties(argument_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
