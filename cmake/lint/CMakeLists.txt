add_library(own_code_only MODULE own_code_only.cpp)
target_include_directories(own_code_only SYSTEM PRIVATE /usr/lib/llvm-19/include)
target_compile_options(own_code_only PRIVATE -O0)
set_target_properties(own_code_only PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} PREFIX "")
