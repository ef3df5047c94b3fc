find_package(CLI11 REQUIRED)

tribeam_library(cli
  SOURCES bench.cpp bench_host.cpp command_line.cpp console.cpp export.cpp file_watch.cpp host_system.cpp info.cpp input.cpp instruments.cpp measure.cpp outputs.cpp
          run.cpp session.cpp
  PUBLIC tribeam::board tribeam::debug tribeam::media tribeam::resident tribeam::scene
  PRIVATE tribeam::viewer CLI11::CLI11 nlohmann_json::nlohmann_json ZLIB::ZLIB)
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS TRIBEAM_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -Og)
foreach(workload small medium large slivers cube torus)
  tribeam_embed(tribeam_cli ${PROJECT_SOURCE_DIR}/bench/${workload}.csv ${workload}_csv)
endforeach()

foreach(example glass nut)
  tribeam_embed(tribeam_cli ${PROJECT_SOURCE_DIR}/examples/${example}.keys ${example}_keys)
endforeach()

add_executable(tribeam main.cpp)
target_link_libraries(tribeam PRIVATE tribeam::cli)
set_target_properties(tribeam PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
tribeam_warnings(tribeam)
