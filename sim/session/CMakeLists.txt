tribeam_library(session
  SOURCES bare_start.cpp core_report.cpp disc_program.cpp drive_bay.cpp excerpt_program.cpp film_file.cpp film_input.cpp
          host_system.cpp input.cpp instruments.cpp listed_difference.cpp measure.cpp
          outputs.cpp refitter.cpp scene_input.cpp script_check.cpp script_files.cpp script_player.cpp session.cpp
  PUBLIC tribeam::audio tribeam::board tribeam::debug tribeam::media tribeam::resident tribeam::scene
         tribeam::script
  PRIVATE tribeam::toml nlohmann_json::nlohmann_json)
# It is mostly libraries' templates, and its speed does not matter.
target_compile_options(tribeam_session PRIVATE -Og)
