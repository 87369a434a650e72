#include "import/unity/lights_and_cameras.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "image/srgb.h"

namespace shadekiln::import::unity {
namespace {

constexpr float kLeastDistance = 1e-5f;
/// Unity allows 2048, which takes sixteen times as long to draw and blur.
constexpr int kMaxProbeResolution = 512;

uint32_t readCullingMask(const Component& component) {
    return static_cast<uint32_t>(component["m_CullingMask"]["m_Bits"].integer(scene::kAllLayers));
}

void readLightColor(const Component& component, const ProjectSettings& settings,
                    scene::Light& light) {
    light.color = component["m_Color"].vector3(light.color);
    light.intensity = std::max(component["m_Intensity"].number(light.intensity), 0.0f);
    // Unity 5 doubles the lights of older scenes, because its shaders no longer do.
    if (component["m_ActuallyLightmapped"].exists() && !component["m_BounceIntensity"].exists())
        light.intensity *= 2;
    if (settings.linearLightIntensity &&
        settings.emptyScene.colorSpace == scene::ColorSpace::Linear) {
        for (int i = 0; i < 3; ++i)
            light.color[i] =
                image::linearToGamma(image::srgbToLinear(light.color[i]) * light.intensity);
        light.intensity = 1;
    }
}

scene::Light readLight(SceneContext& context, const Component& component) {
    using scene::LightImportance;
    using scene::LightType;
    const ProjectSettings& settings = context.libraries.settings;
    scene::Light light{.node = component.owner.node};
    light.type = component["m_Type"].choice(
        std::array{LightType::Spot, LightType::Directional, LightType::Point}, light.type);
    readLightColor(component, settings, light);
    light.range = std::max(component["m_Range"].number(light.range), kLeastDistance);
    light.spotAngle = std::clamp(component["m_SpotAngle"].number(light.spotAngle), 1.0f, 179.0f);
    light.cookie = context.libraries.textures.load(component["m_Cookie"], "light's cookie");
    light.cookieSize = std::max(component["m_CookieSize"].number(light.cookieSize), kLeastDistance);
    light.importance = component["m_RenderMode"].choice(
        std::array{LightImportance::Auto, LightImportance::Important,
                   LightImportance::NotImportant},
        light.importance);
    light.cullingMask = readCullingMask(component);

    const Field shadows = component["m_Shadows"];
    light.shadows =
        std::min(shadows["m_Type"].choice(kLightShadowKinds, light.shadows), settings.bestShadows);
    light.shadowStrength = shadows["m_Strength"].number(light.shadowStrength);
    light.shadowBias = shadows["m_Bias"].number(light.shadowBias);
    light.shadowNormalBias = shadows["m_NormalBias"].number(light.shadowNormalBias);
    light.shadowNearPlane =
        std::max(shadows["m_NearPlane"].number(light.shadowNearPlane), kLeastDistance);

    if (component["m_DrawHalo"].flag()) context.omit("halos", component);
    if (component["m_Flare"].reference()) context.omit("lens flares", component);
    if (settings.colorTemperature && component["m_UseColorTemperature"].flag())
        context.omit("colour temperatures", component);
    return light;
}

scene::ReflectionProbe readProbe(const Component& component) {
    constexpr int64_t kSolidColor = 2;
    scene::ReflectionProbe probe{.node = component.owner.node};
    probe.boxSize = component["m_BoxSize"].vector3(probe.boxSize);
    probe.boxOffset = component["m_BoxOffset"].vector3();
    probe.boxProjection = component["m_BoxProjection"].flag();
    probe.intensity = component["m_IntensityMultiplier"].number(probe.intensity);
    probe.importance = component["m_Importance"].clamped(probe.importance, 0, 32767);
    probe.blendDistance = std::max(component["m_BlendDistance"].number(probe.blendDistance), 0.0f);
    probe.resolution = static_cast<int>(std::bit_floor<unsigned>(
        component["m_Resolution"].clamped(probe.resolution, 16, kMaxProbeResolution)));
    probe.nearPlane = std::max(component["m_NearClip"].number(probe.nearPlane), kLeastDistance);
    probe.farPlane = std::max(component["m_FarClip"].number(probe.farPlane), 2 * probe.nearPlane);
    probe.cullingMask = readCullingMask(component);
    if (component["m_ClearFlags"].integer() == kSolidColor)
        probe.background = component["m_BackGroundColor"].vector();
    return probe;
}

void readProjection(const Component& component, scene::Camera& camera) {
    camera.orthographic = component["orthographic"].flag();
    camera.orthographicSize = component["orthographic size"].number(camera.orthographicSize);
    camera.fieldOfView =
        std::clamp(component["field of view"].number(camera.fieldOfView), 0.00001f, 179.0f);
    camera.nearPlane = component["near clip plane"].number(camera.nearPlane);
    if (!camera.orthographic) camera.nearPlane = std::max(camera.nearPlane, kLeastDistance);
    camera.farPlane =
        std::max(component["far clip plane"].number(camera.farPlane), camera.nearPlane + 0.01f);
    camera.viewport = component["m_NormalizedViewPortRect"].vector(camera.viewport);
}

scene::RenderingPath readRenderingPath(SceneContext& context, const Component& component) {
    constexpr int64_t kPrepassPath = 2;
    constexpr int64_t kDeferredPath = 3;
    const int64_t own = component["m_RenderingPath"].integer(-1);
    const int64_t path = own < 0 ? context.libraries.settings.renderingPath : own;
    if (path == kPrepassPath) return scene::RenderingPath::Prepass;
    if (path == kDeferredPath) return scene::RenderingPath::Deferred;
    if (path != kForwardPath && component.isEnabled())
        context.omit("vertex-lit rendering paths", component);
    return scene::RenderingPath::Forward;
}

scene::Camera readCamera(SceneContext& context, const Component& component) {
    using scene::ClearFlags;
    scene::Camera camera{.node = component.owner.node};
    camera.enabled = component.isEnabled() && component["m_TargetDisplay"].integer() == 0;
    readProjection(component, camera);
    camera.clearFlags = component["m_ClearFlags"].choice(
        std::array{ClearFlags::Skybox, ClearFlags::Skybox, ClearFlags::Color, ClearFlags::Depth,
                   ClearFlags::Nothing},
        camera.clearFlags);
    camera.background = component["m_BackGroundColor"].vector(camera.background);
    camera.cullingMask = readCullingMask(component);
    camera.allowHdr = component["m_HDR"].flag();
    camera.allowMsaa = component["m_AllowMSAA"].flag(true);

    const Instance* skybox = component.owner.component(ClassId::Skybox);
    if (skybox != nullptr && skybox->fields["m_Enabled"].flag(true)) {
        camera.skybox = context.libraries.materials.request(skybox->fields["m_CustomSkybox"]);
    }
    const TexturePointer target =
        context.libraries.textures.load(component["m_TargetTexture"], "camera's target");
    if (target && std::holds_alternative<scene::RenderTexture>(target->content))
        camera.target = target;
    camera.renderingPath = readRenderingPath(context, component);
    return camera;
}

}  // namespace

void readLights(SceneContext& context, const Instance* sun) {
    constexpr int64_t kFirstAreaType = 3;
    constexpr int64_t kBakedOnly = 2;
    scene::Scene& scene = context.scene;
    for (const Component& component : context.hierarchy.enabled(ClassId::Light)) {
        // Area lights exist only in lightmaps.
        if (component["m_Type"].integer() >= kFirstAreaType) continue;
        scene::Light light = readLight(context, component);
        if (component["m_Lightmapping"].integer() == kBakedOnly && !scene.lightmaps.empty()) {
            // It lights nothing any more, but the sky still has it for its sun.
            if (light.type != scene::LightType::Directional) continue;
            light.cullingMask = 0;
            light.shadows = scene::LightShadows::None;
        }
        if (&component.instance == sun) scene.sun = scene.lights.size();
        scene.lights.push_back(std::move(light));
    }
}

void readReflectionProbes(SceneContext& context, const BakedLighting& baked) {
    enum class Mode : uint8_t { Baked, Realtime, Custom };
    enum class Refresh : uint8_t { OnAwake, EveryFrame, ByScript };
    for (const Component& component : context.hierarchy.enabled(ClassId::ReflectionProbe)) {
        scene::ReflectionProbe probe = readProbe(component);
        const auto mode = static_cast<Mode>(component["m_Mode"].clamped(0, 0, 2));
        bool drawsItself = false;
        if (mode == Mode::Realtime) {
            drawsItself = context.libraries.settings.realtimeReflectionProbes;
            probe.everyFrame = static_cast<Refresh>(component["m_RefreshMode"].clamped(0, 0, 2)) ==
                               Refresh::EveryFrame;
        } else if (mode == Mode::Custom) {
            probe.baked = context.libraries.textures.load(component["m_CustomBakedTexture"],
                                                          "reflection probe's cube");
        } else if (const auto cube = baked.probeCubes.find(&component.instance);
                   cube != baked.probeCubes.end()) {
            probe.baked = cube->second;
        } else {
            drawsItself = baked.isAutomatic;
        }
        if (probe.baked || drawsItself) context.scene.reflectionProbes.push_back(std::move(probe));
    }
}

void readCameras(SceneContext& context) {
    const std::vector<Component> cameras = context.hierarchy.all(ClassId::Camera);
    std::vector<size_t> order(cameras.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](size_t i) { return std::pair(cameras[i]["m_Depth"].number(), i); });
    for (const size_t i : order) context.scene.cameras.push_back(readCamera(context, cameras[i]));
    context.scene.stacksCameras = true;

    const Field& custom = context.libraries.settings.customDeferredShading;
    if (custom.exists() && std::ranges::count(context.scene.cameras, scene::RenderingPath::Deferred,
                                              &scene::Camera::renderingPath) > 0) {
        context.scene.deferredShading = context.libraries.materials.readShader(custom);
    }
}

}  // namespace shadekiln::import::unity
