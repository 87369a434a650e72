# Embeds the C# files of this folder in the layer.
set(root ${CMAKE_CURRENT_LIST_DIR})
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*.cs)
shadekiln_embed(csharp ROOT ${root} FILES ${files}
                SOURCE ${root}/files.cpp.in OUTPUT library/files.cpp)
