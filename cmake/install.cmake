# What `cmake --install` and the Debian package hold.
include(CMakePackageConfigHelpers)

install(TARGETS shadekiln)
install(TARGETS shadekiln_assimp_helper DESTINATION lib/shadekiln)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/shadekiln DESTINATION share OPTIONAL)
install(FILES ${PROJECT_BINARY_DIR}/shadekiln.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md README.zh.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS)

# The library hides its dependencies, so its list of targets is all that find_package needs.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/shadekiln)
install(TARGETS shadekiln_api EXPORT shadekiln FILE_SET HEADERS INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT shadekiln NAMESPACE shadekiln:: FILE shadekilnConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(shadekilnConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/shadekilnConfigVersion.cmake DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_SOURCE_GENERATOR "")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_PACKAGE_CONTACT "The shadekiln contributors")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
  set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "The command, its workbench and the C++ library, which need no editor and no GPU.")
  # It takes the place of the package that held the window of `view`.
  foreach(relation CONFLICTS PROVIDES REPLACES)
    set(CPACK_DEBIAN_PACKAGE_${relation} shadekiln-viewer)
  endforeach()
  # dpkg-shlibdeps cannot see what is opened or started at run time.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libvulkan1, mesa-vulkan-drivers | vulkan-icd")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xdg-utils, www-browser")
  include(CPack)
endif()
