#include "render/pipeline/renderer.h"

#include <algorithm>

#include "render/core/color.h"
#include "render/pipeline/camera.h"
#include "render/pipeline/lighting/bake_dependencies.h"
#include "render/pipeline/lighting/environment.h"
#include "scene/queries.h"

namespace shadekiln::render {
namespace {

/// The faces that a camera draws in a frame. The first frame draws them all; after that they take
/// turns.
std::vector<int> facesDue(const scene::Camera& camera, int64_t frameNumber) {
    std::vector<int> faces;
    for (int face = 0; face < image::kCubeFaceCount; ++face) {
        if ((camera.faceMask >> face & 1) != 0) faces.push_back(face);
    }
    if (frameNumber == 0 || camera.facesPerFrame >= std::ssize(faces)) return faces;
    std::ranges::rotate(
        faces, faces.begin() + (frameNumber - 1) * camera.facesPerFrame % std::ssize(faces));
    faces.resize(camera.facesPerFrame);
    return faces;
}

bool callsScripts(const Command& command) {
    const auto check = [](const auto& each) {
        if constexpr (requires { each.options; }) return each.options.scripts != nullptr;
        return false;
    };
    return std::visit(check, command);
}

bool haveSameReflections(const scene::Settings& a, const scene::Settings& b) {
    return a.skybox == b.skybox && a.sun == b.sun && a.reflection == b.reflection &&
           a.skyReflectionSize == b.skyReflectionSize;
}

}  // namespace

class Renderer::State {
public:
    State(const scene::Scene& scene, shaderlab::Compiler& compiler, Resources& resources,
          Diagnostics& diagnostics, Baking baking)
        : scene_(scene),
          baking_(baking),
          renderTextures_(scene, resources),
          textures_{resources, renderTextures_, engineNames_, scene.colorSpace()},
          materials_(scene, compiler, textures_, diagnostics) {}

    Status batch(const std::function<void()>& work) {
        if (std::exchange(isInBatch_, true)) {
            work();
            return {};
        }
        hasFollowedLighting_ = false;
        work();
        isInBatch_ = false;
        if (picturePoses_) {
            drawnFrame_ = scene_.clock().frameNumber();
            drawnPoses_ = *std::exchange(picturePoses_, {});
        }
        Status status = device().finish();
        materials_.trim();
        meshes_.trim(scene_);
        textures_.resources.trim();
        renderTextures_.trim();
        return status;
    }

    void draw(std::span<const Command> commands) {
        materials_.follow(std::exchange(revision_, scene_.revision()));
        // Scripts may change the scene while a camera waits for them, so it draws a copy.
        const std::optional<scene::Scene> copy =
            std::ranges::any_of(commands, callsScripts) ? std::optional(scene_) : std::nullopt;
        std::optional<Frame> frame;
        const auto runOne = [&](const auto& command) {
            if constexpr (requires { immediate_.run(command); }) {
                immediate_.run(command);
            } else {
                if (!frame) beginFrame(frame, copy ? *copy : scene_);
                run(*frame, command);
            }
        };
        for (const Command& command : commands) std::visit(runOne, command);
        if (std::ranges::any_of(commands, isPicture)) picturePoses_ = std::move(frame->poses);
    }

    Immediate& immediate() { return immediate_; }
    void setListener(DrawListener* listener) { listener_ = listener; }

    Result<image::Image> picture() {
        if (!picture_) return makeError("no-camera", "no camera draws the picture");
        return readUpright(*picture_, 0);
    }
    Result<image::Image> read(const scene::TexturePointer& renderTexture, int face) {
        immediate_.flush();
        return readUpright(renderTextures_.target(renderTexture), face);
    }

private:
    static bool isPicture(const Command& command) {
        return std::holds_alternative<DrawPicture>(command);
    }

    device::Device& device() const { return textures_.resources.device(); }

    /// Row 0 of a 2D target is its bottom, and that of a cube's face its top.
    Result<image::Image> readUpright(device::Texture& target, int face) {
        Result<image::Image> pixels = device().read({&target, face});
        if (pixels && target.info().shape == image::Shape::Tex2D) image::flipVertically(*pixels);
        return pixels;
    }

    SceneContext contextOf(const scene::Scene& scene) {
        return {scene,        scene.settings(), textures_.resources, materials_, textures_,
                environment_, listener_};
    }

    /// The device may still be reading the old lighting, so a batch follows it only once.
    void followLighting() {
        if (std::exchange(hasFollowedLighting_, true)) return;
        const scene::Revision since = std::exchange(lightingRevision_, scene_.revision());
        const scene::Settings before = std::exchange(lightingSettings_, scene_.settings());
        environment_.expireProbes(scene_, since);
        if (before.ambient != lightingSettings_.ambient) environment_.forgetAmbient();
        const bool rebakes = baking_ == Baking::Automatic && lightingRevision_ > since &&
                             (scene_.settingsRevision() > since || outdatesBakes(scene_, since));
        if (rebakes || scene_.lastBakeRequest() > since ||
            !haveSameReflections(before, lightingSettings_))
            environment_ = Environment(drawCubeFace);
        std::erase_if(startedCameras_,
                      [&](scene::CameraId id) { return rebakes || !scene_.find(id); });
    }

