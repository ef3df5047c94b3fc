#include "scene/import/cameras.hpp"

#include <assimp/version.h>

#include <cmath>
#include <utility>

namespace tribeam {
namespace {

// Before 5.3, assimp multiplies a glTF camera's angle by its aspect, where it should multiply the tangent.
bool scales_gltf_angles() {
    return std::pair{aiGetVersionMajor(), aiGetVersionMinor()} < std::pair{5U, 3U};
}

}  // namespace

Lens lens_of(const aiCamera& camera, bool is_gltf) {
    const double aspect = camera.mAspect > 0 ? camera.mAspect : 1;
    if (camera.mHorizontalFOV == 0)
        return {true, std::abs(camera.mOrthographicWidth) / aspect, camera.mClipPlaneNear};

    // assimp's header calls this half of the angle, but its readers give the whole.
    const double half_angle = camera.mHorizontalFOV / 2.0;
    return {false,
            is_gltf && scales_gltf_angles() ? std::tan(half_angle / aspect) : std::tan(half_angle) / aspect,
            camera.mClipPlaneNear};
}

Viewpoint viewpoint_of(const aiCamera& camera, const Rig& rig, double phase) {
    const std::string_view node = camera.mName.C_Str();
    const glm::dmat4 placement = rig.placement(node, phase);
    const auto placed = [&](const aiVector3D& vector, double weight) {
        return glm::dvec3{placement * glm::dvec4{vector.x, vector.y, vector.z, weight}};
    };
    // The readers of glTF and 3DS repeat the node's own translation as the camera's position.
    const glm::dvec3 eye = placed(rig.stands_at_its_parent(node) ? camera.mPosition : aiVector3D{}, 1);
    const glm::dvec3 back = -glm::normalize(placed(camera.mLookAt, 0));
    const glm::dvec3 right = glm::normalize(glm::cross(placed(camera.mUp, 0), back));
    return {eye, {right, glm::cross(back, right), back}};
}

}  // namespace tribeam
