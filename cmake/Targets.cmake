# The shape that every library and test program of the project shares.

# Sources are compiled, and linted, a few at a time, so that they read the libraries' headers once between them.
# Names in a library's unnamed namespaces must therefore differ.
function(tribeam_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
endfunction()

function(tribeam_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${TRIBEAM_WERROR}>:-Werror>)
endfunction()

# tribeam_library(name [SOURCES ...] [PUBLIC libraries] [PRIVATE libraries]) makes tribeam::name from this folder.
#
# Its include path holds a link to this folder and nothing else, so only those that link it can see its headers.
# It can link only libraries that are already made, so no two can need each other.
function(tribeam_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  foreach(library ${ARG_PUBLIC} ${ARG_PRIVATE})
    if(library MATCHES "^tribeam::" AND NOT TARGET ${library})
      message(FATAL_ERROR "tribeam::${name} links ${library}, which does not come before it")
    endif()
  endforeach()

  set(headers ${PROJECT_BINARY_DIR}/headers/${name})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${headers}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/${folder} SYMBOLIC)

  if(ARG_SOURCES)
    add_library(tribeam_${name} STATIC ${ARG_SOURCES})
    target_include_directories(tribeam_${name} PUBLIC ${headers}/sim)
    target_link_libraries(tribeam_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    tribeam_unity(tribeam_${name})
    tribeam_warnings(tribeam_${name})
  else()
    add_library(tribeam_${name} INTERFACE)
    target_include_directories(tribeam_${name} INTERFACE ${headers}/sim)
    target_link_libraries(tribeam_${name} INTERFACE ${ARG_PUBLIC})
  endif()
  add_library(tribeam::${name} ALIAS tribeam_${name})
endfunction()

# tribeam_test(name SOURCES ... LIBRARIES ...) makes the Catch2 program name_tests.
function(tribeam_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name}_tests ${ARG_SOURCES})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARG_LIBRARIES})
  # Catch2's macros take far longer to optimise than to run.
  target_compile_options(${name}_tests PRIVATE -Og)
  tribeam_unity(${name}_tests)
  tribeam_warnings(${name}_tests)
  set(seconds 300)
  if(TRIBEAM_SANITIZE)
    set(seconds 1500)
  endif()
  # CMake splits a name at a semicolon, and Catch2 2 exits with 0 when it has run nothing.
  catch_discover_tests(${name}_tests TEST_PREFIX "${name}: " EXTRA_ARGS --rng-seed 0
    PROPERTIES TIMEOUT ${seconds} SKIP_REGULAR_EXPRESSION "SKIPPED:" FAIL_REGULAR_EXPRESSION "No tests ran")
endfunction()
