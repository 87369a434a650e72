#include <algorithm>
#include <cmath>

#include "frontend/api/state.h"
#include "scene/queries.h"

namespace shadekiln {
namespace {

using detail::Access;

session::DrawOptions drawOptions(const Host& host, const Path& file, const LoadOptions& options) {
    session::DrawOptions draw{.source = {file, options.project, options.includeFolders},
                              .device = static_cast<session::DeviceKind>(options.device),
                              .transparent = options.transparent,
                              .showsLints = true,
                              .reusesResults = true};
    draw.source.host = host;
    stage::InputOptions& loading = draw.source.loading;
    if (options.colorSpace)
        loading.colorSpace = static_cast<scene::ColorSpace>(*options.colorSpace);
    loading.overrides.antiAliasing = options.msaa;
    loading.stage = static_cast<stage::StageKind>(options.stage);
    loading.overrides.stopsScripts = !options.scripts;
    loading.mesh = options.mesh;
    loading.forcesBuiltInPipeline = options.builtInPipeline;
    if (options.unityVersion) draw.source.unityVersion = UnityVersion::parse(*options.unityVersion);
    return draw;
}

template <typename Part, typename Component>
Expected<Part> findPart(const Scene& owner, std::string_view kind, std::string_view name) {
    const auto id = scene::findNamed<Component>(Access::stateOf(owner).scene(), kind, name);
    if (!id) return api::toMessage(id.error());
    return Access::wrap<Part>(owner, *id);
}

bool requireTime(detail::SceneState& state, double seconds, double step) {
    constexpr double kLatest = 1e9;
    return state.require(
        seconds >= 0 && seconds <= kLatest && step >= 1 / kLatest && step <= kLatest,
        "a time must be from 0 to 1e9, and its step from 1e-9 to 1e9");
}

}  // namespace

Expected<Scene> Scene::load(const std::filesystem::path& file, const LoadOptions& options) {
    return api::guarded([&]() -> Expected<Scene> {
        const Result<Files> files = api::filesOf(options.files, options.readsDisk);
        if (!files) return api::toMessage(files.error());
        const Status sound = api::checkOptions(*files, options.unityVersion, options.project,
                                               options.includeFolders);
        if (!sound) return api::toMessage(sound.error());
        const auto state = std::make_shared<detail::SceneState>();
        state->readsDisk = options.readsDisk;
        const Host host{
            *files, options.cache ? cache::Cache::openDefault(state->diagnostics) : cache::Cache(),
            Threads(std::clamp(options.threads, 0, session::kMaxThreads))};
        state->session =
            session::Session::open(drawOptions(host, file, options), state->diagnostics);
        if (!state->session || !host.threads.run([&] { return state->session->load(file); }))
            return api::firstError(state->diagnostics);
        return Scene(state);
    });
}

std::vector<Message> Scene::messages() const {
    std::vector<Message> all(state().diagnostics.all().size());
    std::ranges::transform(state().diagnostics.all(), all.begin(), api::toMessage);
    return all;
}

Expected<Node> Scene::node(std::string_view name) const {
    const auto id = scene::findNamed<scene::Node>(state().scene(), "node", name);
    if (!id) return api::toMessage(id.error());
    return Access::wrap(*this, *id);
}

Expected<Object> Scene::object(std::string_view name) const {
    return findPart<Object, scene::Object>(*this, "object", name);
}

Expected<Light> Scene::light(std::string_view name) const {
    return findPart<Light, scene::Light>(*this, "light", name);
}

Expected<Camera> Scene::camera(std::string_view name) const {
    return findPart<Camera, scene::Camera>(*this, "camera", name);
}

Expected<Material> Scene::material(std::string_view name) const {
    // Of several with one name, one that is in use comes first.
    const scene::Scene& content = state().scene();
    for (const scene::MaterialUse& use : materialUses(content)) {
        if (content[use.material].name == name) return Access::wrap(*this, use.material);
    }
    const auto id = scene::findNamed<scene::Material>(content, "material", name);
    if (!id) return api::toMessage(id.error());
    return Access::wrap(*this, *id);
}

Camera Scene::mainCamera() const {
    return Access::wrap<Camera>(*this, state().session->camera());
}

ShaderValues Scene::globals() const {
    return Access::globalsOf(*this);
}

Camera Scene::addCamera() const {
    scene::Scene& content = state().scene();
    return Access::wrap<Camera>(
        *this, *content.add(scene::Camera{.node = *content.add(scene::Node()), .enabled = false}));
}

Expected<Object> Scene::addObject(std::string_view mesh, const Material& material) const {
    return state().run([&]() -> Expected<Object> {
        Diagnostics faults;
        const auto loaded = import::loadMesh(state().session->host(), mesh, faults);
        if (!loaded) return api::firstError(faults);
        state().diagnostics.add(faults);
        return addObject(Access::wrap(loaded), material);
    });
}

Expected<Object> Scene::addObject(const Mesh& mesh, const Material& material) const {
    return state().run([&]() -> Expected<Object> {
        if (&Access::stateOf(material) != &state())
            return api::errorMessage("bad-argument", "the material belongs to another scene");
        scene::Scene& content = state().scene();
        scene::Object added{.node = *content.add(scene::Node()), .mesh = Access::unwrap(mesh)};
        added.materials.assign(added.mesh->subMeshes.size(), Access::idOf(material));
        return Access::wrap<Object>(*this, *content.add(std::move(added)));
    });
}

Expected<Material> Scene::loadMaterial(const std::filesystem::path& source) const {
    return state().run([&]() -> Expected<Material> {
        Diagnostics faults;
        std::optional<scene::Material> loaded = state().session->loadMaterial(source, faults);
        if (!loaded) return api::firstError(faults);
        state().diagnostics.add(faults);
        const Result<scene::MaterialId> id = state().scene().add(*std::move(loaded));
        if (!id) return api::toMessage(id.error());
        return Access::wrap(*this, *id);
    });
}

void Scene::setTime(double seconds, double deltaTime) const {
    if (requireTime(state(), seconds, deltaTime)) state().scene().seek({seconds, deltaTime});
}

void Scene::advance(double deltaTime) const {
    if (requireTime(state(), state().scene().clock().time + deltaTime, deltaTime))
        state().scene().advance(deltaTime);
}

void Scene::updateEnvironment() const {
    state().scene().requestBake();
}

Outcome Scene::save(const std::filesystem::path& file) const {
    if (!state().readsDisk)
        return api::errorMessage("cannot-save",
                                 "a scene that does not read the disk cannot be saved to it");
    return state().run(
        [&] { return api::toOutcome(withoutValue(state().session->save(Files(), file))); });
}

}  // namespace shadekiln
