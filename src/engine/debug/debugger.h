#pragma once

#include "engine/debug/results.h"
#include "render/pipeline/renderer.h"

/// Each function draws the frame once, as it always is drawn, and replays its draws on the side
/// with rewritten programs. The renderer's picture is that frame afterwards.
namespace shadekiln::debug {

/// The frame to debug.
struct Subject {
    render::Renderer& renderer;
    glm::ivec2 size;
    std::function<Status(render::FrameObserver*)> draw;
};

/// Pixel 0,0 is the top left.
Result<PixelHistory> tracePixel(const Subject& subject, glm::ivec2 pixel,
                                const std::optional<Focus>& focus = {});

/// A line that runs several times shows its last value. It is an error if no drawn shader has the
/// variable on that line.
Result<Painting> paintVariable(const Subject& subject, const VariableName& variable);

Result<NanReport> findNans(const Subject& subject);

struct DrawQuery {
    std::optional<size_t> shownDraw;
    /// Is given each picture of DrawList::targets, so that they need not all be kept at full size.
    std::function<image::Image(const image::Image&)> shrink = std::identity();
    DrawList earlier;  ///< What the list begins with.
};

/// What is kept from earlier frames, such as reflections, is not drawn, and so has no draws.
Result<DrawList> listDraws(const Subject& subject, const scene::Scene& scene,
                           const DrawQuery& query);

/// The draws that scripts make before the cameras do, as in Update, cannot be repeated. So this
/// lists them while `play` runs them, and keeps a picture of each. Of several frames it has the
/// last.
Result<DrawList> listScriptDraws(render::Renderer& renderer, const std::function<Status()>& play,
                                 const DrawQuery& query);

}  // namespace shadekiln::debug
