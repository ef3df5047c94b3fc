find_library(CSV_LIBRARY csv REQUIRED)

tribeam_library(scene
  SOURCES csv_records.cpp csv_table.cpp text.cpp triangle_list.cpp
  PUBLIC tribeam::base
  PRIVATE ${CSV_LIBRARY})

add_subdirectory(player)
