#pragma once

#include "frontend/workbench/document/loaded_input.h"
#include "frontend/workbench/view/projection.h"
#include "frontend/workbench/wire/packet.h"

/// What the page draws over the picture for the things that have no mesh, as the protocol has it.
namespace shadekiln::workbench {

/// A light's reach, a camera's view, and a probe's box.
Json guidesOf(const scene::Scene& scene, scene::NodeId node, const Projection& projection);

/// For the lights, cameras and probes that are in the picture, and the selected empty node.
Json iconsOf(const LoadedInput& input, scene::NodeId selected, const Projection& projection);

}  // namespace shadekiln::workbench