    void beginFrame(std::optional<Frame>& frame, const scene::Scene& scene) {
        immediate_.flush();
        followLighting();
        frame.emplace(contextOf(scene), meshes_);
        if (drawnFrame_ + 1 == scene.clock().frameNumber()) frame->drawnPoses = &drawnPoses_;
    }

    static void run(Frame& frame, const DrawMesh& command) {
        for (uint32_t i = 0; i < command.instances.size(); ++i)
            frame.addTransient(command.object, command.instances[i], i);
    }

    void run(Frame& frame, const DrawCamera& command) {
        const auto isHidden = [&](const PlacedObject& placed) {
            return liesInBranch(placed.object->node, command.hidden, scene_.nodes());
        };
        std::vector<PlacedObject> all;
        if (command.hidden) {
            all = frame.objects;
            std::erase_if(frame.objects, isHidden);
        }
        drawTarget(frame, command.camera, 0, command.options, command.cubeCenter);
        renderTextures_.dropFallback(command.camera.target);
        if (command.hidden) frame.objects = std::move(all);
    }

    void run(const Frame& frame, const DrawTargets& command) {
        for (const scene::Camera& camera : frame.scene.cameras()) {
            if (!camera.enabled || !camera.target ||
                (command.camera && camera.id != command.camera))
                continue;
            const bool isFirst = startedCameras_.insert(camera.id).second;
            if (isFirst || !camera.updateOnce)
                drawTarget(frame, camera, isFirst ? 0 : scene_.clock().frameNumber(),
                           command.options);
        }
    }

    void run(const Frame& frame, const DrawPicture& command) {
        const image::Format format =
            command.floats ? image::Format::Rgba32F : image::Format::Srgba8;
        const device::TextureInfo info{.format = workingFormat(format, scene_.colorSpace()),
                                       .width = command.width,
                                       .height = command.height};
        if (!picture_ || picture_->info() != info) picture_ = device().createTarget(info);
        for (const scene::Camera& camera : frame.scene.cameras()) {
            if (command.camera ? camera.id != command.camera : !camera.enabled || camera.target)
                continue;
            drawCamera(frame, camera, *picture_, frame.settings.antiAliasing, command.options,
                       immediate_);
            if (!frame.settings.stacksCameras) break;
        }
    }

    void drawTarget(const Frame& frame, const scene::Camera& camera, int64_t frameNumber,
                    const CameraOptions& options, std::optional<Vec3> cubeCenter = {}) {
        const auto& settings = std::get<scene::RenderTexture>(camera.target->content);
        device::Texture& target = renderTextures_.beginDrawing(camera.target);
        if (settings.shape == image::Shape::Cube) {
            const Vec3 center = cubeCenter.value_or(frame.poses[camera.node].position());
            for (const int face : facesDue(camera, frameNumber))
                drawCubeFace(frame, camera, center, {&target, face}, settings.samples);
        } else {
            drawCamera(frame, camera, target, settings.samples, options, immediate_);
        }
        renderTextures_.endDrawing();
    }

    const scene::Scene& scene_;
    Baking baking_;
    scene::Revision revision_ = 0;  ///< Of the scene, when it was last drawn.
    EngineTextureNames engineNames_;
    RenderTextures renderTextures_;
    TextureContext textures_;
    Materials materials_;
    DeformedMeshes meshes_;
    Environment environment_{drawCubeFace};
    std::set<scene::CameraId> startedCameras_;  ///< Those that have drawn their target.
    Target picture_;
    DrawListener* listener_ = nullptr;
    Immediate immediate_{contextOf(scene_), picture_};
    bool isInBatch_ = false;
    bool hasFollowedLighting_ = false;
    scene::Revision lightingRevision_ = 0;
    scene::Settings lightingSettings_;
    std::optional<scene::Poses> picturePoses_;  ///< Of the batch that is being drawn.
    int64_t drawnFrame_ = 0;
    scene::Poses drawnPoses_;
};

Renderer::Renderer(const scene::Scene& scene, shaderlab::Compiler& compiler, Resources& resources,
                   Diagnostics& diagnostics, Baking baking)
    : state_(std::make_unique<State>(scene, compiler, resources, diagnostics, baking)) {}

Renderer::~Renderer() = default;

Status Renderer::draw(std::span<const Command> commands) {
    return state_->batch([&] { state_->draw(commands); });
}

Status Renderer::batch(const std::function<void()>& work) {
    return state_->batch(work);
}

void Renderer::setListener(DrawListener* listener) {
    state_->setListener(listener);
}

scene::TexturePointer Renderer::grab() {
    return state_->immediate().grab();
}

scene::TexturePointer Renderer::cameraTexture(std::string_view name) {
    return state_->immediate().cameraTexture(name);
}

Result<image::Image> Renderer::picture() {
    return state_->picture();
}

Result<image::Image> Renderer::read(const scene::TexturePointer& renderTexture, int face) {
    return state_->read(renderTexture, face);
}

}  // namespace shadekiln::render
