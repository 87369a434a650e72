#include "engine/session/session.h"

#include "base/text.h"
#include "device/reusing_device.h"
#include "engine/save/save.h"
#include "scene/queries.h"

namespace shadekiln::session {
namespace {

bool canBeSavedOver(const Path& input) {
    const std::optional<stage::InputKind> kind = stage::inputKindOf(input);
    return kind == stage::InputKind::SceneFile || kind == stage::InputKind::Material;
}

Diagnostic noteOfScripts(const scene::Scene& scene, const Path& input) {
    std::set<std::string> names;
    for (const scene::Script& script : scene.scripts()) {
        if (!script.file.empty()) names.insert(script.file.filename().string());
    }
    return withSeverity(Severity::Note, fileError(input, "scripts",
                                                  "scripts are not run: " + listNames(names, 30)));
}

}  // namespace

Result<std::shared_ptr<device::Device>> openDevice(const DrawOptions& options) {
    auto device = createDevice(options.device, options.source.host, options.cpu);
    if (!device) return device.error();
    return std::shared_ptr<device::Device>(
        options.reusesResults ? device::makeReusingDevice(*std::move(device)) : *std::move(device));
}

std::unique_ptr<Session> Session::open(const DrawOptions& options, Diagnostics& diagnostics) {
    auto device = openDevice(options);
    if (device) return std::make_unique<Session>(options, diagnostics, *std::move(device));
    diagnostics.add(device.error());
    return nullptr;
}

Session::Session(const DrawOptions& options, Diagnostics& diagnostics,
                 std::shared_ptr<device::Device> device)
    : options_(options),
      diagnostics_(diagnostics),
      sources_(options.source, diagnostics),
      device_(std::move(device)),
      resources_(*device_) {}

bool Session::load(const Path& path) {
    player_.reset();
    renderer_.reset();
    queued_.clear();
    savedBytes_.reset();
    lintedShader_.reset();
    // The file is read before it is loaded. If it is saved in between, it then seems changed, which
    // is the safe mistake.
    if (canBeSavedOver(path)) {
        if (Result<std::string> bytes = host().files.read(path)) loadedBytes_ = *std::move(bytes);
    }
    input_ = sources_.loader.load(path);
    if (!input_) return false;

    cameraIsAlone_ = !options_.camera.empty();
    const Result<scene::CameraId> camera =
        cameraIsAlone_ ? scene::findNamed<scene::Camera>(scene(), "camera", options_.camera)
                       : scene::mainCamera(scene());
    if (!diagnostics_.check(camera)) return false;
    camera_ = *camera;
    const auto clearToNothing = [](scene::Camera& own) {
        own.clearFlags = scene::ClearFlags::Color;
        own.background = Vec4(0);
    };
    if (options_.transparent && !diagnostics_.check(scene().change(camera_, clearToNothing)))
        return false;
    scene().seek(options_.clock);
    hasPlayed_ = false;
    const bool playsScripts = hasScriptsToRun();
    if (!playsScripts && script::hasScripts(scene()))
        diagnostics_.add(noteOfScripts(scene(), path));
    renderer_.emplace(scene(), sources_.compiler, resources_, diagnostics_,
                      playsScripts ? render::Baking::OnRequest : options_.baking);
    return true;
}

Result<std::vector<Path>> Session::save(const Files& files, const Path& target) {
    if (player_) {
        return fileError(target, "cannot-save",
                         "scripts have changed the scene, and would do so again after loading; "
                         "save it before it is drawn, or load it without scripts");
    }
    const bool replacesInput = files.isSameFile(input_->path, target);
    if (replacesInput && canBeSavedOver(target)) {
        const Result<std::string> now = files.recordingTo(nullptr).read(target);
        if (!now || (*now != loadedBytes_ && *now != savedBytes_)) {
            return fileError(target, "changed-on-disk",
                             "the file has changed since it was last loaded; save to another file");
        }
    }
    const auto readStrip = [&](const scene::TexturePointer& cube) -> Result<image::Image> {
        drawEarlierTargets();
        const Status drawn = renderer_->draw(std::array<render::Command, 1>{render::DrawTargets()});
        const Result<image::CubeFaces> faces = drawn ? readCube(cube) : drawn.error();
        if (!faces) return faces.error();
        return image::fromCubeFaces(*faces, image::CubeLayout::Strip);
    };
    Result<std::vector<Path>> written =
        save::save(*input_, {files, target, loadedBytes_, options_.source.project, readStrip});
    if (written && replacesInput) {
        if (Result<std::string> bytes = files.recordingTo(nullptr).read(target))
            savedBytes_ = *std::move(bytes);
    }
    return written;
}

}  // namespace shadekiln::session
