#include "render/pipeline/depth/motion_vectors.h"

#include "render/pipeline/frame/blit.h"
#include "render/pipeline/frame/draw_list.h"

namespace shadekiln::render {
namespace {

constexpr int kCameraMotionPass = 0;
constexpr int kObjectMotionPass = 1;

Mat4 worldToClip(const View& view) {
    return view.projection() * view.worldToView();
}

/// Where the view was when its camera had another pose.
View movedBack(View view, const scene::Pose& now, const scene::Pose& last) {
    view.position += last.position() - now.position();
    view.rotation = last.rotation * glm::inverse(now.rotation) * view.rotation;
    return view;
}

void reportOwnMotionPass(const Frame& frame, const Technique& technique) {
    for (const MaterialPass& pass : technique.passes) {
        if (pass.source().lightMode != shaderlab::LightMode::MotionVectors) continue;
        frame.materials.diagnostics().report(Severity::Omission, pass.source().location,
                                             "unsupported",
                                             "a shader's own MotionVectors pass is not supported, "
                                             "so only its object's motion counts");
    }
}

}  // namespace

Target drawMotionVectors(const CameraContext& context, device::Texture& depth) {
    const Frame& frame = context.frame;
    const scene::Poses lastPoses = frame.lastPoses();
    const scene::Pose& cameraPose = frame.poses[context.camera.node];
    const scene::Pose& lastCameraPose = lastPoses[context.camera.node];
    const View view = context.flippedView();
    const Mat4 toLastClip = worldToClip(movedBack(view, cameraPose, lastCameraPose));
    PreparedMaterial& material = frame.materials.internal("Hidden/Kiln/MotionVectors");
    const Target vectors = context.borrowTarget(image::Format::Rgba16F);

    Canvas canvas(frame.device(), context.inputs(view, Purpose::MotionVectors),
                  device::ColorAttachment{{vectors.get()}, Vec4(0, 0, 0, 1)}, {});
    if (cameraPose.matrix != lastCameraPose.matrix) {
        canvas.inputs().values.set(Builtin::ToLastClip,
                                   toLastClip * glm::inverse(worldToClip(view)));
        canvas.inputs().setTexture(EngineTexture::CameraDepth, [&] {
            return SampledTexture::clamped(depth, image::Filter::Point);
        });
        blit(frame, canvas, material, std::nullopt, kCameraMotionPass);
    }
    canvas.finish();

    Canvas objects(frame.device(), context.inputs(view, Purpose::MotionVectors),
                   device::ColorAttachment{{vectors.get()}}, device::DepthAttachment{{&depth}});
    objects.setView(view);
    MaterialPass& pass = frame.materials.technique(material).passes.at(kObjectMotionPass);
    for (const DrawItem& item : visibleItems(context)) {
        if (!item.isOpaque() || !item.object->object->node) continue;
        reportOwnMotionPass(frame, *item.technique);
        const Mat4 lastPlace = objectToWorld(*item.object->object, lastPoses);
        if (lastPlace == item.object->placement.objectToWorld) continue;
        objects.place(item.object->placement);
        objects.inputs().values.set(Builtin::ToLastClip, toLastClip * lastPlace);
        objects.draw(frame.materials.bind(pass, {}), item.part);
    }
    objects.finish();
    return vectors;
}

}  // namespace shadekiln::render
