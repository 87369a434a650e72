find_package(fmt REQUIRED)
find_package(glm REQUIRED)
pkg_check_modules(window_libraries REQUIRED IMPORTED_TARGET fontconfig freetype2 imgui sdl2)

# The module links none of the layers that it uses: it finds them in the executable that loads it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(shadekiln_window MODULE ${sources})
target_link_libraries(shadekiln_window PRIVATE PkgConfig::window_libraries fmt::fmt glm::glm)
target_include_directories(shadekiln_window PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_options(shadekiln_window PRIVATE LINKER:-z,now)
set_target_properties(
  shadekiln_window PROPERTIES OUTPUT_NAME viewer PREFIX ""
                              LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/shadekiln)
install(TARGETS shadekiln_window DESTINATION lib/shadekiln COMPONENT viewer)
