find_package(CLI11 REQUIRED)

tribeam_library(cli
  # The first two are in one batch, so that CLI11 is compiled once.
  SOURCES command_line.cpp option_groups.cpp
          bench.cpp bench_busy.cpp bench_host.cpp bench_polygons.cpp core.cpp export.cpp export_code.cpp
          export_disc.cpp export_recording.cpp file_watch.cpp info.cpp regress.cpp run.cpp
  PUBLIC tribeam::core_init tribeam::session
  PRIVATE tribeam::exported tribeam::firmware_busy_lines tribeam::regress tribeam::viewer
          CLI11::CLI11 nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_compile_definitions(tribeam_cli PRIVATE TRIBEAM_VERSION="${PROJECT_VERSION}")
# It is mostly libraries' templates, and its speed does not matter.
target_compile_options(tribeam_cli PRIVATE -Og)
foreach(workload small medium large slivers cube torus)
  tribeam_embed(tribeam_cli ${PROJECT_SOURCE_DIR}/bench/${workload}.csv ${workload}_csv)
endforeach()

foreach(example glass nut)
  tribeam_embed(tribeam_cli ${PROJECT_SOURCE_DIR}/examples/${example}.keys ${example}_keys)
endforeach()

tribeam_program(tribeam)

tribeam_video_rtl(counting_rtl OBJECT COVERAGE SOURCES ${TRIBEAM_RTL_SOURCES} ${PROJECT_SOURCE_DIR}/rtl/sim/coverage.vlt)
tribeam_program(tribeam_coverage counting_rtl)
set_target_properties(counting_rtl tribeam_coverage PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)

include(Mutants)
