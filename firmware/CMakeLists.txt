include(Firmware)

tribeam_firmware(triangles
  LAYOUT lib/program.ld
  SOURCES triangles/player.s lib/fill.s lib/erase.s lib/flip.s lib/video.s lib/disc_start.s)

add_custom_target(examples ALL)
foreach(example crtc_detect hardware_scroll mode_split overscan raster_bars split_screen)
  tribeam_firmware(${example}
    LAYOUT lib/example.ld
    SOURCES ${example}/${example}.s lib/flip.s lib/text.s lib/video.s
    BINARY_DIR ${PROJECT_BINARY_DIR}/examples)
  add_dependencies(examples ${example}_firmware)
endforeach()

tribeam_firmware(sliding_triangle
  LAYOUT lib/program.ld
  SOURCES sliding_triangle/sliding_triangle.s lib/fill.s lib/fill_corners.s lib/erase.s lib/flip.s lib/video.s
  BINARY_DIR ${PROJECT_BINARY_DIR}/examples)
add_dependencies(examples sliding_triangle_firmware)
