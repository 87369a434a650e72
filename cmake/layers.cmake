# shadekiln_layer(NAME [FLAT] [SHARED] [USES layer...] [PUBLIC library...] [PRIVATE library...])
#
# Makes the sources of the current folder, and unless FLAT those of its subfolders, the static
# library shadekiln_NAME. Its build fails if a file includes a header of a layer that USES omits.
# A SHARED library passes on none of the layers that it is made of.
function(shadekiln_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FLAT;SHARED" "" "USES;PUBLIC;PRIVATE")
  if(arg_FLAT)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  endif()

  set(target shadekiln_${name})
  if(arg_SHARED)
    add_library(${target} SHARED ${sources})
    set(scope PRIVATE)
  else()
    add_library(${target} STATIC ${sources})
    set(scope PUBLIC)
  endif()
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}
             OUTPUT_VARIABLE folder)
  string(REGEX REPLACE "^src/" "" folder ${folder})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX SHADEKILN_FOLDER ${folder})
  target_include_directories(${target} ${scope} ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

  set(allowed "")
  foreach(layer IN LISTS arg_USES)
    # Fails for a layer that is defined later, so the layers cannot form a cycle.
    get_target_property(used_folder shadekiln_${layer} SHADEKILN_FOLDER)
    list(APPEND allowed ${used_folder})
    target_link_libraries(${target} ${scope} shadekiln_${layer})
  endforeach()

  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
  add_custom_command(
    OUTPUT includes.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} "-DALLOWED=${allowed}" "-DSOURCES=${sources}"
            -DROOT=${PROJECT_SOURCE_DIR}/src -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked
    DEPENDS ${sources} ${script}
    COMMENT "Checking the includes of ${folder}"
    VERBATIM)
  target_sources(${target} PRIVATE includes.checked)
endfunction()
