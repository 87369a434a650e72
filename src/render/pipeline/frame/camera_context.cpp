#include "render/pipeline/frame/camera_context.h"

namespace shadekiln::render {

View CameraContext::flippedView() const {
    View flipped = view;
    flipped.flipped = true;
    return flipped;
}

DrawInputs CameraContext::inputs(const View& seenFrom, Purpose purpose) const {
    DrawInputs result = frame.inputs;
    result.camera = &camera;
    result.purpose = purpose;
    result.isTopRowFirst = !seenFrom.flipped;
    setCameraValues(result.values, seenFrom, width, height);
    return result;
}

Target CameraContext::borrowTarget(image::Format format, int samples) const {
    return frame.resources.borrowTarget(
        {.format = format, .width = width, .height = height, .samples = samples});
}

}  // namespace shadekiln::render
