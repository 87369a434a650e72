#pragma once

#include "base/diagnostics.h"
#include "shaderlab/shader.h"

namespace shadekiln::shaderlab {

/// For a subshader that draws nothing. Warns of its first pass with an unknown LightMode.
void explainUnknownLightMode(const SubShader& subShader, Diagnostics& diagnostics);

}  // namespace shadekiln::shaderlab
