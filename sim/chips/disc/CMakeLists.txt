target_sources(tribeam_chips PRIVATE disc.cpp disc_system.cpp disc_system_state.cpp drive.cpp fdc.cpp fdc_format.cpp
                                     fdc_search.cpp fdc_seek.cpp fdc_transfer.cpp track.cpp)
