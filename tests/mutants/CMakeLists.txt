add_test(NAME "mutants: planting and scoring" COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/mutants_test.py)
set_tests_properties("mutants: planting and scoring" PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts)
