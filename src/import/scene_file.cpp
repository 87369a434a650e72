#include "import/scene_file.h"

#include <algorithm>

#include "base/source_set.h"
#include "import/defaults.h"
#include "import/hierarchy_reader.h"
#include "import/material_table.h"
#include "import/mesh_table.h"
#include "import/scene_settings.h"
#include "import/yaml.h"

namespace shadekiln::import {
namespace {

using scene::ClearFlags;
using scene::LightImportance;
using scene::LightShadows;
using scene::LightType;
using scene::RenderingPath;
using scene::ShadowCasting;

constexpr Range kLayers{0, 31};
constexpr Range kRanks{-32768, 32767};
constexpr TextureSettings kCubeSettings{.shape = image::Shape::Cube};

constexpr std::array<Choice<ShadowCasting>, 6> kShadowCastings{
    {{"true", ShadowCasting::On},
     {"false", ShadowCasting::Off},
     {"on", ShadowCasting::On},
     {"off", ShadowCasting::Off},
     {"twoSided", ShadowCasting::TwoSided},
     {"shadowsOnly", ShadowCasting::ShadowsOnly}}};
constexpr std::array<Choice<LightType>, 3> kLightTypes{{{"directional", LightType::Directional},
                                                        {"point", LightType::Point},
                                                        {"spot", LightType::Spot}}};
constexpr std::array<Choice<LightShadows>, 3> kLightShadows{
    {{"none", LightShadows::None}, {"hard", LightShadows::Hard}, {"soft", LightShadows::Soft}}};
constexpr std::array<Choice<LightImportance>, 3> kImportances{
    {{"auto", LightImportance::Auto},
     {"important", LightImportance::Important},
     {"notImportant", LightImportance::NotImportant}}};
constexpr std::array<Choice<ClearFlags>, 4> kClearFlags{{{"skybox", ClearFlags::Skybox},
                                                         {"color", ClearFlags::Color},
                                                         {"depth", ClearFlags::Depth},
                                                         {"nothing", ClearFlags::Nothing}}};
constexpr std::array<Choice<RenderingPath>, 3> kRenderingPaths{
    {{"forward", RenderingPath::Forward},
     {"deferred", RenderingPath::Deferred},
     {"prepass", RenderingPath::Prepass}}};
constexpr std::array<Choice<bool>, 2> kUpdatesOnce{{{"everyFrame", false}, {"once", true}}};

TextureSettings cookieSettings(LightType type) {
    TextureSettings settings{.type = TextureType::SingleChannel};
    if (type == LightType::Point) settings.shape = image::Shape::Cube;
    if (type == LightType::Spot) settings.sampler.wrap.fill(image::Wrap::Clamp);
    return settings;
}

/// The object, light, camera or probe that is on an inherited node, or else a new one.
template <typename T>
T& inheritOrAdd(std::vector<T>& list, std::optional<scene::NodeId> node) {
    const auto found = node ? std::ranges::find(list, *node, &T::node) : list.end();
    return found == list.end() ? list.emplace_back() : *found;
}

class SceneFileReader {
public:
    SceneFileReader(const Path& folder, const SceneFileOptions& options,
                    shaderlab::Compiler& compiler, Diagnostics& diagnostics)
        : options_(options), compiler_(compiler), diagnostics_(diagnostics), reader_(folder) {}

    std::optional<scene::Scene> read(const Value& root) {
        Fields fields(reader_, root);
        std::optional<scene::ColorSpace> colorSpace = readColorSpace(fields);
        if (options_.colorSpace) colorSpace = options_.colorSpace;
        projects_.overrideColorSpace(colorSpace);
        const Value* base = fields.take("base");
        if (base) readBase(*base);
        scene_.colorSpace = colorSpace.value_or(scene_.colorSpace);
        projects_.overrideColorSpace(scene_.colorSpace);
        readSceneSettings(reader_, fields, scene_);
        readAssets(fields);
        readContents(fields);
        const Value* skybox = fields.take("skybox");
        if (skybox) scene_.skybox = readSkybox(*skybox);
        fields.finish();

        textures_.importAll(scene_.colorSpace);
        if (!reader_.finish(diagnostics_)) return std::nullopt;
        if (skybox == nullptr && base == nullptr) {
            scene_.skybox =
                std::make_shared<scene::Material>(defaultSkybox(compiler_, diagnostics_));
        }
        return std::move(scene_);
    }

private:
    void readBase(const Value& name) {
        const std::optional<Path> file = reader_.file(name);
        if (!file) return;
        std::optional<scene::Scene> base = projects_.projectOf(*file).loadScene(*file);
        if (!base) {
            reader_.error(name, "bad-asset", "the base {} cannot be used", name.text());
            return;
        }
        scene_ = *std::move(base);
        hierarchy_.inherit();
        materials_.inherit(scene_);
    }

