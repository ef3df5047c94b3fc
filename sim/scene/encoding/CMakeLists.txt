tribeam_library(encoding SOURCES fill_record.cpp page.cpp spans.cpp triangles_data.cpp PUBLIC tribeam::shapes)
