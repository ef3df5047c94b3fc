find_package(SDL2 REQUIRED)
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(SOXR REQUIRED IMPORTED_TARGET soxr)

tribeam_library(audio
  SOURCES playback.cpp resampler.cpp speaker.cpp wav_recorder.cpp
  PUBLIC tribeam::chips
  PRIVATE PkgConfig::SNDFILE PkgConfig::SOXR SDL2::SDL2)
