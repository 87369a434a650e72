shadekiln_layer(library USES base)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     *.cginc *.cs *.hlsl *.shader *.yaml)
# The workbench embeds these itself.
list(FILTER files EXCLUDE REGEX "^(lessons|templates)/")
shadekiln_embed(library ROOT ${CMAKE_CURRENT_SOURCE_DIR} FILES ${files}
                SOURCE files.cpp.in OUTPUT files.cpp)
