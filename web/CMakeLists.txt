# The page that `view` serves. All else builds without it.
find_program(NODE_PROGRAM node)
if(NOT NODE_PROGRAM OR NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/esbuild)
  message(STATUS "The workbench's page is left out; scripts/install-modules installs what it needs")
  return()
endif()

set(node ${NODE_PROGRAM} --enable-source-maps --import ${CMAKE_CURRENT_SOURCE_DIR}/typescript.js)
set(page ${PROJECT_BINARY_DIR}/share/shadekiln/workbench/index.html)
add_custom_command(
  OUTPUT ${page}
  COMMAND ${node} ${CMAKE_CURRENT_SOURCE_DIR}/workbench/build.ts ${PROJECT_BINARY_DIR}
  DEPENDS bundling.ts workbench/build.ts workbench/page.ts
  DEPFILE ${PROJECT_BINARY_DIR}/page.d
  COMMENT "Bundling the workbench's page"
  VERBATIM)
add_custom_target(shadekiln_page DEPENDS ${page})
add_dependencies(shadekiln shadekiln_page)

if(SHADEKILN_TESTS)
  add_test(NAME page COMMAND ${node} ${CMAKE_CURRENT_SOURCE_DIR}/workbench/test/run.ts)
  set_tests_properties(page PROPERTIES ENVIRONMENT SHADEKILN_PROGRAM=$<TARGET_FILE:shadekiln>)
endif()
