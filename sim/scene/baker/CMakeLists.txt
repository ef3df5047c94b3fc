tribeam_library(baker SOURCES bake.cpp forms.cpp run_tokens.cpp store_code.cpp PUBLIC tribeam::encoding)
