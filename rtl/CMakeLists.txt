find_package(verilator REQUIRED HINTS $ENV{VERILATOR_ROOT})

# tribeam_verilate(target prefix harness pixels_per_clock folder) adds the Verilated class `prefix` to the target:
# the RTL in `folder`, inside the module that the file `harness` holds. A prefix that ends in _open keeps all signals.
function(tribeam_verilate target prefix harness pixels_per_clock folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.sv)
  cmake_path(GET harness STEM top)
  set(public backdoor)
  if(prefix MATCHES "_open$")
    set(public open)
  endif()
  verilate(${target} SOURCES ${PROJECT_SOURCE_DIR}/rtl/sim/${public}.vlt ${sources} ${harness}
    TOP_MODULE ${top} PREFIX ${prefix} DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${prefix}
    OPT_FAST -O2 OPT_SLOW -O0 OPT_GLOBAL -O2
    VERILATOR_ARGS -Wall -O3 --flatten --x-assign fast --x-initial fast -GPixelsPerClock=${pixels_per_clock})
  target_compile_definitions(${target} PUBLIC VL_TIME_CONTEXT)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  get_target_property(includes ${target} INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${includes}")
endfunction()

# tribeam_video_rtl(target folder) adds the three classes that the board chooses from.
function(tribeam_video_rtl target folder)
  set(harness ${PROJECT_SOURCE_DIR}/rtl/sim/video_harness.sv)
  tribeam_verilate(${target} Vvideo16 ${harness} 16 ${folder})
  tribeam_verilate(${target} Vvideo16_open ${harness} 16 ${folder})
  tribeam_verilate(${target} Vvideo1_open ${harness} 1 ${folder})
endfunction()

add_library(tribeam_rtl STATIC)
add_library(tribeam::rtl ALIAS tribeam_rtl)
tribeam_video_rtl(tribeam_rtl ${CMAKE_CURRENT_SOURCE_DIR})