    void readAssets(Fields& fields) {
        if (const Value* textures = fields.take("textures")) textures_.define(*textures);
        if (const Value* materials = fields.take("materials")) materials_.define(*materials);
        if (const Value* cube = fields.take("reflection")) {
            scene_.reflection = textures_.resolvePictures("the reflection", *cube, kCubeSettings);
        }
        for (const Entry& entry : fields.entries("globals")) {
            properties_.readUniform(scene_.globals, entry);
        }
        for (const Value& keyword : fields.oneOrMore("keywords")) {
            if (reader_.text(keyword, "a keyword")) scene_.globalKeywords.emplace(keyword.text());
        }
    }

    void readContents(Fields& fields) {
        for (const Value& entry : fields.items("objects")) readObject(entry);
        if (const Value* lights = fields.take("lights")) {
            if (lights->items().empty()) {
                scene_.lights.clear();
                scene_.sun.reset();
            }
            for (const Value& entry : reader_.items(*lights)) readLight(entry);
        } else if (!fields.take("base")) {
            addDefaultSun(scene_);
        }
        for (const Value& entry : fields.items("cameras")) readCamera(entry);
        const auto hasTarget = [](const scene::Camera& camera) { return camera.target != nullptr; };
        if (std::ranges::all_of(scene_.cameras, hasTarget)) addDefaultCamera(scene_);
        for (const Value& entry : fields.items("reflectionProbes")) readProbe(entry);

        hierarchy_.linkParents();
        for (const auto& [object, name] : lodGroups_) {
            scene_.objects[object].lod->group = hierarchy_.resolve(name).value_or(0);
        }
        std::erase_if(scene_.objects, [](const scene::Object& object) { return !object.mesh; });
        if (const Value* sun = fields.take("sun")) readSun(*sun);
    }

    void readSun(const Value& name) {
        const std::optional<scene::NodeId> node = hierarchy_.resolve(name);
        if (!node) return;
        const auto light = std::ranges::find(scene_.lights, *node, &scene::Light::node);
        if (light != scene_.lights.end() && light->type == LightType::Directional) {
            scene_.sun = light - scene_.lights.begin();
        } else {
            reader_.error(name, "wrong-type", "the sun must be a directional light");
        }
    }

    MaterialTable::MaterialPointer readSkybox(const Value& value) {
        return value.text() == "none" ? nullptr : materials_.resolve(value);
    }

    void readCullingMask(Fields& fields, uint32_t& mask) {
        const Value* layers = fields.take("cullingMask");
        if (!layers) return;
        mask = scene::kAllLayers;
        if (layers->text() == "everything") return;
        if (!layers->isSequence()) reader_.wrongType(*layers, "a list of layers, or everything");
        mask = 0;
        for (const Value& layer : layers->items()) {
            mask |= 1U << reader_.integer(layer, kLayers).value_or(0);
        }
    }

    void readObject(const Value& entry) {
        Fields fields(reader_, entry);
        scene::Object& object = inheritOrAdd(scene_.objects, hierarchy_.inheritedNode(fields));
        object.node = hierarchy_.readNode(fields);
        const Value* mesh = fields.take("mesh");
        if (mesh) object.mesh = meshes_.resolve(*mesh);
        const std::span<const Value> materials = fields.oneOrMore("material");
        if (!materials.empty()) object.materials.clear();
        for (const Value& material : materials) {
            object.materials.push_back(materials_.resolve(material));
        }
        fields.integer("layer", object.layer, kLayers);
        fields.choice("castShadows", object.castShadows, kShadowCastings);
        fields.boolean("receiveShadows", object.receiveShadows);
        fields.boolean("reflectionProbes", object.useReflectionProbes);
        fields.integer("sortingOrder", object.sortingOrder, kRanks);
        if (const Value* lightmap = fields.take("lightmap"))
            object.lightmap = readLightmap(*lightmap);
        const Value* lod = fields.take("lod");
        if (lod) object.lod = readLod(*lod, object.node);
        bool enabled = true;
        fields.boolean("enabled", enabled);
        fields.finish();

        if (mesh == nullptr && !object.mesh && !materials.empty()) {
            reader_.report(Severity::Warning, entry, "no-mesh",
                           "the object has a material but no mesh, so nothing is drawn");
        }
        if (!enabled) object.mesh = nullptr;
        if (!object.mesh) return;
        if (object.materials.empty()) object.materials.push_back(materials_.defaultMaterial());
        const MaterialTable::MaterialPointer last = object.materials.back();
        while (object.materials.size() < object.mesh->subMeshes.size()) {
            object.materials.push_back(last);
        }
        if (lod && lod->find("group"))
            lodGroups_.emplace(&object - scene_.objects.data(), *lod->find("group"));
    }

