find_package(verilator REQUIRED HINTS $ENV{VERILATOR_ROOT})

# tribeam_verilate(target top prefix pixels_per_clock folder [more sources]) adds the Verilated class `prefix`
# to the target.
function(tribeam_verilate target top prefix pixels_per_clock folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.sv)
  verilate(${target} SOURCES ${folder}/backdoor.vlt ${sources} ${ARGN} TOP_MODULE ${top} PREFIX ${prefix}
    DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${prefix}
    OPT_FAST -O2 OPT_SLOW -O0 OPT_GLOBAL -O1
    VERILATOR_ARGS -Wall -O3 --flatten --x-assign fast --x-initial fast -GPixelsPerClock=${pixels_per_clock})
  target_compile_definitions(${target} PUBLIC VL_TIME_CONTEXT)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  get_target_property(includes ${target} INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${includes}")
endfunction()

add_library(tribeam_rtl STATIC)
add_library(tribeam::rtl ALIAS tribeam_rtl)
tribeam_verilate(tribeam_rtl video_top Vvideo1 1 ${CMAKE_CURRENT_SOURCE_DIR})
tribeam_verilate(tribeam_rtl video_top Vvideo16 16 ${CMAKE_CURRENT_SOURCE_DIR})
