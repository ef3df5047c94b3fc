# What `tribeam export --org` writes. Each program is linked twice, one step of its alignment apart. The host moves it to
# any other such address by the difference between the two. tribeam::firmware_exported has them all in exported_links.inc.

add_library(tribeam_firmware_exported INTERFACE)
add_library(tribeam::firmware_exported ALIAS tribeam_firmware_exported)
target_include_directories(tribeam_firmware_exported INTERFACE ${CMAKE_CURRENT_BINARY_DIR})

# The filler starts FRONT bytes into the program.
function(exported_program name)
  cmake_parse_arguments(ARG "" "ALIGNMENT;FRONT" "SOURCES;DEFINES" ${ARGN})
  foreach(origin 0 ${ARG_ALIGNMENT})
    math(EXPR fill_origin "${origin} + ${ARG_FRONT}")
    tribeam_firmware(${name}_at_${origin}
      LAYOUT exported.ld
      DEFINES ${ARG_DEFINES} EXPORT_ORIGIN=${origin} FILL_ORIGIN=${fill_origin}
      SOURCES ${ARG_SOURCES} display.s ../lib/flip.s ../lib/video.s)
    target_link_libraries(tribeam_firmware_exported INTERFACE tribeam::firmware_${name}_at_${origin})
  endforeach()
  string(APPEND links "{\"${name}\", {${ARG_ALIGNMENT},\n")
  foreach(file 0_code ${ARG_ALIGNMENT}_code 0_symbols)
    string(APPEND links "{\n#include \"${name}_at_${file}.inc\"\n},\n")
  endforeach()
  set(links "${links}}},\n" PARENT_SCOPE)
endfunction()

set(links)
set(part ALIGNMENT 512 FRONT 1024 SOURCES part.s relay.s ../lib/fill.s ../lib/erase.s DEFINES FOR_FILM=1)
foreach(mode 0 1 2)
  exported_program(library_${mode}
    ALIGNMENT 256 FRONT 256
    SOURCES library.s box.s pixels.s spans.s triangle.s triangle_cut.s
    DEFINES FILL_MODE=${mode} FILL_ANY_WIDTH=1)
  exported_program(any_width_part_${mode} ${part} FILL_MODE=${mode} FILL_ANY_WIDTH=1)
endforeach()
foreach(mode 0 1)
  exported_program(part_${mode} ${part} FILL_MODE=${mode})
endforeach()
file(CONFIGURE OUTPUT exported_links.inc CONTENT "@links@" @ONLY)
