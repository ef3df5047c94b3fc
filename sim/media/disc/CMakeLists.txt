target_sources(tribeam_media PRIVATE amsdos.cpp disc_files.cpp disc_image.cpp)
