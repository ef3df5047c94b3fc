tribeam_firmware(music_alone LAYOUT music_alone.ld SOURCES ../../firmware/lib/music.s)

tribeam_test(music
  SOURCES convert_test.cpp music_bench.cpp player_test.cpp read_tune_test.cpp
  LIBRARIES tribeam::chips tribeam::encoding tribeam::firmware_music_alone tribeam::music)

add_test(NAME "music: The film's tune is what its script writes"
  COMMAND sh -c "python3 -B make_tune.py /dev/stdout | cmp - tune.ym"
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/examples/film)
