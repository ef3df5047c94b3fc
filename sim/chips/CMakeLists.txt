add_library(tribeam_chips INTERFACE)
add_library(tribeam::chips ALIAS tribeam_chips)
target_link_libraries(tribeam_chips INTERFACE tribeam::base)
