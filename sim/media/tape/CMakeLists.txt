pkg_check_modules(TapeSndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)

target_sources(tribeam_media PRIVATE
  cdt.cpp cdt_blocks.cpp cdt_signals.cpp csw.cpp recorder.cpp tape_facts.cpp tape_file.cpp wav.cpp)
target_link_libraries(tribeam_media PRIVATE PkgConfig::TapeSndFile ZLIB::ZLIB)
