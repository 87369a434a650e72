#include "render/pipeline/depth/camera_textures.h"

#include <algorithm>

#include "render/pipeline/depth/motion_vectors.h"

namespace shadekiln::render {

void drawCaster(const Frame& frame, Canvas& canvas, const DrawItem& item, Features features) {
    canvas.place(item.object->placement);
    for (MaterialPass& pass : item.technique->casters) {
        canvas.draw(frame.materials.bind(pass, features | item.batching), item.part);
    }
}

SampledTexture CameraTextures::depth() {
    if (!depth_) {
        depth_ = context_.borrowTarget(image::Format::Depth32F);
        drawDepth(visibleItems(context_), 0.0f);
    }
    return SampledTexture::clamped(*depth_, image::Filter::Point);
}

void CameraTextures::takeDepth(device::Surface depthBuffer, std::span<const DrawItem> missing) {
    depth_ = context_.borrowTarget(image::Format::Depth32F);
    context_.frame.device().copy(depthBuffer, {depth_.get()});
    if (std::ranges::any_of(missing, &DrawItem::isOpaque)) drawDepth(missing, std::nullopt);
}

void CameraTextures::drawDepth(std::span<const DrawItem> items, std::optional<float> clear) {
    const View view = context_.flippedView();
    Canvas canvas(context_.frame.device(), context_.inputs(view, Purpose::Depth), {},
                  device::DepthAttachment{{depth_.get()}, clear});
    canvas.setView(view);
    for (const DrawItem& item : items) {
        if (item.isOpaque()) drawCaster(context_.frame, canvas, item, {Feature::ShadowsDepth});
    }
    canvas.finish();
}

SampledTexture CameraTextures::depthNormals() {
    if (!depthNormals_) {
        // A normal that faces the camera, at the far plane.
        constexpr Vec4 kNothing(0.5f, 0.5f, 1, 1);
        const Frame& frame = context_.frame;
        const View view = context_.flippedView();
        const Target depthBuffer = context_.borrowTarget(image::Format::Depth32F);
        depthNormals_ = context_.borrowTarget(image::Format::Rgba8);
        Canvas canvas(frame.device(), context_.inputs(view, Purpose::DepthNormals),
                      device::ColorAttachment{{depthNormals_.get()}, kNothing},
                      device::DepthAttachment{{depthBuffer.get()}, 0.0f, false});
        canvas.setView(view);
        const scene::Replacement replacement{
            frame.settings.depthNormals
                ? frame.settings.depthNormals
                : frame.materials.internal("Hidden/Internal-DepthNormalsTexture").source().shader,
            "RenderType"};
        for (const DrawItem& item : visibleItems(context_, &replacement)) {
            canvas.place(item.object->placement);
            for (MaterialPass& pass : item.technique->passes) {
                canvas.draw(frame.materials.bind(pass, {}), item.part);
            }
        }
        canvas.finish();
    }
    return SampledTexture::clamped(*depthNormals_, image::Filter::Point);
}

SampledTexture CameraTextures::motionVectors() {
    if (!motionVectors_) {
        depth();
        motionVectors_ = drawMotionVectors(context_, *depth_);
    }
    return SampledTexture::clamped(*motionVectors_, image::Filter::Point);
}

}  // namespace shadekiln::render
