#pragma once

#include "scene/scene.h"

/// When the workbench must load its input again, and when it must keep drawing.
namespace shadekiln::workbench {

/// Whether two shaders differ only in their code, so that one can replace the other without loading
/// the scene again.
bool differOnlyInCode(const shaderlab::Shader& a, const shaderlab::Shader& b);

/// Whether a node moves or a cube is drawn in turns. A shader that reads the time does not count.
bool changesWithTime(const scene::Scene& scene);

}  // namespace shadekiln::workbench
