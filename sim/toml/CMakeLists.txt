find_package(tomlplusplus REQUIRED)

tribeam_library(toml SOURCES read_toml.cpp PUBLIC tribeam::base tomlplusplus::tomlplusplus)
