# Verilating the video RTL.

# tribeam_verilate(target prefix TOP module SOURCES ... [COVERAGE] [UNIT name] [ARGS ...]) adds the Verilated class
# `prefix`. Classes that name the same unit are compiled together.
function(tribeam_verilate target prefix)
  cmake_parse_arguments(ARG "COVERAGE" "TOP;UNIT" "SOURCES;ARGS" ${ARGN})
  if(ARG_COVERAGE)
    set(coverage COVERAGE)
  endif()
  if(NOT ARG_UNIT)
    set(ARG_UNIT ${prefix})
  endif()
  find_package(verilator REQUIRED HINTS $ENV{VERILATOR_ROOT})
  verilate(${target} SOURCES ${ARG_SOURCES} ${coverage}
    TOP_MODULE ${ARG_TOP} PREFIX ${prefix} DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${target}_${prefix}
    VERILATOR_ARGS -O3 --flatten --x-assign fast --x-initial fast ${ARG_ARGS})
  # One unit of compilation for each class lets the scheduler be inlined, and reads the headers once.
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "/${target}_${prefix}/.*\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${ARG_UNIT})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP OPTIMIZE_DEPENDENCIES ON)
  # Left to optimise more, g++ tries to hold hundreds of signals in registers and spills them. That is a sixth slower.
  target_compile_options(${target} PRIVATE -O1
    $<$<CXX_COMPILER_ID:GNU>:-finline-small-functions -fno-tree-fre -fno-tree-dominator-opts>)
  target_compile_definitions(${target} PUBLIC VL_TIME_CONTEXT)
  get_target_property(includes ${target} INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${includes}")
  target_include_directories(${target} SYSTEM PRIVATE ${includes})
endfunction()

# tribeam_video_rtl(target STATIC|OBJECT|SHARED SOURCES ... [FAST] [COVERAGE]) makes the RTL for a board: the classes
# Vnarrow and Vwide, which keep all their signals, and with FAST those of fast_rtl.hpp. As an OBJECT library in
# a program, it takes the place of tribeam::rtl.
function(tribeam_video_rtl target kind)
  cmake_parse_arguments(ARG "FAST;COVERAGE" "" "SOURCES" ${ARGN})
  set(sim ${PROJECT_SOURCE_DIR}/rtl/sim)
  set(common TOP video_harness SOURCES ${ARG_SOURCES} ${sim}/video_harness.sv)
  set(open ${common} ${sim}/open.vlt ARGS -Wall)
  if(ARG_COVERAGE)
    # When it splits a block, Verilator 5.006 moves a function's counters ahead of the arguments that they depend on.
    set(open COVERAGE ${open} -fno-split)
  endif()

  add_library(${target} ${kind} ${PROJECT_SOURCE_DIR}/sim/rtl_driver/video_rtl.cpp)
  if(kind STREQUAL SHARED)
    # The static libraries are not position-independent, so it takes their code from the program.
    target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:tribeam::rtl_driver,INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(${target} PRIVATE fmt::fmt)
  else()
    target_link_libraries(${target} PRIVATE tribeam::rtl_driver)
  endif()
  target_compile_definitions(${target} PRIVATE TRIBEAM_FAST_RTL=$<BOOL:${ARG_FAST}>)
  tribeam_verilate(${target} Vnarrow ${open} -GPixelsPerClock=1)
  # Toggles count at the width that an FPGA runs. In wide lanes, the clocks and each pixel's padding are constants.
  tribeam_verilate(${target} Vwide ${open} -GPixelsPerClock=16 --no-coverage-toggle)
  if(ARG_FAST)
    set(fast ${sim}/backdoor.vlt ARGS -Wall)
    foreach(type RANGE 4)
      tribeam_verilate(${target} Vfast${type} UNIT wide ${common} ${fast} -GIsFast=1 -GPixelsPerClock=16 -GOnlyType=${type})
    endforeach()
    tribeam_verilate(${target} Vcrtc UNIT narrow TOP crtc_harness SOURCES ${ARG_SOURCES} ${sim}/apart/crtc_harness.sv ${fast})
    list(FILTER common EXCLUDE REGEX "/crtc[a-z_]*\\.sv$")
    tribeam_verilate(${target} Vrest UNIT narrow ${common} ${sim}/apart/crtc_core.sv ${fast} -GIsFast=1 -GPixelsPerClock=1)
    foreach(unit wide narrow)
      set(driver ${PROJECT_SOURCE_DIR}/sim/rtl_driver/fast_${unit}_rtl.cpp)
      target_sources(${target} PRIVATE ${driver})
      set_source_files_properties(${driver} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
  endif()
endfunction()

# tribeam_program(name [rtl]) makes the command-line program, round other RTL if that is given.
function(tribeam_program name)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/sim/cli/main.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN} tribeam::cli)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  tribeam_warnings(${name})
endfunction()
