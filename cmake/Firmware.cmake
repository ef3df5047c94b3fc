# tribeam_firmware(name LAYOUT linker-script SOURCES ... [DEFINES NAME=VALUE ...] [BINARY_DIR folder]) assembles and links
# one Z80 program, and can leave name.bin in a folder. Sources find their includes in firmware/lib or name/. A target
# that links tribeam::firmware_name can write
#
#   constexpr std::uint8_t code[] = {
#   #include "name_code.inc"
#   };
#
# and likewise "name_symbols.inc", which holds the text that nm prints.

foreach(tool as ld objcopy nm)
  find_program(Z80_${tool} z80-unknown-coff-${tool} REQUIRED)
endforeach()

function(tribeam_firmware name)
  cmake_parse_arguments(ARG "" "LAYOUT;BINARY_DIR" "SOURCES;DEFINES" ${ARGN})
  list(TRANSFORM ARG_DEFINES PREPEND --defsym=)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
  set(program ${folder}/${name})
  set(layout ${CMAKE_CURRENT_SOURCE_DIR}/${ARG_LAYOUT})
  set(embed ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake)
  set(binary ${program}.bin)
  if(ARG_BINARY_DIR)
    set(binary ${ARG_BINARY_DIR}/${name}.bin)
  endif()
  file(MAKE_DIRECTORY ${folder} ${ARG_BINARY_DIR})

  set(objects)
  foreach(source ${ARG_SOURCES})
    string(MAKE_C_IDENTIFIER ${source} stem)
    set(object ${folder}/${stem}.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${Z80_as} -march=z80+full --fatal-warnings ${ARG_DEFINES} -I ${PROJECT_SOURCE_DIR}/firmware/lib
        -I ${CMAKE_CURRENT_SOURCE_DIR}/${name} --MD ${object}.d -o ${object} ${CMAKE_CURRENT_SOURCE_DIR}/${source}
      DEPENDS ${source}
      DEPFILE ${object}.d
      COMMENT "Assembling ${source}"
      VERBATIM)
    list(APPEND objects ${object})
  endforeach()

  add_custom_command(OUTPUT ${program}_code.inc ${program}_symbols.inc
    BYPRODUCTS ${program}.coff ${binary} ${program}.sym
    COMMAND ${Z80_ld} -T ${layout} -o ${program}.coff ${objects}
    COMMAND ${Z80_objcopy} -O binary ${program}.coff ${binary}
    COMMAND ${Z80_nm} -n ${program}.coff > ${program}.sym
    COMMAND ${CMAKE_COMMAND} -DINPUT=${binary} -DOUTPUT=${program}_code.inc -P ${embed}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${program}.sym -DOUTPUT=${program}_symbols.inc -P ${embed}
    DEPENDS ${objects} ${layout} ${embed}
    COMMENT "Linking Z80 program ${name}"
    VERBATIM)
  add_custom_target(${name}_firmware DEPENDS ${program}_code.inc ${program}_symbols.inc)

  add_library(tribeam_firmware_${name} INTERFACE)
  add_library(tribeam::firmware_${name} ALIAS tribeam_firmware_${name})
  target_include_directories(tribeam_firmware_${name} INTERFACE ${folder})
  add_dependencies(tribeam_firmware_${name} ${name}_firmware)
endfunction()
