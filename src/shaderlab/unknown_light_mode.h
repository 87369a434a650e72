#pragma once

#include "base/diagnostics.h"
#include "shaderlab/shader.h"

namespace shadekiln::shaderlab {

/// For a subshader that draws nothing. Warns of its first pass whose LightMode no camera draws.
void explainUnknownLightMode(const SubShader& subShader, Diagnostics& diagnostics);

}  // namespace shadekiln::shaderlab
