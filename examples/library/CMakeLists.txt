cmake_minimum_required(VERSION 3.25)
project(live_reflection LANGUAGES CXX)

set(SHADEKILN_GIT_URL "" CACHE STRING "Build shadekiln from this repository instead of finding it")
if(SHADEKILN_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(shadekiln GIT_REPOSITORY ${SHADEKILN_GIT_URL} GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(shadekiln)
else()
  find_package(shadekiln 0.1 REQUIRED)
endif()

add_executable(live_reflection live_reflection.cpp)
target_link_libraries(live_reflection PRIVATE shadekiln::shadekiln)
