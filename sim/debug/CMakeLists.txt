find_package(Threads REQUIRED)
pkg_check_modules(LIBDEFLATE REQUIRED IMPORTED_TARGET GLOBAL libdeflate)

tribeam_library(debug
  SOURCES absent_hardware.cpp call_trail.cpp condition_watch.cpp conditions.cpp debugger.cpp disassembler.cpp edits.cpp
          expression.cpp expression_names.cpp field_trace.cpp frame_recorder.cpp goals.cpp history.cpp
          instruction_time.cpp pixel_story.cpp profile_files.cpp profiler.cpp source_map.cpp symbol_table.cpp
          video_writes.cpp write_log.cpp
          listing/gnu_listing.cpp listing/listing.cpp listing/pasmo_listing.cpp listing/rasm_listing.cpp
          listing/sjasmplus_listing.cpp listing/statements.cpp
          wave/device_signals.cpp wave/fst_file.cpp wave/layout.cpp wave/timeline.cpp wave/track_writer.cpp
          wave/variables.cpp wave/vcd_file.cpp wave/waveform.cpp wave/z80_signals.cpp
  PUBLIC tribeam::board
  PRIVATE nlohmann_json::nlohmann_json Threads::Threads PkgConfig::LIBDEFLATE)
