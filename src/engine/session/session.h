#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/debug/debugger.h"
#include "engine/session/cube_files.h"
#include "engine/session/devices.h"
#include "engine/session/sources.h"
#include "import/assets/texture_import.h"
#include "script/editor/tool.h"
#include "script/player/field_forms.h"
#include "script/player/player.h"

/// The facade that every front end stands on: the commands, the workbench and the library.
namespace shadekiln::session {

constexpr int kMaxThreads = 1024;

struct DrawOptions {
    SourceOptions source;
    DeviceKind device = DeviceKind::Cpu;
    cpu::Options cpu;
    std::optional<glm::ivec2> size;  ///< By default that of an effect's picture, else 512x512.
    std::string camera;
    scene::Clock clock;        ///< Of the first frame.
    bool transparent = false;  ///< Replaces the sky and the background by nothing.
    /// A shader or a material that is the input gets its lints once it has been drawn.
    bool showsLints = false;
    std::vector<script::KeyPress> presses;
    render::Baking baking = render::Baking::OnRequest;
    /// For frames that follow one another; see device::makeReusingDevice.
    bool reusesResults = false;
};

Result<std::shared_ptr<device::Device>> openDevice(const DrawOptions& options);

struct FrameOptions {
    scene::CameraId camera;  ///< Gives this frame's picture alone.
    bool floats = false;     ///< The picture keeps the floats that shaders write.
};

/// A cubemap as a new camera sees it, which has the background of the picture's camera.
struct BakeRequest {
    Vec3 position{0};
    scene::NodeId hidden;  ///< The objects on this node and below it are left out.
    int size = 256;
    uint32_t cullingMask = scene::kAllLayers;
    float nearPlane = scene::Camera().nearPlane;
    float farPlane = scene::Camera().farPlane;
};

/// A device and a compiler, which take one input after another. What is wrong with the user's files
/// goes to the diagnostics, which must outlive it. Sessions that follow one another can share a
/// device. After the device has failed, as on an endless loop, it draws nothing more.
/// A front end calls it within `host().threads.run`.
class Session {
public:
    /// Null if the device cannot be opened.
    static std::unique_ptr<Session> open(const DrawOptions& options, Diagnostics& diagnostics);
    Session(const DrawOptions& options, Diagnostics& diagnostics,
            std::shared_ptr<device::Device> device);

    const Host& host() const { return sources_.host; }
    std::string deviceName() const { return device_->name(); }

    /// Says which materials will be loaded next, so that several can be imported at once.
    void expect(std::span<const Path> materials) { sources_.loader.expect(materials); }
    /// False if the input gives nothing to draw. All that follows needs a loaded input.
    bool load(const Path& path);

    // The scene, which may be changed at any time, and assets for it.

    scene::Scene& scene() { return input_->scene; }
    const scene::Scene& scene() const { return input_->scene; }
    /// The material on the stage. Null for an input that is a scene.
    scene::MaterialId subject() const { return input_->subject; }

    /// The scene as its file gave it.
    const import::SceneDocument& document() const { return input_->document; }

    /// Sets a property, or a part of a slot, as `--set` would. The scene may be a copy of its own.
    void assign(scene::Scene& scene, scene::MaterialId material,
                const import::Assignment& assignment, Diagnostics& faults);
    /// Those that a scene file can give as a `shader`.
    std::vector<std::string> shaderNames() { return sources_.compiler.shaderNames(); }

    /// From a .shader file, a .mat file or a shader's name. These three report to `faults`.
    std::optional<scene::Material> loadMaterial(const Path& source, Diagnostics& faults);
    /// One of Unity's texture assets has its own settings.
    scene::TexturePointer loadTexture(const Path& file, const import::TextureSettings& settings,
                                      Diagnostics& faults);
    /// A shader from the text that its file has now. Null if that cannot be read.
    std::shared_ptr<const shaderlab::Shader> reloadShader(const Path& file, Diagnostics& faults);

    /// Writes the scene as it is now; see save::save. Returns the files that were written.
    Result<std::vector<Path>> save(const Files& files, const Path& target);
    /// The same for any one material, as a .mat file.
    Result<std::vector<Path>> saveMaterial(scene::MaterialId id, const Files& files,
                                           const Path& target);

    // Drawing, always at the scene's own time. Its scripts are first played up to that time.

