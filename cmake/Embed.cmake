# tribeam_embed(target file name) lets the target's sources write
#
#   constexpr std::uint8_t bytes[] = {
#   #include "name.inc"
#   };
#
# Run as a script, this file does the conversion.

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${INPUT}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(WRITE "${OUTPUT}" "${bytes}\n")
  return()
endif()

function(tribeam_embed target file name)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  add_custom_command(OUTPUT ${folder}/${name}.inc
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${folder}/${name}.inc -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${folder}/${name}.inc)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