    scene::LightmapPlace readLightmap(const Value& value) {
        Fields fields(reader_, value);
        scene::Lightmap lightmap;
        TextureSettings settings{.sampler = image::Sampler::clamped(image::Filter::Bilinear)};
        if (const Value* color = fields.require("texture")) {
            lightmap.color = textures_.resolvePictures("a lightmap", *color, settings);
        }
        if (const Value* direction = fields.take("direction")) {
            settings.srgb = false;
            lightmap.direction = textures_.resolvePictures("a lightmap", *direction, settings);
        }
        scene::TextureSlot place;
        fields.vector("tiling", place.tiling);
        fields.vector("offset", place.offset);
        fields.finish();
        scene_.lightmaps.push_back(std::move(lightmap));
        return {scene_.lightmaps.size() - 1, {place.tiling, place.offset}};
    }

    scene::LodRange readLod(const Value& value, scene::NodeId node) {
        Fields fields(reader_, value);
        scene::LodRange lod{.group = node};
        fields.take("group");  // It is read once all names are known.
        fields.vector("center", lod.center);
        fields.number("size", lod.size, kPositive);
        fields.number("atLeast", lod.atLeast, kNotNegative);
        if (const Value* below = fields.take("below"))
            lod.below = reader_.number(*below, kPositive);
        fields.finish();
        return lod;
    }

    void readProbe(const Value& entry) {
        Fields fields(reader_, entry);
        scene::ReflectionProbe& probe =
            inheritOrAdd(scene_.reflectionProbes, hierarchy_.inheritedNode(fields));
        probe.node = hierarchy_.readNode(fields);
        if (const Value* cube = fields.take("cube")) {
            probe.baked = textures_.resolvePictures("a probe's cube", *cube, kCubeSettings);
        }
        fields.vector("boxSize", probe.boxSize);
        fields.vector("boxOffset", probe.boxOffset);
        fields.boolean("boxProjection", probe.boxProjection);
        fields.number("intensity", probe.intensity, kNotNegative);
        fields.number("blendDistance", probe.blendDistance, kNotNegative);
        fields.integer("importance", probe.importance, kRanks);
        fields.integer("resolution", probe.resolution, {16, 2048});
        bool once = !probe.everyFrame;
        fields.choice("update", once, kUpdatesOnce);
        probe.everyFrame = !once;
        readClipPlanes(fields, kPositive, probe.nearPlane, probe.farPlane);
        readCullingMask(fields, probe.cullingMask);
        if (const Value* color = fields.take("background"))
            probe.background = reader_.color(*color);
        fields.finish();
    }

    void readLight(const Value& entry) {
        Fields fields(reader_, entry);
        scene::Light& light = inheritOrAdd(scene_.lights, hierarchy_.inheritedNode(fields));
        fields.choice("type", light.type, kLightTypes);
        scene::Transform place{kDefaultLightPosition};
        if (light.type == LightType::Directional)
            place.rotation = scene::eulerRotation(kSunEulerAngles);
        light.node = hierarchy_.readNode(fields, place);
        fields.color("color", light.color);
        fields.number("intensity", light.intensity, kNotNegative);
        fields.number("range", light.range, kPositive);
        fields.number("spotAngle", light.spotAngle, {1, 179});
        if (const Value* cookie = fields.take("cookie")) {
            light.cookie =
                textures_.resolveFor("this light's cookie", *cookie, cookieSettings(light.type));
        }
        fields.number("cookieSize", light.cookieSize, kPositive);
        fields.choice("shadows", light.shadows, kLightShadows);
        fields.number("shadowStrength", light.shadowStrength, {0, 1});
        fields.number("bias", light.shadowBias, kNotNegative);
        fields.number("normalBias", light.shadowNormalBias, kNotNegative);
        fields.number("shadowNear", light.shadowNearPlane, kPositive);
        fields.choice("importance", light.importance, kImportances);
        readCullingMask(fields, light.cullingMask);
        fields.finish();
    }

    void readCamera(const Value& entry) {
        Fields fields(reader_, entry);
        scene::Camera& camera = inheritOrAdd(scene_.cameras, hierarchy_.inheritedNode(fields));
        camera.node = hierarchy_.readNode(fields, {kDefaultCameraPosition});
        fields.boolean("enabled", camera.enabled);
        readProjection(fields, entry, camera);
        fields.choice("clearFlags", camera.clearFlags, kClearFlags);
        fields.color("background", camera.background);
        if (const Value* skybox = fields.take("skybox"))
            camera.skybox = materials_.resolve(*skybox);
        readCullingMask(fields, camera.cullingMask);
        fields.vector("viewport", camera.viewport);
        fields.choice("renderingPath", camera.renderingPath, kRenderingPaths);
        fields.boolean("hdr", camera.allowHdr);
        fields.boolean("msaa", camera.allowMsaa);
        if (const Value* value = fields.take("replacement"))
            camera.replacement = readReplacement(*value);
        for (const Value& effect : fields.oneOrMore("effects")) {
            camera.effects.push_back(readEffect(effect));
        }
        if (const Value* target = fields.take("target"))
            camera.target = textures_.resolveTarget(*target);
        fields.choice("update", camera.updateOnce, kUpdatesOnce);
        fields.integer("faceMask", camera.faceMask, {0, 63});
        fields.integer("facesPerFrame", camera.facesPerFrame, {1, image::kCubeFaceCount});
        fields.finish();
    }

