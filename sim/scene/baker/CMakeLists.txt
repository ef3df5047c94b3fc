target_sources(tribeam_scene PRIVATE bake.cpp run_tokens.cpp store_code.cpp)
