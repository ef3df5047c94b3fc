target_sources(tribeam_chips PRIVATE ppi.cpp)
