find_package(meshoptimizer REQUIRED GLOBAL)

target_sources(tribeam_scene PRIVATE
  animator.cpp camera.cpp compile.cpp depth_buffer.cpp lighting.cpp paint_order.cpp palette.cpp recolour.cpp
  sidedness.cpp simplify.cpp visibility.cpp)
target_link_libraries(tribeam_scene PRIVATE meshoptimizer::meshoptimizer)
