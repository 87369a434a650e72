# How everything is compiled and linked for WebAssembly.
find_program(CCACHE ccache)
if(CCACHE)
  # Around Clang, not around Emscripten's script, whose own files ccache cannot follow.
  set(CMAKE_C_COMPILER_LAUNCHER env EM_COMPILER_WRAPPER=${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
endif()
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_library(Threads::Threads INTERFACE IMPORTED)

add_compile_options(-pthread -msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
# Above -O1 the link also runs Binaryen's optimiser, which takes minutes.
add_link_options(
  -O1 -pthread -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -Wno-pthreads-mem-growth
  LINKER:--strip-debug,--compress-relocations
  -sEXIT_RUNTIME -sALLOW_TABLE_GROWTH -sMALLOC=mimalloc
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=256MB -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB)

# shadekiln_wasm_program(TARGET NAME RUNS_IN environments THREADS count)
#
# Makes the executable lib/NAME.js and .wasm, a module that web/npm/src/program.ts or
# web/site/src/worker.ts starts. That thread stays free for signals, messages and the starting of
# threads, of which the first few start with the module.
function(shadekiln_wasm_program target name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "RUNS_IN;THREADS" "")
  set(prologue ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/prologue.js)
  target_link_libraries(${target} PRIVATE shadekiln_system_calls)
  target_link_options(
    ${target} PRIVATE -sMODULARIZE -sEXPORT_NAME=createProgram -sENVIRONMENT=${arg_RUNS_IN}
    -sFILESYSTEM=0 -sINVOKE_RUN=0 --pre-js=${prologue} -sEXPORTED_RUNTIME_METHODS=callMain
    -sPROXY_TO_PTHREAD -sPTHREAD_POOL_SIZE=${arg_THREADS} -sPTHREAD_POOL_DELAY_LOAD)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} LINK_DEPENDS ${prologue}
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
