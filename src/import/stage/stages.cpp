#include "import/stage/stages.h"

#include <algorithm>

#include "base/text.h"
#include "import/stage/framing.h"
#include "import/stage/sample_textures.h"
#include "library/library.h"
#include "scene/geometry/primitives.h"
#include "scene/queries.h"

namespace shadekiln::stage {
namespace {

/// Keeps the subject out of its own reflection.
constexpr int kSubjectLayer = 8;

bool liesFlat(const scene::Mesh& mesh) {
    return mesh.bounds.extents.y == 0;
}

/// Such a shader reads `_MainTex` and ignores depth and facing. On a mesh it would show nothing of
/// use.
bool isImageEffect(const shaderlab::Shader& shader) {
    if (shader.subShaders.empty()) return false;
    // Effects for the post-processing package have no properties at all.
    if (shader.property("_MainTex") == nullptr && !shader.properties.empty()) return false;
    const shaderlab::SubShader& first = shader.subShaders.front();
    return first.queue == shaderlab::SubShader().queue &&
           std::ranges::all_of(first.passes, [](const shaderlab::Pass& pass) {
               using shaderlab::Setting;
               return pass.state.zTest == Setting::of(shaderlab::CompareFunction::Always) &&
                      pass.state.zWrite == Setting{0} &&
                      pass.state.cull == Setting::of(shaderlab::CullMode::Off);
           });
}

/// The lower-case value of the shader's PreviewType tag, such as "skybox" or "plane". Without the
/// tag, a shader whose RenderType is Background counts as a skybox. Empty if a mesh was chosen.
std::string previewTypeOf(const Subject& subject) {
    const shaderlab::Shader* shader = subject.material.shader.get();
    if (subject.mesh || shader == nullptr || shader->subShaders.empty()) return "";
    const auto tag = [&tags = shader->subShaders.front().tags](std::string_view key) {
        const auto found = tags.find(key);
        return found == tags.end() ? "" : toLower(found->second);
    };
    const std::string type = tag("previewtype");
    return type.empty() && tag("rendertype") == "background" ? "skybox" : type;
}

/// Centres a mesh on the origin, at a size of one unit, turned to show more than one side.
scene::Transform fitInStudio(const scene::Mesh& mesh) {
    const Vec3 extents = mesh.bounds.extents;
    const bool isBox = &mesh == scene::primitive("cube").get();
    const float scale = (isBox ? 0.4f : 0.5f) / std::max({extents.x, extents.y, extents.z, 1e-6f});
    const scene::Quat rotation =
        scene::eulerRotation({liesFlat(mesh) ? -30 : 0, isBox ? 30 : 0, 0});
    return {rotation * (-mesh.bounds.center * scale), rotation, Vec3(scale)};
}

std::shared_ptr<const scene::Texture> studioSurroundings() {
    constexpr int kFaceSize = 256;
    return std::make_shared<scene::Texture>(
        scene::Texture{"studio",
                       scene::RenderTexture{.shape = image::Shape::Cube,
                                            .width = kFaceSize,
                                            .height = kFaceSize,
                                            .mipmaps = true,
                                            .samples = 4},
                       image::Sampler::clamped(image::Filter::Trilinear)});
}

class Stager {
public:
    Stager(scene::Scene& scene, Subject subject, scene::MaterialId material)
        : scene_(scene),
          subject_(std::move(subject)),
          material_(material),
          camera_(scene.cameras().begin()->id),
          type_(previewTypeOf(subject_)) {}

    Status overPicture() {
        const Status filled =
            scene_.change(scene_[camera_].effects.front().material, [&](scene::Material& source) {
                source.properties["_Picture"] = scene::TextureSlot{subject_.picture};
            });
        return filled ? addEffect() : filled;
    }

    Status inStudio(shaderlab::Compiler& compiler, Diagnostics& diagnostics) {
        if (subject_.mesh) return addObject(subject_.mesh, material_, fitInStudio(*subject_.mesh));
        if (!subject_.material.shader || !isImageEffect(*subject_.material.shader))
            return addOnSphere();
        diagnostics.report(Severity::Note, {}, "image-effect",
                           "the shader is applied to the whole picture as an image effect; --mesh "
                           "draws it on a mesh");
        scene::Material sample{"sample",
                               compiler.find("Legacy Shaders/Bumped Specular", diagnostics)};
        fillEmptySlots(sample, nullptr, scene_.colorSpace());
        const Result<scene::MaterialId> id = scene_.add(std::move(sample));
        const Status added = id ? addObject(scene::primitive("sphere"), *id) : id.error();
        return added ? addEffect() : added;
    }

    Status onEmptyStage() {
        const bool fromAbove = subject_.mesh && liesFlat(*subject_.mesh);
        Status status = subject_.mesh ? addObject(subject_.mesh, material_) : addOnSphere();
        if (status) status = frameObjects(scene_, camera_, {fromAbove ? 45 : 0, 0, 0});
        return status && isSky() ? setFieldOfView(scene::Camera().fieldOfView) : status;
    }

