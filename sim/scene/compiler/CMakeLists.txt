find_package(meshoptimizer REQUIRED GLOBAL)

tribeam_library(compiler
  SOURCES animator.cpp camera.cpp compile.cpp depth_buffer.cpp lighting.cpp paint_order.cpp palette.cpp recolour.cpp
          sidedness.cpp simplify.cpp visibility.cpp
  PUBLIC tribeam::player
  PRIVATE meshoptimizer::meshoptimizer)
set_target_properties(tribeam_compiler PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
