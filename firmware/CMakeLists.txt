include(Firmware)

tribeam_firmware(triangles
  LAYOUT triangles/player.ld
  SOURCES triangles/player.s lib/fill.s lib/erase.s lib/flip.s lib/video.s)
