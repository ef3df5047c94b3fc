tribeam_test(sound
  SOURCES listening.cpp playback_test.cpp program_test.cpp psg_test.cpp wav_recorder_test.cpp
  LIBRARIES test_process tribeam::audio tribeam::board nlohmann_json::nlohmann_json)
