shadekiln_layer(library USES base)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     *.cginc *.cs *.hlsl *.shader *.yaml)
# The workbench embeds these itself.
list(FILTER files EXCLUDE REGEX "^(lessons|templates)/")
set(script ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake)
add_custom_command(
  OUTPUT files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} "-DFILES=${files}"
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/files.cpp -P ${script}
  DEPENDS ${files} ${script} files.cpp.in
  COMMENT "Embedding the shader library"
  VERBATIM)
target_sources(shadekiln_library PRIVATE files.cpp)
set_source_files_properties(files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
