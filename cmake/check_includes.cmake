# Fails if one of SOURCES includes a project header from outside FOLDER and the ALLOWED layers,
# all of which are relative to ROOT, or from a later one of FOLDER's PARTS.
# Also fails if it reaches files by itself, and not through the host's Files.
cmake_minimum_required(VERSION 3.25)

# The place of a file's subfolder among the parts. Any other file comes after them all.
function(rank_of path result)
  string(REGEX MATCH "${FOLDER}/([^/]+)/" ignored "${path}")
  list(FIND PARTS "${CMAKE_MATCH_1}" rank)
  if(rank EQUAL -1)
    list(LENGTH PARTS rank)
  endif()
  set(${result} ${rank} PARENT_SCOPE)
endfunction()

set(may_use_disk "^host/")
set(disk_access "<(fstream|fcntl\\.h|dirent\\.h|spawn\\.h|sys/stat\\.h)>|fopen\\(|= std::filesystem[^:]"
                "filesystem::([a-oq-z]|p[^a])")
list(JOIN disk_access "|" disk_access)

foreach(source IN LISTS SOURCES)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${ROOT} OUTPUT_VARIABLE name)
  file(STRINGS ${source} accesses REGEX "${disk_access}")
  if(accesses AND NOT name MATCHES "${may_use_disk}")
    message(SEND_ERROR "${source} may reach files only through host/files.h: ${accesses}")
  endif()

  rank_of(${name} source_rank)
  file(STRINGS ${source} lines REGEX "^#include \"")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^#include \"([^\"]*)\".*" "\\1" header "${line}")
    # A subfolder belongs to the nearest folder that is a target.
    cmake_path(GET header PARENT_PATH header_folder)
    while(header_folder MATCHES "/" AND NOT EXISTS ${ROOT}/${header_folder}/CMakeLists.txt)
      cmake_path(GET header_folder PARENT_PATH header_folder)
    endwhile()
    if(header_folder STREQUAL FOLDER)
      rank_of(${header} header_rank)
      if(header_rank GREATER source_rank)
        message(SEND_ERROR "${source} includes ${header}, against the order of parts: ${PARTS}")
      endif()
    elseif(NOT header_folder IN_LIST ALLOWED)
      message(SEND_ERROR "${source} includes ${header}, but ${FOLDER} may use only: ${ALLOWED}")
    endif()
  endforeach()
endforeach()
