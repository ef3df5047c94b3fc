find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)

tribeam_library(regress
  SOURCES awkward_steps.cpp code_coverage.cpp functional_coverage.cpp html_report.cpp junit_report.cpp program_case.cpp
          random_case.cpp runner.cpp stimulus.cpp suite.cpp summary.cpp
          check_case.cpp command_case.cpp html_checks.cpp operator.cpp screen_text.cpp suite_checks.cpp verdicts.cpp
  PUBLIC tribeam::debug nlohmann_json::nlohmann_json
  PRIVATE tribeam::session pugixml::pugixml tomlplusplus::tomlplusplus ZLIB::ZLIB)
# Most of it is libraries' templates. These two are where the time goes.
target_compile_options(tribeam_regress PRIVATE -Og)
target_sources(tribeam_regress PRIVATE coverage_rules.cpp tricks.cpp)
set_source_files_properties(awkward_steps.cpp coverage_rules.cpp functional_coverage.cpp PROPERTIES COMPILE_OPTIONS -O2)
