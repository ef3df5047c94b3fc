tribeam_library(compiler
  SOURCES animator.cpp budgets.cpp camera.cpp collapses.cpp compile.cpp compile_flight.cpp compile_turning.cpp
          depth_buffer.cpp flight.cpp lighting.cpp materials.cpp outline.cpp paint_order.cpp ramp.cpp
          raster.cpp recolour.cpp shade.cpp sidedness.cpp simplify.cpp sixteen_inks.cpp three_inks.cpp two_inks.cpp visibility.cpp
  PUBLIC tribeam::player
  PRIVATE meshoptimizer::meshoptimizer)
set_target_properties(tribeam_compiler PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
