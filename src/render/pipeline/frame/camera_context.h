#pragma once

#include "render/core/view.h"
#include "render/pipeline/frame/frame.h"

namespace shadekiln::render {

/// One picture that a camera is taking.
struct CameraContext {
    const Frame& frame;
    const scene::Camera& camera;
    View view;
    int width = 0;
    int height = 0;
    /// The camera's, unless the view or the target rules it out.
    scene::RenderingPath path = scene::RenderingPath::Forward;

    /// The view for the camera's helper textures, which shaders read with v = 0 at the bottom.
    View flippedView() const;
    /// The frame's inputs with the camera's uniforms for one of those views.
    DrawInputs inputs(const View& seenFrom, Purpose purpose = Purpose::View) const;
    Target borrowTarget(image::Format format, int samples = 1) const;
};

}  // namespace shadekiln::render
