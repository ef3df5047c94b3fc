tribeam_library(core_bench
  SOURCES lead_in.cpp pairing.cpp referee.cpp seated_core.cpp tracer.cpp
  PUBLIC tribeam::core tribeam::rules)