    bool hasScriptsToRun() const;
    /// Whether scripts have run, and so may have changed the scene.
    bool hasPlayedScripts() const { return player_.has_value(); }
    /// Whether they may change the next frame too.
    bool areScriptsRunning() const { return player_ && player_->isRunning(); }
    bool scriptsHold(const shaderlab::Shader& shader) const {
        return player_ && player_->holds(shader);
    }
    /// As the inspector shows them before the script has run. None if it does not compile.
    std::vector<script::FieldForm> fieldsOf(const scene::Script& script);
    void setPresses(std::vector<script::KeyPress> presses) {
        options_.presses = std::move(presses);
    }

    /// The camera that gives the picture, or the first of those that do.
    scene::CameraId camera() const { return camera_; }
    /// Lets this camera give the picture alone.
    void useCamera(scene::CameraId camera);
    glm::ivec2 pictureSize() const;
    void setPictureSize(glm::ivec2 size) { options_.size = size; }

    /// Holds a transient mesh for all that is drawn up to and including the next frame.
    void queue(render::DrawMesh mesh) { queued_.emplace_back(std::move(mesh)); }
    /// Runs blits or cameras now.
    Status run(std::span<const render::Command> commands);
    Status run(const render::Command& command) { return run({&command, 1}); }
    Status drawFrame(FrameOptions frame = {});
    /// Whether a shader has read the time in that frame.
    bool hasReadTime() const { return resources_.timedDraws > 0; }
    /// The picture of the last frame. Unless it is `transparent`, its alpha is 1. A screen ignores
    /// alpha, so `isForScreen` spares that work.
    Result<image::Image> picture(bool isForScreen = false);

    /// What a render texture, or one face of it, holds.
    Result<image::Image> read(const scene::TexturePointer& target, int face = 0) {
        return renderer_->read(target, face);
    }
    Result<image::CubeFaces> readCube(const scene::TexturePointer& cube);
    /// As on a screen, the alpha that shaders wrote means nothing in a cube's file, so it is
    /// opaque.
    Status saveCube(const scene::TexturePointer& cube, const Files& files, const Path& output,
                    CubeFileLayout layout);
    Status bake(const BakeRequest& request, const Files& files, const Path& output,
                CubeFileLayout layout);

    /// Runs an editor script on the scene, whose own scripts do not play. It may write assets into
    /// the project, or without one into the input's folder. Only a failure of the device comes
    /// back.
    Status runTool(const script::editor::ToolRequest& request);

    // Debugging. Each draws a frame; see debug/debugger.h.

    Result<debug::PixelHistory> tracePixel(glm::ivec2 pixel,
                                           const std::optional<debug::Focus>& focus = {});
    Result<debug::Painting> paintVariable(const debug::VariableName& variable);
    Result<debug::NanReport> findNans();
    Result<debug::DrawList> listDraws(const debug::DrawQuery& query);
    /// Only plays the scripts up to the scene's time. A frame that follows does not run them again.
    Result<debug::DrawList> listScriptDraws(const debug::DrawQuery& query);

private:
    /// For reading a file that the user has named, wherever its links lead.
    Host hostTrusting(const Path& file) const {
        return host().with(host().files.trusting({&file, 1}));
    }
    /// The project, or without one the input's folder.
    Path root() const;
    /// Null if no script is to run.
    script::Player* player();
    script::FrameRequest requestFor(const render::DrawPicture& picture) const;
    /// Brings targets and scripts up to the scene's time, without drawing its picture. Returns the
    /// transient meshes of that frame.
    Result<std::vector<render::Command>> catchUp();
    void drawEarlierTargets();
    /// Adds the lints of a subject whose shader is new, and drops the warnings after the first
    /// `seen` messages that comments allow.
    void reviewSubject(size_t seen);
    Status drawPicture(const render::DrawPicture& picture);
    Result<debug::Subject> beginFrame(FrameOptions frame, int supersampling);

    DrawOptions options_;
    Diagnostics& diagnostics_;
    Sources sources_;
    std::shared_ptr<device::Device> device_;
    render::Resources resources_;

    std::optional<stage::Input> input_;
    /// The input's bytes at load time, by which a save sees that someone else has changed the file.
    std::string loadedBytes_;
    std::optional<std::string> savedBytes_;  ///< The bytes that the last save wrote over the input.
    std::optional<render::Renderer> renderer_;
    std::optional<script::Player> player_;
    std::shared_ptr<const shaderlab::Shader> lintedShader_;
    std::vector<std::string> allowedCodes_;  ///< By the project's settings for `check`.
    scene::CameraId camera_;
    bool cameraIsAlone_ = false;
    bool hasPlayed_ = false;
    std::vector<render::Command> queued_;
    bool floats_ = false;
};

}  // namespace shadekiln::session