    void readProjection(Fields& fields, const Value& entry, scene::Camera& camera) {
        fields.number("fieldOfView", camera.fieldOfView, {0.00001f, 179});
        if (entry.find("orthographicSize")) camera.orthographic = true;
        fields.boolean("orthographic", camera.orthographic);
        fields.number("orthographicSize", camera.orthographicSize, kPositive);
        readClipPlanes(fields, camera.orthographic ? Range() : kPositive, camera.nearPlane,
                       camera.farPlane);
    }

    void readClipPlanes(Fields& fields, Range range, float& nearPlane, float& farPlane) {
        fields.number("near", nearPlane, range);
        fields.number("far", farPlane, range);
        const Value* given = fields.take(fields.take("far") ? "far" : "near");
        if (farPlane > nearPlane || given == nullptr) return;
        reader_.error(*given, "out-of-range",
                      "the far plane ({}) must be beyond the near plane ({})", farPlane, nearPlane);
    }

    scene::Replacement readReplacement(const Value& value) {
        if (!value.isMapping()) return {materials_.resolveShader(value)};
        scene::Replacement replacement;
        Fields fields(reader_, value);
        if (const Value* shader = fields.require("shader")) {
            replacement.shader = materials_.resolveShader(*shader);
        }
        fields.text("tag", replacement.tag);
        fields.finish();
        return replacement;
    }

    scene::Effect readEffect(const Value& value) {
        if (!value.isMapping() || value.find("shader")) return {materials_.resolve(value)};
        scene::Effect effect;
        Fields fields(reader_, value);
        if (const Value* material = fields.require("material")) {
            effect.material = materials_.resolve(*material);
        }
        fields.integer("pass", effect.pass, passesOf(effect.material.get()));
        fields.finish();
        return effect;
    }

    static Range passesOf(const scene::Material* material) {
        if (!material || !material->shader || material->shader->subShaders.empty())
            return {0, 1000};
        size_t count = 1;
        for (const shaderlab::SubShader& subShader : material->shader->subShaders) {
            count = std::max(count, subShader.passes.size());
        }
        return {0, static_cast<float>(count - 1)};
    }

    const SceneFileOptions& options_;
    shaderlab::Compiler& compiler_;
    Diagnostics& diagnostics_;
    scene::Scene scene_;
    ValueReader reader_;
    UnityProjects projects_{options_.project, compiler_, diagnostics_};
    TextureTable textures_{reader_, projects_};
    PropertyReader properties_{reader_, textures_};
    MaterialTable materials_{reader_, properties_, projects_, compiler_, diagnostics_};
    MeshTable meshes_{reader_};
    HierarchyReader hierarchy_{reader_, scene_};
    std::map<size_t, Value> lodGroups_;  ///< The name of the group, by the object's index.
};

}  // namespace

std::optional<scene::Scene> readSceneFile(const Path& path, const SceneFileOptions& options,
                                          shaderlab::Compiler& compiler, Diagnostics& diagnostics) {
    SourceSet sources;
    const Result<const SourceFile*> source = sources.load(path);
    if (source) return parseSceneFile(**source, options, compiler, diagnostics);
    diagnostics.add(source.error());
    return std::nullopt;
}

std::optional<Path> findBaseOf(const Path& path) {
    SourceSet sources;
    const Result<const SourceFile*> source = sources.load(path);
    if (!source || (*source)->text.find("base") == std::string::npos) return std::nullopt;
    ValueStore store;
    const Result<Value> root = parseYaml(SourceRange::whole(**source), store);
    const Value* base = root ? root->find("base") : nullptr;
    return base ? findFile(path.parent_path(), base->text()) : std::nullopt;
}

std::optional<scene::Scene> parseSceneFile(const SourceFile& source,
                                           const SceneFileOptions& options,
                                           shaderlab::Compiler& compiler,
                                           Diagnostics& diagnostics) {
    ValueStore store;
    const Result<Value> root = parseYaml(SourceRange::whole(source), store);
    if (!root) {
        diagnostics.add(root.error());
        return std::nullopt;
    }
    return SceneFileReader(Path(source.path).parent_path(), options, compiler, diagnostics)
        .read(*root);
}

}  // namespace shadekiln::import
