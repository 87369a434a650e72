#include <algorithm>

#include "engine/session/session.h"
#include "image/resize.h"
#include "image/transparency.h"
#include "render/core/color.h"
#include "scene/queries.h"

namespace shadekiln::session {
namespace {

bool keepsEarlierFrames(const scene::Camera& camera) {
    return camera.updateOnce || camera.facesPerFrame < image::kCubeFaceCount;
}

}  // namespace

void Session::useCamera(scene::CameraId camera) {
    camera_ = camera;
    cameraIsAlone_ = true;
}

glm::ivec2 Session::pictureSize() const {
    constexpr glm::ivec2 kDefaultSize(512);
    return options_.size.value_or(input_->naturalSize.value_or(kDefaultSize));
}

/// A first frame at a later time must show what targets would have kept from earlier frames: from
/// the very first, and from the last round of cube faces. So those frames are played before it.
void Session::drawEarlierTargets() {
    if (std::exchange(hasPlayed_, true) ||
        std::ranges::none_of(scene().cameras(), keepsEarlierFrames))
        return;
    const scene::Clock now = scene().clock();
    const int64_t last = now.frameNumber();
    const render::Command targets = render::DrawTargets();
    for (int64_t past = 0; past < last;
         past = std::max(past + 1, last - image::kCubeFaceCount + 1)) {
        scene().seek(past == 0 ? scene::Clock{0, now.frameDuration} : now.framesLater(past - last));
        // A failure of the device lasts, so the present frame reports it.
        if (!renderer_->draw({&targets, 1})) break;
    }
    scene().seek(now);
}

bool Session::hasScriptsToRun() const {
    return player_ || (scene().settings().runsScripts && script::hasScripts(scene()));
}

script::Player* Session::player() {
    if (!player_ && hasScriptsToRun())
        player_.emplace(scene(), *renderer_, sources_.compiler, host().files, diagnostics_);
    return player_ ? &*player_ : nullptr;
}

script::FrameRequest Session::requestFor(const render::DrawPicture& picture) const {
    return {picture, camera_, queued_, options_.presses};
}

Result<std::vector<render::Command>> Session::catchUp() {
    if (player() == nullptr) {
        drawEarlierTargets();
        return queued_;
    }
    const Status played = player_->play(requestFor({{}, pictureSize().x, pictureSize().y}));
    if (!played) return played.error();
    return player_->meshes();
}

Result<debug::Subject> Session::beginFrame(FrameOptions frame, int supersampling) {
    if (frame.camera && !scene().find(frame.camera))
        return makeError("no-camera", "the camera has been removed");
    if (!frame.camera && !scene().find(camera_) && !player_) {
        const Result<scene::CameraId> next = scene::mainCamera(scene());
        if (!next) return next.error();
        camera_ = *next;
    }
    const scene::Settings& settings = scene().settings();
    // Scripts choose among the cameras themselves.
    if (!frame.camera && (cameraIsAlone_ || (!settings.stacksCameras && player() == nullptr)))
        frame.camera = camera_;
    floats_ = frame.floats;
    resources_.timedDraws = 0;
    const glm::ivec2 size = glm::min(pictureSize() * supersampling, image::kMaxSize);
    const auto draw = [this, picture = render::DrawPicture{frame.camera, size.x, size.y,
                                                           frame.floats || settings.drawsInFloats}](
                          render::FrameObserver* observer) mutable {
        picture.options.observer = observer;
        return drawPicture(picture);
    };
    return debug::Subject{*renderer_, size, draw};
}

Status Session::drawPicture(const render::DrawPicture& picture) {
    if (player()) {
        Status drawn = player_->draw(requestFor(picture));
        queued_.clear();
        return drawn;
    }
    drawEarlierTargets();
    std::vector<render::Command> commands = std::exchange(queued_, {});
    commands.insert(commands.end(), {render::DrawTargets(), picture});
    return renderer_->draw(commands);
}

Status Session::run(std::span<const render::Command> commands) {
    Result<std::vector<render::Command>> all = catchUp();
    if (!all) return all.error();
    all->insert(all->end(), commands.begin(), commands.end());
    return renderer_->draw(*all);
}

Status Session::drawFrame(FrameOptions frame) {
    const size_t seen = diagnostics_.all().size();
    const Result<debug::Subject> subject = beginFrame(frame, scene().settings().supersampling);
    Status drawn = subject ? subject->draw(nullptr) : subject.error();
    if (drawn && options_.showsLints) reviewSubject(seen);
    return drawn;
}

Result<image::Image> Session::picture(bool isForScreen) {
    Result<image::Image> picture = renderer_->picture();
    if (!picture) return picture;
    const scene::Settings& settings = scene().settings();
    if (settings.supersampling > 1)
        *picture =
            image::resize(*picture, pictureSize().x, pictureSize().y, image::ResizeFilter::Box);
    if (!floats_ && (settings.supersampling > 1 || settings.drawsInFloats))
        *picture = image::convert(
            *picture, render::workingFormat(image::Format::Srgba8, settings.colorSpace));
    if (isForScreen) return picture;
    // Edges and blended surfaces were mixed with transparent black. Only EXR, the one float format,
    // stores colour so.
    if (!options_.transparent) {
        image::makeOpaque(*picture);
    } else if (!floats_) {
        image::divideByAlpha(*picture);
    }
    return picture;
}

Result<debug::PixelHistory> Session::tracePixel(glm::ivec2 pixel,
                                                const std::optional<debug::Focus>& focus) {
    const glm::ivec2 size = pictureSize();
    if (std::min(pixel.x, pixel.y) < 0 || pixel.x >= size.x || pixel.y >= size.y) {
        return makeError("out-of-range", fmt::format("{},{} lies outside the picture of {}x{}",
                                                     pixel.x, pixel.y, size.x, size.y));
    }
    const Result<debug::Subject> subject = beginFrame({}, scene().settings().supersampling);
    if (!subject) return subject.error();
    const glm::ivec2 drawnSize = subject->size;
    Result<debug::PixelHistory> history =
        debug::tracePixel(*subject, (2 * pixel + 1) * drawnSize / (2 * size), focus);
    Result<image::Image> shown = history ? picture() : history.error();
    if (!shown) return shown.error();
    shown->setSrgb(false);
    history->pixel = pixel;
    history->color = shown->pixel(pixel.x, pixel.y);
    return history;
}

Result<debug::Painting> Session::paintVariable(const debug::VariableName& variable) {
    const Result<debug::Subject> subject = beginFrame({}, 1);
    return subject ? debug::paintVariable(*subject, variable) : subject.error();
}

Result<debug::NanReport> Session::findNans() {
    const Result<debug::Subject> subject = beginFrame({}, 1);
    return subject ? debug::findNans(*subject) : subject.error();
}

Result<debug::DrawList> Session::listScriptDraws(const debug::DrawQuery& query) {
    return debug::listScriptDraws(*renderer_, [&] { return withoutValue(catchUp()); }, query);
}

Result<debug::DrawList> Session::listDraws(const debug::DrawQuery& query) {
    // The frames that lead up to this one are not to be listed.
    if (const auto caughtUp = catchUp(); !caughtUp) return caughtUp.error();
    const Result<debug::Subject> subject = beginFrame({}, scene().settings().supersampling);
    return subject ? debug::listDraws(*subject, scene(), query) : subject.error();
}

}  // namespace shadekiln::session
