#pragma once

#include "render/core/draw_inputs.h"

namespace shadekiln::render {

class BoundPass;
class Canvas;
struct Frame;

struct ObservedDraw {
    const device::Pass& pass;  ///< The pass with the draws that came before this one.
    const device::Draw& draw;
    const BoundPass& bound;
    const DrawInputs& inputs;
};

/// Sees the draws of the cameras that make a picture, with their G-buffers and image effects but
/// without shadow maps and other helper textures. It may submit passes of its own to the device.
class FrameObserver {
public:
    virtual ~FrameObserver() = default;

    /// The camera's targets show this part of the picture, whose row 0 is the bottom.
    virtual void beginCamera(const Frame& frame, device::Viewport area) = 0;
    /// The textures that the draw samples are complete, and stay so until its pass is submitted.
    virtual void beforeDraw(const ObservedDraw& observed) = 0;
    virtual void beforeSubmit(const device::Pass& pass) = 0;
};

/// Hears of every draw, whatever its target.
class DrawListener {
public:
    virtual ~DrawListener() = default;

    /// The draw is the last of its pass. The listener may flush the canvas or grab from it, which
    /// ends the pass and with it `observed`.
    virtual void afterDraw(const ObservedDraw& observed, Canvas& canvas) = 0;
};

}  // namespace shadekiln::render
