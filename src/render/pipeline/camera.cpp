#include "render/pipeline/camera.h"

#include <algorithm>

#include "render/core/color.h"
#include "render/core/observer.h"
#include "render/pipeline/frame/blit.h"
#include "render/pipeline/lighting/sky.h"
#include "render/pipeline/paths/deferred.h"
#include "render/pipeline/paths/forward.h"

namespace shadekiln::render {
namespace {

using image::Format;
using scene::Hdr;
using scene::RenderingPath;

constexpr int kMultisampleCount = 4;

/// What a camera draws with, besides its own settings. A cube's face has none of it.
struct Extras : CameraOptions {
    Immediate* immediate = nullptr;

    bool hasImageEffects() const { return scripts != nullptr && scripts->hasImageEffects(); }
    void reach(CameraStep step, const CameraContext& context, Canvas& canvas) const {
        if (scripts) immediate->within(context, canvas, [&] { scripts->reach(step); });
    }
};

/// The buffers that a camera draws its objects in, before any image effect.
struct CameraBuffers {
    std::optional<device::ColorAttachment> color;
    device::DepthAttachment depth;
    Target intermediate;  ///< If the picture is not drawn straight into the destination.
    Target multisampled;
    Target depthBuffer;
};

bool clearsColor(const scene::Camera& camera) {
    return camera.clearFlags == scene::ClearFlags::Skybox ||
           camera.clearFlags == scene::ClearFlags::Color;
}

CameraBuffers chooseBuffers(const CameraContext& context, device::Surface destination, int samples,
                            bool hasScriptedEffects) {
    const scene::Camera& camera = context.camera;
    Format format = destination.texture->info().format;
    if (format == Format::Depth32F) return {.depth = {destination, 0.0f}};

    CameraBuffers buffers;
    device::ColorAttachment color{destination};
    if (clearsColor(camera)) {
        color.clear = toWorkingSpace(camera.background, context.frame.settings.colorSpace);
    }
    const bool forward = context.path == RenderingPath::Forward;
    const bool widens = image::isEightBit(format) &&
                        (camera.hdr == Hdr::On || (camera.hdr == Hdr::ForEffects && !forward));
    if (widens || !camera.effects.empty() || hasScriptedEffects) {
        if (camera.hdr != Hdr::Off && format != Format::Rgba32F) format = Format::Rgba16F;
        buffers.intermediate = context.borrowTarget(format);
        color.surface = {buffers.intermediate.get()};
        // As recorded in Unity's editor, an HDR buffer in front of an 8-bit target has the sample
        // count of the quality settings.
        if (widens) samples = context.frame.settings.antiAliasing;
    }
    samples = samples > 1 && camera.allowMsaa && forward ? kMultisampleCount : 1;
    if (samples > 1) {
        buffers.multisampled = context.borrowTarget(format, samples);
        color = {{buffers.multisampled.get()}, color.clear, color.surface, false};
    }
    buffers.color = color;
    buffers.depthBuffer = context.borrowTarget(Format::Depth32F, samples);
    // A script's effect may test the stencil.
    buffers.depth = {{buffers.depthBuffer.get()}, 0.0f, hasScriptedEffects && samples == 1};
    if (!forward) buffers.depth.clear.reset();
    return buffers;
}

/// For a camera that does not clear: brings what the destination holds into the canvas. The copy
/// that it returns must outlive the canvas's pass.
Target restoreDestination(const CameraContext& context, Canvas& canvas,
                          device::Surface destination) {
    Target copy = context.borrowTarget(destination.texture->info().format);
    context.frame.device().copy(destination, {copy.get()});
    blitCopy(context.frame, canvas, *copy);
    return copy;
}

std::vector<DrawItem> itemsOf(const CameraContext& context) {
    const std::optional<scene::Replacement>& replacement = context.camera.replacement;
    return visibleItems(context, replacement ? &*replacement : nullptr);
}

void drawObjectsAndSky(const CameraContext& context, std::vector<DrawItem> items, Shadows& shadows,
                       Canvas& canvas, const Extras& extras) {
    ForwardPath forward(context, shadows, canvas);
    const auto firstTransparent = [&] {
        return std::ranges::partition_point(items, &DrawItem::isOpaque);
    };
    canvas.setView(context.view);
    forward.draw({items.begin(), firstTransparent()});

    const scene::Revision revision = context.frame.materials.scene().revision();
    extras.reach(CameraStep::BeforeSky, context, canvas);
    if (context.camera.clearFlags == scene::ClearFlags::Skybox) drawSkyOf(context, canvas);
    extras.reach(CameraStep::AfterSky, context, canvas);

    if (context.frame.materials.scene().revision() != revision) items = itemsOf(context);
    forward.draw({firstTransparent(), items.end()});
    extras.reach(CameraStep::AfterTransparent, context, canvas);
}

void copyArea(const Frame& frame, const device::Texture& source, device::Surface destination,
              Vec2 corner, Vec2 size) {
    Canvas canvas(frame.device(), frame.inputs, device::ColorAttachment{destination}, {});
    blitCopy(frame, canvas, source, Vec4(corner, size));
    canvas.finish();
}

/// Tests against a buffer that the target lacks always pass.
void disableMissingTests(const scene::RenderTexture& target, StateOverrides& overrides) {
    constexpr int kBitsWithStencil = 24;
    if (target.depthBits == 0) overrides.depthCompare = device::Compare::Always;
    if (target.depthBits < kBitsWithStencil) overrides.stencil = device::Stencil{};
}

void applyScriptedEffects(const CameraContext& context, const DrawInputs& inputs,
                          const CameraBuffers& buffers, device::Surface destination,
                          const Extras& extras) {
    const Frame& frame = context.frame;
    Target source = buffers.intermediate;
    if (!context.camera.effects.empty()) {
        source = context.borrowTarget(source->info().format);
        applyEffects(frame, inputs, context.camera.effects, *buffers.intermediate, {source.get()});
    }
    Canvas canvas(frame.device(), inputs, device::ColorAttachment{destination, Vec4(0)}, {});
    extras.immediate->within(context, canvas, [&] {
        extras.scripts->applyImageEffects(frame.textures.renderTextures.adopt(
            source, buffers.depth.keep ? buffers.depthBuffer : nullptr));
        extras.scripts->reach(CameraStep::End);
    });
    canvas.finish();
}

void drawIntoSurface(const CameraContext& context, device::Surface destination, int samples,
                     const Extras& extras) {
    const Frame& frame = context.frame;
    const scene::Camera& camera = context.camera;
    CameraTextures textures(context);
    Shadows shadows(context, textures);

    DrawInputs inputs = context.inputs(context.view);
    inputs.observer = extras.observer;
    inputs.setTexture(EngineTexture::CameraDepth, [&] { return textures.depth(); });
    inputs.setTexture(EngineTexture::CameraDepthNormals, [&] { return textures.depthNormals(); });
    inputs.setTexture(EngineTexture::CameraMotionVectors, [&] { return textures.motionVectors(); });

    const CameraBuffers buffers =
        chooseBuffers(context, destination, samples, extras.hasImageEffects());
    Canvas canvas(frame.device(), std::move(inputs), buffers.color, buffers.depth);
    const bool startsFromDestination = buffers.color && !buffers.color->clear &&
                                       buffers.color->surface.texture != destination.texture;
    const Target previous =
        startsFromDestination ? restoreDestination(context, canvas, destination) : nullptr;

    extras.reach(CameraStep::BeforeOpaque, context, canvas);
    std::vector<DrawItem> items = itemsOf(context);
    if (context.path != RenderingPath::Forward)
        drawDeferred(context, textures, shadows, canvas, buffers.depth.surface, items);
    if (camera.target && context.path == RenderingPath::Forward && !buffers.intermediate)
        disableMissingTests(std::get<scene::RenderTexture>(camera.target->content),
                            canvas.overrides());
    drawObjectsAndSky(context, std::move(items), shadows, canvas, extras);
    const bool hasScriptedEffects = extras.hasImageEffects() && buffers.intermediate;
    if (!hasScriptedEffects) extras.reach(CameraStep::End, context, canvas);
    canvas.finish();

    if (hasScriptedEffects) {
        applyScriptedEffects(context, canvas.inputs(), buffers, destination, extras);
    } else if (!camera.effects.empty() && buffers.intermediate) {
        applyEffects(frame, canvas.inputs(), camera.effects, *buffers.intermediate, destination);
    } else if (buffers.intermediate) {
        copyArea(frame, *buffers.intermediate, destination, Vec2(0), Vec2(1));
    }
    if (camera.target) fillMissingChannels(frame, frame.inputs, *camera.target, destination);
}

void turnOver(const CameraContext& context, device::Surface surface) {
    const Target copy = context.borrowTarget(surface.texture->info().format);
    context.frame.device().copy(surface, {copy.get()});
    copyArea(context.frame, *copy, surface, {0, 1}, {1, -1});
}

void drawView(const Frame& frame, const scene::Camera& camera, const View& view,
              device::Surface destination, int samples, const Extras& extras = {}) {
    const device::TextureInfo& info = destination.texture->info();
    CameraContext context{frame, camera, view, info.width, info.height};
    if (!view.lens.orthographic && info.format != Format::Depth32F)
        context.path = camera.renderingPath;
    if (view.flipped || context.path == RenderingPath::Forward) {
        drawIntoSurface(context, destination, samples, extras);
        return;
    }

    // Shaders read the buffers of a deferred path with v = 0 at the bottom.
    context.view = context.flippedView();
    if (!clearsColor(camera)) turnOver(context, destination);
    drawIntoSurface(context, destination, samples, extras);
    turnOver(context, destination);
}

void drawWholeTarget(const Frame& frame, const scene::Camera& camera, device::Texture& target,
                     int samples, const Extras& extras) {
    const float aspect =
        static_cast<float>(target.info().width) / static_cast<float>(target.info().height);
    View view = View::of(camera, frame.poses[camera.node], aspect);
    view.invertsCulling = extras.invertsCulling;
    extras.immediate->rememberView(view);
    drawView(frame, camera, view, {&target}, samples, extras);
}

}  // namespace

void drawCamera(const Frame& frame, const scene::Camera& camera, device::Texture& target,
                int samples, const CameraOptions& options, Immediate& immediate) {
    const Extras extras{options, &immediate};
    const device::TextureInfo& info = target.info();
    const Vec2 whole(info.width, info.height);
    const auto toPixel = [&](Vec2 share) {
        return glm::round(Vec2(image::saturate(share.x), image::saturate(share.y)) * whole);
    };
    const Vec2 corner = toPixel(camera.viewport);
    const Vec2 size =
        toPixel(Vec2(camera.viewport) + Vec2(camera.viewport.z, camera.viewport.w)) - corner;
    if (options.observer) {
        const glm::ivec4 area(corner, size);
        options.observer->beginCamera(frame, {area.x, area.y, area.z, area.w});
    }
    if (size == whole || info.format == Format::Depth32F) {
        drawWholeTarget(frame, camera, target, samples, extras);
        return;
    }
    if (!glm::all(glm::greaterThanEqual(size, Vec2(1)))) return;

    const Target part = frame.resources.borrowTarget({.format = info.format,
                                                      .width = static_cast<int>(size.x),
                                                      .height = static_cast<int>(size.y)});
    if (!clearsColor(camera)) copyArea(frame, target, {part.get()}, -corner / size, whole / size);
    drawWholeTarget(frame, camera, *part, samples, extras);
    copyArea(frame, *part, {&target}, corner / whole, size / whole);
}

void drawCubeFace(const Frame& frame, const scene::Camera& camera, Vec3 position,
                  device::Surface face, int samples) {
    drawView(frame, camera, cubeFaceView(face.layer, position, camera.nearPlane, camera.farPlane),
             face, samples);
}

}  // namespace shadekiln::render
