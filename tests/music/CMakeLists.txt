tribeam_firmware(music_alone LAYOUT music_alone.ld SOURCES ../../firmware/lib/music.s)

tribeam_test(music
  SOURCES convert_test.cpp music_bench.cpp player_test.cpp read_tune_test.cpp
  LIBRARIES tribeam::chips tribeam::encoding tribeam::firmware_music_alone tribeam::music)
