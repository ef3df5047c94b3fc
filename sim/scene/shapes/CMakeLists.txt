find_package(glm REQUIRED GLOBAL)

tribeam_library(shapes PUBLIC tribeam::base glm::glm)
