find_package(Threads REQUIRED)

tribeam_library(debug
  SOURCES absent_hardware.cpp conditions.cpp debugger.cpp disassembler.cpp field_trace.cpp frame_recorder.cpp
          history.cpp pixel_story.cpp profile_files.cpp profiler.cpp symbol_table.cpp write_log.cpp
          wave/device_signals.cpp wave/fst_file.cpp wave/layout.cpp wave/timeline.cpp wave/vcd_file.cpp
          wave/waveform.cpp wave/z80_signals.cpp
          call_trail.cpp edits.cpp goals.cpp instruction_time.cpp
  PUBLIC tribeam::board
  PRIVATE nlohmann_json::nlohmann_json Threads::Threads ZLIB::ZLIB)
