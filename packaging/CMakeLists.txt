include(GNUInstallDirs)

add_custom_command(OUTPUT tribeam.1.gz
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man-page $<TARGET_FILE:tribeam> > tribeam.1
  COMMAND gzip -9nf tribeam.1
  DEPENDS man-page tribeam
  VERBATIM)
add_custom_target(man_page ALL DEPENDS tribeam.1.gz)

# The program finds its data at ../share/tribeam.
set(root ${PROJECT_SOURCE_DIR})
install(TARGETS tribeam DESTINATION bin)
install(DIRECTORY ${root}/bench ${root}/examples ${root}/firmware ${root}/regress ${root}/rtl
  DESTINATION share/tribeam PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/examples/ DESTINATION share/tribeam/programs)
install(DIRECTORY ${root}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${root}/README.md ${root}/CONTRIBUTING.md ${root}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tribeam.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES tribeam.bash DESTINATION share/bash-completion/completions RENAME tribeam)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The tribeam project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Co-simulation of the Amstrad CPC's video hardware")
set(CPACK_PACKAGE_DESCRIPTION "Z80 firmware draws, Verilated RTL scans it out, and C++ models check the RTL in lockstep.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# --core builds a user's RTL with these.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "verilator, g++, ghdl")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, gtkwave, mame, binutils-z80")
include(CPack)
