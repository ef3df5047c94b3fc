find_package(GIF REQUIRED)
find_package(PNG REQUIRED)

tribeam_library(media
  SOURCES amsdos.cpp disc_files.cpp disc_image.cpp gif.cpp hidden_state.cpp load_program.cpp png.cpp rom.cpp screen.cpp
          snapshot_reader.cpp snapshot_writer.cpp
  PUBLIC tribeam::chips
  PRIVATE GIF::GIF nlohmann_json::nlohmann_json PNG::PNG)
