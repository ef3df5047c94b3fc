find_package(GIF REQUIRED)
find_package(PNG REQUIRED)

tribeam_library(media
  SOURCES gif.cpp hidden_state.cpp load_program.cpp png.cpp rom.cpp screen.cpp snapshot_reader.cpp snapshot_writer.cpp
  PUBLIC tribeam::chips
  PRIVATE GIF::GIF nlohmann_json::nlohmann_json PNG::PNG)

add_subdirectory(disc)
add_subdirectory(tape)
