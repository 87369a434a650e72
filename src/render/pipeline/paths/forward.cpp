#include "render/pipeline/paths/forward.h"

#include "base/text.h"
#include "render/pipeline/lighting/ambient_light.h"
#include "render/pipeline/lighting/reflection_probes.h"

namespace shadekiln::render {
namespace {

using shaderlab::LightMode;

bool takesOnlyDirectional(const shaderlab::Pass& pass) {
    const auto flags = pass.tags.find("passflags");
    return flags != pass.tags.end() && equalsIgnoringCase(flags->second, "OnlyDirectional");
}

}  // namespace

ForwardPath::ForwardPath(const CameraContext& context, Shadows& shadows, Canvas& canvas)
    : context_(context), frame_(context.frame), shadows_(shadows), canvas_(canvas) {
    const image::Format format = canvas.info().format;
    if (format == image::Format::Rgba16F || format == image::Format::Rgba32F) {
        targetFeatures_.add(Feature::HdrTarget);
    }
    // Soft particles need the camera's depth texture, but do not ask for it.
    if (frame_.settings.softParticles &&
        (context.path != scene::RenderingPath::Forward || shadows.needDepthTexture())) {
        targetFeatures_.add(Feature::SoftParticles);
    }
}

void ForwardPath::draw(std::span<const DrawItem> items) {
    // Sorting has scattered the objects, and waiting for each would take most of the time.
    constexpr size_t kLead = 4;
    for (size_t i = 0; i < items.size(); ++i) {
        if (i + 2 * kLead < items.size()) {
            const PlacedObject& far = *items[i + 2 * kLead].object;
            __builtin_prefetch(&far);
            __builtin_prefetch(&far.placement.worldToObject);
            __builtin_prefetch(&far.bounds);
            __builtin_prefetch(&items[i + kLead].object->object->layer);
        }
        draw(items[i]);
    }
}

void ForwardPath::draw(const DrawItem& item) {
    const PlacedObject& placed = *item.object;
    Technique& technique = *item.technique;
    lights_.select(frame_.lights, placed.bounds, placed.object->layer,
                   frame_.settings.pixelLightCount, technique.hasAddPass);
    canvas_.place(placed.placement);
    setReflections(frame_, placed, canvas_.inputs());

    for (MaterialPass& pass : technique.passes) {
        const shaderlab::Pass& source = pass.source();
        const LightMode mode = source.lightMode;
        if (source.grabTexture) {
            grab(*source.grabTexture);
        } else if (mode == LightMode::ForwardBase) {
            drawBase(item, pass);
        } else if (mode == LightMode::ForwardAdd) {
            drawAdded(item, pass);
        } else if (mode == LightMode::Always) {
            drawUnlit(item, pass);
        } else if (mode == LightMode::Vertex && !technique.hasForwardPasses) {
            setVertexLights(canvas_.inputs().values, lights_.ranked(), context_.view.worldToView());
            drawUnlit(item, pass);
        }
    }
}

void ForwardPath::drawBase(const DrawItem& item, MaterialPass& pass) {
    using Lights = std::span<const WeightedLight>;
    const scene::Object& object = *item.object->object;
    const bool allLights = !object.lightmap && !takesOnlyDirectional(pass.source());
    const Lights perVertex = allLights ? lights_.perVertex() : Lights();
    Features features = item.batching | setLight(item, {lights_.main()}) |
                        setLightmap(frame_, object, canvas_.inputs());
    features.add(Feature::Directional);
    if (!perVertex.empty()) features.add(Feature::VertexLights);

    setFourLights(canvas_.inputs().values, perVertex);
    drawWithHarmonics(frame_, canvas_, frame_.materials.bind(pass, features), item,
                      allLights ? lights_.harmonic() : Lights());
}

void ForwardPath::drawAdded(const DrawItem& item, MaterialPass& pass) {
    for (const WeightedLight& light : lights_.added()) {
        canvas_.draw(frame_.materials.bind(pass, setLight(item, light)), item.part);
    }
}

// Unity sets up no lighting for such a pass, but the main light is usually still there from an
// earlier draw, and tutorials rely on that.
void ForwardPath::drawUnlit(const DrawItem& item, MaterialPass& pass) {
    setPixelLight(canvas_.inputs(), {lights_.main()}, frame_.textures);
    canvas_.draw(frame_.materials.bind(pass, targetFeatures_ | item.batching), item.part);
}

Features ForwardPath::setLight(const DrawItem& item, WeightedLight light) {
    setPixelLight(canvas_.inputs(), light, frame_.textures);
    const bool receives = item.isOpaque() && item.object->object->receiveShadows;
    Features features =
        targetFeatures_ | shadows_.receive(receives ? light.light : nullptr, canvas_.inputs());
    if (light.light) features.add(light.light->feature());
    return features;
}

void ForwardPath::grab(const std::string& textureName) {
    const bool named = !textureName.empty();
    const EngineTexture id =
        named ? frame_.textures.engineNames.idOf(textureName) : EngineTexture::Grab;
    if (named && canvas_.inputs().texture(id)) return;
    // A new target each time, since draws that are still pending may read the last one.
    const Target copy = context_.borrowTarget(canvas_.info().format);
    canvas_.grab({copy.get()});
    canvas_.inputs().setTexture(
        id, [copy] { return SampledTexture::clamped(*copy, image::Filter::Bilinear); });
}

}  // namespace shadekiln::render
