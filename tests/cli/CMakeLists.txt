# tribeam_faulty is the same program around RTL with two planted faults.
set(faulty_folder ${CMAKE_CURRENT_BINARY_DIR}/faulty_rtl)
set(right_crtc_vsync.sv "type0 || asic ? r3h_i : 4'd0")
set(wrong_crtc_vsync.sv "r3h_i")
set(right_ga_pixels.sv "{3'd0, bits[1:0]}")
set(wrong_ga_pixels.sv "{3'd0, bits[0], bits[1]}")

file(GLOB rtl_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rtl/*.sv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${rtl_files})
foreach(file ${rtl_files})
  cmake_path(GET file FILENAME name)
  file(READ ${file} text)
  if(DEFINED right_${name})
    string(REPLACE "${right_${name}}" "${wrong_${name}}" text "${text}")
  endif()
  file(CONFIGURE OUTPUT ${faulty_folder}/${name} CONTENT "@text@" @ONLY)
endforeach()

# These objects come first in the link, so the library's own are never pulled in.
add_library(faulty_rtl OBJECT)
tribeam_video_rtl(faulty_rtl ${faulty_folder})
add_executable(tribeam_faulty ${PROJECT_SOURCE_DIR}/sim/cli/main.cpp)
target_link_libraries(tribeam_faulty PRIVATE faulty_rtl tribeam::cli)

find_package(GIF REQUIRED)
find_package(PNG REQUIRED)
tribeam_test(cli
  SOURCES animation_test.cpp commands_test.cpp debugging_test.cpp export_test.cpp process.cpp volumes_test.cpp window_test.cpp
  LIBRARIES tribeam::media tribeam::scene tribeam::viewer GIF::GIF nlohmann_json::nlohmann_json PNG::PNG ZLIB::ZLIB)
target_compile_definitions(cli_tests PRIVATE
  TRIBEAM_PROGRAM="$<TARGET_FILE:tribeam>" TRIBEAM_FAULTY_PROGRAM="$<TARGET_FILE:tribeam_faulty>")
add_dependencies(cli_tests tribeam tribeam_faulty)
