shadekiln_layer(content USES base host library image preprocess yaml unity stage
                PUBLIC nlohmann_json::nlohmann_json)

set(patterns
    library/lessons/* library/templates/* examples/assets/arcade.obj examples/assets/tiles.png)
foreach(example diffuse fresnel glass mirror normal-map ramp reflection refraction texture)
  list(APPEND patterns examples/${example}/*.shader)
endforeach()
list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE sources)
set(script ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${files}"
          -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/embedded.cpp.in
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp -P ${script}
  DEPENDS ${sources} ${script} embedded.cpp.in
  COMMENT "Embedding the lessons and the templates"
  VERBATIM)
target_sources(shadekiln_content PRIVATE embedded.cpp)
set_source_files_properties(embedded.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
