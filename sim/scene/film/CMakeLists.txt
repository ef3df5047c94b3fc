tribeam_library(film
  SOURCES commands.cpp disc_stream.cpp filler.cpp film.cpp painter.cpp part.cpp records.cpp reels.cpp showings.cpp
  PUBLIC tribeam::baker tribeam::encoding tribeam::polygons
  PRIVATE tribeam::music tribeam::firmware_film tribeam::firmware_filler_0 tribeam::firmware_filler_1
          tribeam::firmware_any_width_filler_0 tribeam::firmware_any_width_filler_1
          tribeam::firmware_any_width_filler_2 tribeam::firmware_edges tribeam::firmware_any_width_edges)
