find_package(glm REQUIRED GLOBAL)

tribeam_library(shapes SOURCES screen.cpp PUBLIC tribeam::base glm::glm)
