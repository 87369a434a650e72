shadekiln_layer(content USES base host library image preprocess yaml unity stage
                PUBLIC nlohmann_json::nlohmann_json)

set(patterns
    library/lessons/* library/templates/* examples/assets/arcade.obj examples/assets/tiles.png)
foreach(example diffuse fresnel glass mirror normal-map ramp reflection refraction texture)
  list(APPEND patterns examples/${example}/*.shader)
endforeach()
list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
shadekiln_embed(content ROOT ${PROJECT_SOURCE_DIR} FILES ${files}
                SOURCE embedded.cpp.in OUTPUT embedded.cpp)
