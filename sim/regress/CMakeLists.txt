find_package(pugixml REQUIRED)

tribeam_library(regress
  SOURCES awkward_steps.cpp check_case.cpp code_coverage.cpp command_case.cpp core_case.cpp functional_coverage.cpp
          html_checks.cpp html_report.cpp html_score_card.cpp score_card.cpp
          junit_report.cpp operator.cpp program_case.cpp random_case.cpp runner.cpp screen_text.cpp
          stimulus.cpp suite.cpp suite_checks.cpp summary.cpp tricks.cpp verdicts.cpp
  PUBLIC tribeam::session nlohmann_json::nlohmann_json
  PRIVATE tribeam::toml pugixml::pugixml ZLIB::ZLIB)
# Most of it is libraries' templates. These two are where the time goes.
target_compile_options(tribeam_regress PRIVATE -Og)
set_source_files_properties(awkward_steps.cpp functional_coverage.cpp PROPERTIES COMPILE_OPTIONS -O2)
