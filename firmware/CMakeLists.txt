include(Firmware)

set(player_library lib/player.s lib/fill.s lib/erase.s lib/flip.s lib/video.s lib/disc_start.s)
tribeam_firmware(triangles LAYOUT lib/program.ld SOURCES triangles/player.s ${player_library})
tribeam_firmware(baked LAYOUT lib/program.ld SOURCES baked/player.s baked/runs.s ${player_library})

# The film player swaps one filler for another as the screen changes. Rows of 64 bytes have quicker ones.
set(film_defines FOR_FILM=1 FILL_ORIGIN=0x1e00)
tribeam_firmware(film
  LAYOUT film/film.ld
  DEFINES ${film_defines}
  SOURCES film/clock.s film/commands.s film/parts.s film/reels.s film/restore.s baked/runs.s lib/erase.s lib/fdc.s
          lib/message.s lib/music.s lib/video.s film/stream_angle.s film/stream_fdc.s film/stream_plan.s
          film/stream_ring.s film/stream_transfer.s)
foreach(mode 0 1)
  tribeam_firmware(filler_${mode} LAYOUT film/filler.ld DEFINES ${film_defines} FILL_MODE=${mode} SOURCES lib/fill.s)
endforeach()
foreach(mode 0 1 2)
  tribeam_firmware(any_width_filler_${mode}
    LAYOUT film/filler.ld DEFINES ${film_defines} FILL_MODE=${mode} FILL_ANY_WIDTH=1 SOURCES lib/fill.s)
endforeach()
tribeam_firmware(edges LAYOUT film/filler.ld DEFINES ${film_defines} SOURCES lib/edges.s)
tribeam_firmware(any_width_edges LAYOUT film/filler.ld DEFINES ${film_defines} FILL_ANY_WIDTH=1 SOURCES lib/edges.s)

set(loader_library lib/fdc.s lib/file_error.s lib/files.s lib/message.s lib/video.s)
tribeam_firmware(disc_loader LAYOUT disc_loader/disc_loader.ld SOURCES disc_loader/disc_loader.s ${loader_library})
tribeam_firmware(disc_menu
  LAYOUT disc_menu/disc_menu.ld
  SOURCES disc_menu/menu.s disc_menu/stand_in.s lib/catalogue.s lib/file_save.s lib/keyboard.s ${loader_library})

add_custom_target(examples ALL)
foreach(example crtc_detect hardware_scroll mode_split overscan raster_bars split_screen)
  tribeam_firmware(${example}
    LAYOUT lib/example.ld
    SOURCES ${example}/${example}.s lib/flip.s lib/text.s lib/video.s
    BINARY_DIR ${PROJECT_BINARY_DIR}/examples)
  add_dependencies(examples ${example}_firmware)
endforeach()

tribeam_firmware(busy_lines LAYOUT lib/example.ld SOURCES busy_lines/busy_lines.s lib/music.s lib/video.s)

tribeam_firmware(sliding_triangle
  LAYOUT lib/program.ld
  SOURCES sliding_triangle/sliding_triangle.s lib/fill.s lib/fill_corners.s lib/erase.s lib/flip.s lib/video.s
  BINARY_DIR ${PROJECT_BINARY_DIR}/examples)
add_dependencies(examples sliding_triangle_firmware)

set(resident_library lib/flip.s lib/keyboard.s lib/maths.s lib/print.s lib/screen.s lib/system.s lib/video.s)
tribeam_firmware(volumes
  LAYOUT volumes/volumes.ld
  SOURCES volumes/main.s volumes/closed.s volumes/commands.s volumes/disc.s volumes/draw.s volumes/editor.s
          volumes/editor_screen.s volumes/light.s volumes/message.s volumes/new_profile.s volumes/picture_file.s
          volumes/profile.s volumes/profile_file.s volumes/profile_text.s volumes/questions.s volumes/revolve.s
          volumes/sketch.s volumes/spin.s lib/decimal.s lib/line.s lib/logarithm.s lib/quad.s lib/read_line.s lib/sine.s
          lib/sort.s ${resident_library})
tribeam_firmware(slideshow LAYOUT lib/resident.ld SOURCES slideshow/slideshow.s ${resident_library})

add_subdirectory(exported)
