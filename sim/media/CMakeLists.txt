find_package(GIF REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)

tribeam_library(media
  SOURCES gif.cpp hidden_state.cpp load_program.cpp media_file.cpp png.cpp rom.cpp screen.cpp snapshot_reader.cpp
          snapshot_writer.cpp video.cpp zip_file.cpp
  PUBLIC tribeam::chips
  PRIVATE GIF::GIF nlohmann_json::nlohmann_json PNG::PNG PkgConfig::LIBZIP)

add_subdirectory(disc)
add_subdirectory(tape)