    Status asThumbnail(UnityVersion version) {
        constexpr float kDistance = 5;
        // The thumbnails of Unity 5.6 show that each pass was clamped, and those of 2017.4 that
        // none was.
        constexpr UnityVersion kFirstWithFloats{2017, 1};
        const auto mesh = scene::primitive(type_ == "plane" ? "quad" : "preview-sphere");
        Status status =
            isSky() ? addOnSphere() : addObject(subject_.mesh ? subject_.mesh : mesh, material_);
        if (status && isSky()) status = setFieldOfView(120);
        if (status)
            status = scene_.set(&scene::Settings::drawsInFloats, version >= kFirstWithFloats);
        if (!status) return status;
        return scene_.change(scene_[camera_].node, [&](scene::Node& node) {
            node.setEulerAngles({previewPitch(), 0, 0});
            node.local.position = node.local.rotation * Vec3(0, 0, -kDistance);
        });
    }

private:
    bool isSky() const { return type_ == "skybox"; }

    float previewPitch() const {
        if (isSky()) return -50;
        return type_ == "plane" ? 0 : 20;
    }

    Status setFieldOfView(float degrees) {
        return scene_.set(camera_, &scene::Camera::fieldOfView, degrees);
    }

    Status addEffect() {
        return scene_.change(camera_,
                             [&](scene::Camera& camera) { camera.effects.push_back({material_}); });
    }

    /// A skybox goes on the sphere around everything.
    Status addOnSphere() {
        return isSky() ? scene_.set(&scene::Settings::skybox, material_)
                       : addObject(scene::primitive("sphere"), material_);
    }

    Status addObject(const std::shared_ptr<const scene::Mesh>& mesh, scene::MaterialId material,
                     const scene::Transform& transform = {}) {
        const Result<scene::NodeId> node =
            scene_.add(scene::Node{.name = "subject", .local = transform});
        if (!node) return node.error();
        return withoutValue(
            scene_.add(scene::Object{.node = *node,
                                     .mesh = mesh,
                                     .materials = std::vector(mesh->subMeshes.size(), material),
                                     .layer = kSubjectLayer}));
    }

    scene::Scene& scene_;
    Subject subject_;
    scene::MaterialId material_;
    scene::CameraId camera_;
    std::string type_;
};

}  // namespace

std::string_view stageText(StageKind kind, const Subject& subject) {
    if (kind == StageKind::SkyThumbnail && previewTypeOf(subject) == "skybox")
        kind = StageKind::Thumbnail;
    const std::string_view name =
        subject.picture ? "image" : kStageNames[static_cast<size_t>(kind)];
    return library::find(fmt::format("stages/{}.yaml", name))->text;
}

Result<scene::MaterialId> addSubject(scene::Scene& scene, StageKind kind, Subject subject,
                                     shaderlab::Compiler& compiler, Diagnostics& diagnostics) {
    Result<scene::MaterialId> material = scene.add(subject.material);
    if (!material) return material;
    const bool hasPicture = subject.picture != nullptr;
    Stager stager(scene, std::move(subject), *material);
    const auto place = [&] {
        if (hasPicture) return stager.overPicture();
        if (kind == StageKind::Studio) return stager.inStudio(compiler, diagnostics);
        if (kind == StageKind::Empty) return stager.onEmptyStage();
        return stager.asThumbnail(compiler.unityVersion());
    };
    const Status placed = place();
    return placed ? material : placed.error();
}

Status giveSamples(scene::Scene& scene, scene::MaterialId subject, Diagnostics& diagnostics) {
    scene::Material material = scene[subject];
    if (!material.shader || !scene.cameras().begin()->effects.empty()) return {};
    const scene::TexturePointer surroundings = studioSurroundings();
    const std::vector<std::string> slots =
        fillEmptySlots(material, surroundings, scene.colorSpace());
    if (slots.empty()) return {};
    diagnostics.report(
        Severity::Note, {}, "sample-textures",
        "sample textures fill {}; --set gives your own, and --stage empty Unity's defaults",
        join(slots, ", "));

    Status filled = scene.set(std::move(material));
    if (!filled || surroundings.use_count() == 1) return filled;
    // A subject that is the sky reflects the studio's own sky, and not itself.
    const auto studioSky = scene::findNamed<scene::Material>(scene, "material", "Default-Skybox");
    const bool isSky = scene.settings().skybox == subject;
    return withoutValue(
        scene.add(scene::Camera{.node = *scene.add(scene::Node{.name = "surroundings"}),
                                .farPlane = 100,
                                .skybox = isSky && studioSky ? *studioSky : scene::MaterialId(),
                                .cullingMask = ~(1U << kSubjectLayer),
                                .target = surroundings,
                                .updateOnce = true}));
}

}  // namespace shadekiln::stage
