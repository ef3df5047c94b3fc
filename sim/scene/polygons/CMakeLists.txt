find_package(Threads REQUIRED)

tribeam_library(polygons
  SOURCES chain.cpp chain_bytes.cpp chain_fitter.cpp pen_grid.cpp polygon_frames.cpp regions.cpp row_costs.cpp
    wanted_picture.cpp
  PUBLIC tribeam::baker tribeam::encoding
  PRIVATE Threads::Threads)
