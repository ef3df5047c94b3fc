tribeam_test(sound
  SOURCES listening.cpp playback_test.cpp psg_test.cpp wav_recorder_test.cpp
  LIBRARIES tribeam::audio)
