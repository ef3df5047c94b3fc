find_package(Catch2 2 REQUIRED)
include(Catch)

add_subdirectory(support)
add_subdirectory(chips)
add_subdirectory(z80)
add_subdirectory(scene)
add_subdirectory(firmware)
