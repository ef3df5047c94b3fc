find_library(CSV_LIBRARY csv REQUIRED)
find_package(pugixml REQUIRED GLOBAL)

tribeam_library(lists
  SOURCES csv_records.cpp csv_table.cpp decimal_marks.cpp list_notes.cpp listing.cpp read_list.cpp sketch.cpp
          triangle_list.cpp triangulart.cpp
  PUBLIC tribeam::shapes
  PRIVATE ${CSV_LIBRARY} pugixml::pugixml)
