target_sources(tribeam_media PRIVATE amsdos.cpp disc_files.cpp disc_reader.cpp disc_writer.cpp
  stream_tracks.cpp track_layout.cpp)
