#include "import/unity/scene_reader.h"

#include <algorithm>

#include "import/defaults.h"
#include "import/unity/built_in.h"
#include "import/unity/lights_and_cameras.h"
#include "import/unity/renderers.h"

namespace shadekiln::import::unity {
namespace {

constexpr std::array kReadClasses{ClassId::GameObject,
                                  ClassId::Transform,
                                  ClassId::RectTransform,
                                  ClassId::RenderSettings,
                                  ClassId::LightmapSettings,
                                  ClassId::MeshFilter,
                                  ClassId::MeshRenderer,
                                  ClassId::SkinnedMeshRenderer,
                                  ClassId::SpriteRenderer,
                                  ClassId::LodGroup,
                                  ClassId::Light,
                                  ClassId::ReflectionProbe,
                                  ClassId::Camera,
                                  ClassId::Skybox,
                                  ClassId::MonoBehaviour};

struct UndrawnClass {
    ClassId type;
    std::string_view what;
};

constexpr auto kUndrawnClasses = std::to_array<UndrawnClass>({
    {ClassId::ParticleSystemRenderer, "particle systems"},
    {ClassId::ParticleRenderer, "particle systems"},
    {ClassId::VfxRenderer, "visual effects"},
    {ClassId::Terrain, "terrains"},
    {ClassId::Canvas, "canvases"},
    {ClassId::LineRenderer, "line renderers"},
    {ClassId::TrailRenderer, "trail renderers"},
    {ClassId::BillboardRenderer, "billboard renderers"},
    {ClassId::Projector, "projectors"},
    {ClassId::TextMesh, "text meshes"},
    {ClassId::Halo, "halos"},
    {ClassId::LensFlare, "lens flares"},
    {ClassId::GuiText, "GUI texts"},
    {ClassId::GuiTexture, "GUI textures"},
    {ClassId::VideoPlayer, "video players"},
    {ClassId::SpriteMask, "sprite masks"},
    {ClassId::TilemapRenderer, "tilemaps"},
    {ClassId::SpriteShapeRenderer, "sprite shapes"},
});

bool mattersToPicture(ClassId type) {
    return std::ranges::count(kReadClasses, type) +
               std::ranges::count(kUndrawnClasses, type, &UndrawnClass::type) >
           0;
}

template <typename Names>
std::string listNames(const Names& names, size_t most) {
    std::string list;
    size_t count = 0;
    for (const auto& name : names) {
        if (count == most) return fmt::format("{} and {} more", list, names.size() - most);
        list += fmt::format("{}{}", count++ == 0 ? "" : ", ", name);
    }
    return list;
}

void reportOmissions(SceneContext& context) {
    for (const auto& [type, what] : kUndrawnClasses) {
        for (const Component& component : context.hierarchy.enabled(type))
            context.omit(what, component);
    }
    for (const auto& [what, omitted] : context.omitted) {
        context.libraries.assets.report(Severity::Omission, omitted.first, "unsupported",
                                        fmt::format("{} are not supported, which affects {}", what,
                                                    listNames(omitted.owners, 5)));
    }
}

void listScripts(SceneContext& context, const Path& path) {
    std::set<std::string_view> guids;
    for (const Component& script : context.hierarchy.enabled(ClassId::MonoBehaviour)) {
        guids.insert(script["m_Script"].reference().guid);
    }
    std::set<std::string> names;
    for (const std::string_view guid : guids) {
        const std::optional<Path> file =
            context.libraries.assets.index().find(guid, ".cs .js .dll");
        names.insert(file ? file->filename().string() : "some from outside the project");
    }
    if (names.empty()) return;
    context.libraries.assets.diagnostics().add(withSeverity(
        Severity::Note,
        fileError(path, "scripts", fmt::format("scripts are not run: {}", listNames(names, 30)))));
}

void readAmbient(const Field& settings, scene::Ambient& ambient) {
    using scene::AmbientMode;
    ambient.mode = settings["m_AmbientMode"].choice(
        std::array{AmbientMode::Skybox, AmbientMode::Gradient}, AmbientMode::Flat);
    ambient.sky = settings.any({"m_AmbientSkyColor", "m_AmbientLight"}).vector3(ambient.sky);
    ambient.equator = settings["m_AmbientEquatorColor"].vector3(ambient.equator);
    ambient.ground = settings["m_AmbientGroundColor"].vector3(ambient.ground);
    ambient.intensity = settings["m_AmbientIntensity"].number(ambient.intensity);
}

void readFog(const Field& settings, scene::Fog& fog) {
    using scene::FogMode;
    if (!settings["m_Fog"].flag()) return;
    fog.mode = settings["m_FogMode"].choice(
        std::array{FogMode::Off, FogMode::Linear, FogMode::Exponential},
        FogMode::ExponentialSquared);
    fog.color = settings["m_FogColor"].vector3(fog.color);
    fog.density = settings["m_FogDensity"].number(fog.density);
    fog.start = settings["m_LinearFogStart"].number(fog.start);
    fog.end = settings["m_LinearFogEnd"].number(fog.end);
}

void readRenderSettings(SceneContext& context, const Field& settings) {
    scene::Scene& scene = context.scene;
    readAmbient(settings, scene.ambient);
    readFog(settings, scene.fog);
    scene.skybox = context.libraries.materials.request(settings["m_SkyboxMaterial"]);
    scene.reflectionIntensity = settings["m_ReflectionIntensity"].number(scene.reflectionIntensity);
    if (!settings["m_DefaultReflectionMode"].flag()) return;
    scene.reflection =
        context.libraries.textures.load(settings["m_CustomReflection"], "custom reflection");
    if (!scene.reflection) scene.reflectionIntensity = 0;
}

/// A prefab is seen from outside, under the sky and sun of a new scene.
void surroundPrefab(SceneContext& context) {
    scene::Scene& scene = context.scene;
    scene.skybox = context.libraries.materials.builtIn(kDefaultSkyboxId);
    if (std::ranges::count(scene.lights, scene::LightType::Directional, &scene::Light::type) == 0)
        addDefaultSun(scene);
    std::erase_if(scene.cameras, [](const scene::Camera& camera) { return !camera.target; });
}

}  // namespace

std::optional<scene::Scene> readScene(AssetFile& file, Libraries& libraries) {
    ObjectGraph graph(libraries.assets, libraries.meshes, mattersToPicture);
    if (!graph.read(file)) return std::nullopt;
    const auto singleton = [&](ClassId type) {
        const ObjectHeader* header = file.first(type);
        return header ? graph.find(header->id) : nullptr;
    };
    const Instance* settings = singleton(ClassId::RenderSettings);
    const Instance* lighting = singleton(ClassId::LightmapSettings);

    scene::Scene scene = libraries.settings.emptyScene;
    const Hierarchy hierarchy(graph, scene.nodes);
    SceneContext context{libraries, graph, hierarchy, scene};
    if (settings) readRenderSettings(context, settings->fields);
    const BakedLighting baked = readBakedLighting(context, lighting ? lighting->fields : Field());
    readRenderers(context, baked);
    readLights(context, settings ? settings->resolve(settings->fields["m_Sun"]) : nullptr);
    readReflectionProbes(context, baked);
    readCameras(context);
    if (!settings) surroundPrefab(context);
    libraries.materials.finish();
    reportOmissions(context);
    listScripts(context, file.source().path);
    return scene;
}

}  // namespace shadekiln::import::unity
