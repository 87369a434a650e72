#pragma once

#include "engine/debug/results.h"
#include "render/core/observer.h"

/// Names for the parts of a frame.
namespace shadekiln::debug {

DrawLabel labelOf(const render::ObservedDraw& observed);

std::string nameOfLight(const scene::Light& light, const scene::Scene& scene);
/// Empty for one of the renderer's own.
std::string nameOfCamera(const scene::Camera& camera, const scene::Scene& scene);

/// The ShaderLab commands that would set the state for the attachments of this pass.
std::vector<std::string> commandsFor(const device::DrawState& state, const device::Pass& pass);

}  // namespace shadekiln::debug
