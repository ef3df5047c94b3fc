target_sources(tribeam_chips PRIVATE tape.cpp tape_deck.cpp)
