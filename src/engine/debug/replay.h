#pragma once

#include <map>

#include "compiler/hlsl/watcher.h"
#include "engine/debug/editing.h"
#include "engine/debug/labels.h"
#include "render/core/observer.h"
#include "render/pipeline/frame/frame.h"

namespace shadekiln::debug {

/// A draw of the frame, while the observer is being shown it, to be drawn again with other
/// programs.
class Replay {
public:
    Replay(const render::Frame& frame, const render::ObservedDraw& observed)
        : frame_(frame), observed_(observed), origin_(frame.materials.originOf(observed.bound)) {}

    render::Resources& resources() const { return frame_.resources; }
    const device::Pass& pass() const { return observed_.pass; }
    const device::Draw& draw() const { return observed_.draw; }
    const render::PassOrigin& origin() const { return origin_; }
    int samples() const { return pass().colors[0].surface.texture->info().samples; }
    DrawLabel label() const { return labelOf(observed_); }

    /// The draw's variant, not yet linked. None if the shader is a built-in one, or too large with
    /// what the watcher adds.
    std::optional<ir::Program> lower(hlsl::Watcher& watcher) const;

    /// Adds the draw to a pass, with its material's values and the engine's for another program.
    device::Draw& add(device::Pass& pass, const ProgramPtr& program, const Controls& controls,
                      std::span<const uint32_t> extraWords = {}) const;

private:
    const render::Frame& frame_;
    const render::ObservedDraw& observed_;
    const render::PassOrigin& origin_;
    mutable std::map<ProgramPtr, render::BoundPass> bound_;
};

/// Makes something once for each program that is drawn.
template <typename Made>
class PerProgram {
public:
    template <typename Make>
    Made& get(const Replay& replay, Make make) {
        auto found = made_.find(replay.origin().program);
        if (found == made_.end()) found = made_.emplace(replay.origin().program, make()).first;
        return found->second;
    }

private:
    std::map<ProgramPtr, Made> made_;
};

/// A draw, without a shader, that covers a viewport with a vertex stage from `passPositionOn`.
device::Draw coverDraw(render::Resources& resources, device::Viewport viewport);
/// The same for one of the four samples of a pixel.
device::Draw sampleDraw(render::Resources& resources, glm::ivec2 pixel, int sample);

/// All zero if the device has failed, which the frame reports when it ends.
image::Image readTarget(render::Resources& resources, device::Texture& target);

}  // namespace shadekiln::debug
