target_sources(tribeam_chips PRIVATE psg.cpp psg_state.cpp)
