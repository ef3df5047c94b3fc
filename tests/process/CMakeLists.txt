find_package(PNG REQUIRED)

# For tests that run the real program.
add_library(test_process STATIC process.cpp)
target_link_libraries(test_process PUBLIC test_support PRIVATE PNG::PNG)
target_compile_definitions(test_process PUBLIC
  TRIBEAM_PROGRAM="$<TARGET_FILE:tribeam>" TRIBEAM_TEST_CACHE="${PROJECT_BINARY_DIR}/test_cache")
target_compile_options(test_process PRIVATE -O0)
tribeam_warnings(test_process)
add_dependencies(test_process tribeam)
