#pragma once

#include "frontend/workbench/view/projection.h"

/// These two work on meshes, and know nothing of what a shader does with their vertices.
namespace shadekiln::workbench {

/// The node of the nearest object on these layers. Back faces count only if no front face is hit,
/// since most shaders cull them.
scene::NodeId nodeHitBy(const Ray& ray, const scene::Scene& scene, uint32_t layers);

/// Draws a line around the objects on a node and below it, into an 8-bit picture.
void drawOutline(const scene::Scene& scene, scene::NodeId top, const Projection& projection,
                 image::Image& picture);

}  // namespace shadekiln::workbench
