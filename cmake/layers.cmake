# shadekiln_layer(NAME [SHARED] [USES layer...] [NATIVE layer...] [WASM layer...]
#                 [PARTS folder...] [PUBLIC library...] [PRIVATE library...])
#
# Makes the sources under the current folder the static library shadekiln_NAME, leaving out the
# subfolders that have a CMakeLists.txt of their own.
# Its build fails if a file includes a header of a layer that USES omits.
# PARTS puts subfolders in order: each may include only those before it, and not the layer's own
# folder. A SHARED library passes on none of the layers that it is made of.
# Programs in main/ are only checked.
# Of NAME_native.cpp and NAME_wasm.cpp, each platform compiles its own. NATIVE and WASM name the
# layers that only those use. In WebAssembly, a SHARED library is static.
function(shadekiln_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SHARED" "" "USES;NATIVE;WASM;PARTS;PUBLIC;PRIVATE")
  string(TOUPPER ${SHADEKILN_PLATFORM} platform)
  list(APPEND arg_USES ${arg_${platform}})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  file(GLOB inner_layers */CMakeLists.txt)
  foreach(inner IN LISTS inner_layers)
    cmake_path(GET inner PARENT_PATH inner_folder)
    file(GLOB_RECURSE inner_sources ${inner_folder}/*)
    list(REMOVE_ITEM sources ${inner_sources})
  endforeach()
  set_property(GLOBAL APPEND PROPERTY SHADEKILN_LAYER_SOURCES ${sources})
  set(other_platform native wasm)
  list(REMOVE_ITEM other_platform ${SHADEKILN_PLATFORM})
  list(FILTER sources EXCLUDE REGEX "_${other_platform}\\.cpp$")
  set(compiled ${sources})
  list(FILTER compiled EXCLUDE REGEX "/main/[^/]*$")

  set(target shadekiln_${name})
  set(scope PRIVATE)
  if(arg_SHARED AND NOT EMSCRIPTEN)
    add_library(${target} SHARED ${compiled})
  else()
    add_library(${target} STATIC ${compiled})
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
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} "-DALLOWED=${allowed}" "-DPARTS=${arg_PARTS}"
            "-DSOURCES=${sources}" -DROOT=${PROJECT_SOURCE_DIR}/src -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked
    DEPENDS ${sources} ${script}
    COMMENT "Checking the includes of ${folder}"
    VERBATIM)
  target_sources(${target} PRIVATE includes.checked)
endfunction()

# Fails if a source under the folder belongs to no layer, and so would escape the check.
function(shadekiln_require_layers folder)
  file(GLOB_RECURSE sources ${folder}/*.cpp ${folder}/*.h)
  get_property(checked GLOBAL PROPERTY SHADEKILN_LAYER_SOURCES)
  list(REMOVE_ITEM sources ${checked})
  if(sources)
    message(FATAL_ERROR "These files belong to no layer: ${sources}")
  endif()
endfunction()

# Adds OUTPUT to a layer: the template SOURCE, filled with FILES, which are relative to ROOT.
function(shadekiln_embed layer)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ROOT;SOURCE;OUTPUT" "FILES")
  cmake_path(ABSOLUTE_PATH arg_SOURCE)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${arg_OUTPUT})
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake)
  list(TRANSFORM arg_FILES PREPEND ${arg_ROOT}/ OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${arg_ROOT} "-DFILES=${arg_FILES}" -DSOURCE=${arg_SOURCE}
            -DOUTPUT=${output} -P ${script}
    DEPENDS ${paths} ${script} ${arg_SOURCE}
    COMMENT "Embedding the files of the layer ${layer}"
    VERBATIM)
  target_sources(shadekiln_${layer} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
