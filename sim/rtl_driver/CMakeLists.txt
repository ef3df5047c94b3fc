# video_rtl.cpp is compiled with each set of Verilated classes; see cmake/Rtl.cmake.
tribeam_library(rtl_driver SOURCES rtl_backdoor.cpp PUBLIC tribeam::chips)
