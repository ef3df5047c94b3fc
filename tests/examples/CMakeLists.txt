tribeam_test(examples SOURCES examples_test.cpp LIBRARIES tribeam::board tribeam::media)
target_compile_definitions(examples_tests PRIVATE TRIBEAM_EXAMPLES="${PROJECT_BINARY_DIR}/examples")
add_dependencies(examples_tests examples)
