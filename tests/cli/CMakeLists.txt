# tribeam_faulty is the same program around RTL with two planted faults.
set(faulty_folder ${CMAKE_CURRENT_BINARY_DIR}/faulty_rtl)
set(right_crtc_vsync.sv "type0 || asic ? r3h_i : 4'd0")
set(wrong_crtc_vsync.sv "r3h_i")
set(right_ga_pixels.sv "5'({b[0], b[4]})")
set(wrong_ga_pixels.sv "5'({b[4], b[0]})")

set(rtl_files ${TRIBEAM_RTL_SOURCES})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${rtl_files})
foreach(file ${rtl_files})
  cmake_path(GET file FILENAME name)
  file(READ ${file} text)
  if(DEFINED right_${name})
    string(REPLACE "${right_${name}}" "${wrong_${name}}" text "${text}")
  endif()
  file(CONFIGURE OUTPUT ${faulty_folder}/${name} CONTENT "@text@" @ONLY)
endforeach()

list(TRANSFORM rtl_files REPLACE ".*/" ${faulty_folder}/)
tribeam_video_rtl(faulty_rtl OBJECT SOURCES ${rtl_files})
tribeam_program(tribeam_faulty faulty_rtl)
set_target_properties(faulty_rtl tribeam_faulty PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

find_package(pugixml REQUIRED)
find_package(GIF REQUIRED)
find_package(PNG REQUIRED)
tribeam_test(cli
  SOURCES animation_test.cpp bench_test.cpp commands_test.cpp debugging_test.cpp export_test.cpp panels_test.cpp
          regress_test.cpp stranger_test.cpp volumes_test.cpp window_test.cpp
  LIBRARIES test_process tribeam::cli tribeam::media tribeam::scene tribeam::viewer
            GIF::GIF nlohmann_json::nlohmann_json PNG::PNG pugixml::pugixml ZLIB::ZLIB)
target_compile_definitions(cli_tests PRIVATE TRIBEAM_FAULTY_PROGRAM="$<TARGET_FILE:tribeam_faulty>")
add_dependencies(cli_tests examples man_page tribeam tribeam_faulty)

add_test(NAME "regress: smoke" COMMAND tribeam regress --suite smoke --out ${PROJECT_BINARY_DIR}/smoke)
