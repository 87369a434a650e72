#include "render/pipeline/frame/frame.h"

#include <cmath>
#include <numbers>

#include "base/parallel.h"
#include "base/portable_maths.h"
#include "render/core/color.h"

namespace shadekiln::render {
namespace {

void setTime(BuiltinValues& values, scene::Clock clock) {
    const double t = clock.time;
    const auto wave = [t](double (*function)(double)) {
        return Vec4(function(t / 8), function(t / 4), function(t / 2), function(t));
    };
    const Vec2 delta(clock.frameDuration, 1 / clock.frameDuration);
    values.set(Builtin::Time, Vec4(t / 20, t, t * 2, t * 3));
    values.set(Builtin::SinTime, wave(portable::sin));
    values.set(Builtin::CosTime, wave(portable::cos));
    values.set(Builtin::DeltaTime, Vec4(delta, delta));
}

void setAmbient(BuiltinValues& values, const scene::Ambient& ambient, scene::ColorSpace space) {
    const Vec4 sky = toWorkingSpace(Vec4(ambient.sky, 1), space);
    values.set(Builtin::HalfAmbient, sky / 2.0f);
    values.set(Builtin::AmbientSky, sky);
    values.set(Builtin::AmbientEquator, toWorkingSpace(Vec4(ambient.equator, 1), space));
    values.set(Builtin::AmbientGround, toWorkingSpace(Vec4(ambient.ground, 1), space));
}

void setFog(BuiltinValues& values, const scene::Fog& fog, scene::ColorSpace space) {
    if (fog.mode == scene::FogMode::Off) {
        values.set(Builtin::FogParams, Vec4(0, 0, 0, 1));
        return;
    }
    constexpr float kLn2 = std::numbers::ln2_v<float>;
    const float perLength = fog.end != fog.start ? 1 / (fog.end - fog.start) : 0;
    values.set(Builtin::FogColor, toWorkingSpace(Vec4(fog.color, 1), space));
    values.set(Builtin::FogParams, Vec4(fog.density / std::sqrt(kLn2), fog.density / kLn2,
                                        -perLength, fog.end * perLength));
    values.set(Builtin::FogStart, Vec4(fog.start));
    values.set(Builtin::FogEnd, Vec4(fog.end));
    values.set(Builtin::FogDensity, Vec4(fog.density));
}

void place(PlacedObject& placed, const Mat4& objectToWorld) {
    placed.placement = Placement::of(objectToWorld, placed.object->node);
    placed.bounds = transformBounds((*placed.mesh)->bounds, objectToWorld);
}

void placeAll(std::span<PlacedObject> objects, const scene::Poses& poses) {
    constexpr size_t kObjectsPerJob = 512;
    parallelFor((objects.size() + kObjectsPerJob - 1) / kObjectsPerJob, [&](size_t job) {
        const std::span<PlacedObject> rest = objects.subspan(job * kObjectsPerJob);
        for (PlacedObject& placed : rest.first(std::min(rest.size(), kObjectsPerJob)))
            place(placed, objectToWorld(*placed.object, poses));
    });
}

}  // namespace

MeshPart SceneContext::wholeMesh(const std::shared_ptr<const scene::Mesh>& mesh) const {
    return {&resources.geometry(mesh), {0, static_cast<uint32_t>(mesh->indices.size())}};
}

Frame::Frame(const SceneContext& context, DeformedMeshes& meshes)
    : SceneContext(context), poses(scene), inputs(commonInputs()) {
    objects.reserve(scene.objects().size());
    for (const scene::Object& object : scene.objects()) {
        if (!object.mesh->subMeshes.empty())
            objects.push_back({&object, &meshes.meshOf(object, poses)});
    }
    placeAll(objects, poses);
    for (const scene::Light& light : scene.lights()) {
        if (light.intensity > 0 && light.cullingMask != 0)
            lights.emplace_back(light, poses[light.node], scene.colorSpace());
    }
    if (const scene::Light* light = findSun(scene))
        sun.emplace(*light, poses[light->node], scene.colorSpace());
}

DrawInputs SceneContext::commonInputs() const {
    DrawInputs inputs;
    inputs.listener = listener;
    inputs.context = this;
    BuiltinValues& values = inputs.values;
    setTime(values, scene.clock());
    setAmbient(values, settings.ambient, scene.colorSpace());
    setFog(values, settings.fog, scene.colorSpace());
    values.set(Builtin::ShadowColor,
               toWorkingSpace(Vec4(settings.shadows.color, 1), scene.colorSpace()));
    // There is no baked occlusion, so every light counts in full.
    values.set(Builtin::ProbesOcclusion, Vec4(1));
    values.set(Builtin::OcclusionMaskSelector, Vec4(1, 0, 0, 0));
    values.set(Builtin::ViewportScale, Vec4(1));
    inputs.setTexture(EngineTexture::Dither,
                      [&all = textures] { return all.sample(ditherTexture()); });
    inputs.setTexture(EngineTexture::Highlights,
                      [&all = textures] { return all.sample(highlightTexture(all.colorSpace)); });
    return inputs;
}

void Frame::addTransient(const scene::Object& object, const Mat4& objectToWorld,
                         uint32_t instance) {
    PlacedObject& placed = objects.emplace_back(PlacedObject{&object, &object.mesh});
    place(placed, objectToWorld);
    placed.placement.instance = instance;
}

scene::Poses Frame::lastPoses() const {
    const scene::Clock now = scene.clock();
    scene::Poses last(scene, now.time > 0 ? std::max(now.framesLater(-1).time, 0.0) : now.time);
    if (drawnPoses) last.overlay(*drawnPoses);
    return last;
}

}  // namespace shadekiln::render
