#include "frontend/workbench/calls/picture_feed.h"

#include "frontend/workbench/calls/saving.h"
#include "frontend/workbench/content/written_bytes.h"
#include "frontend/workbench/document/invalidation.h"
#include "frontend/workbench/view/guides.h"
#include "frontend/workbench/view/picking.h"
#include "image/codec.h"

namespace shadekiln::workbench {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr int kLargestPictureSide = 4096;
/// A browser takes longer to receive more than to decode them.
constexpr int kMostPlainPixels = 200'000;
/// A smaller or a compressed picture is followed by an exact one after this long a rest.
constexpr auto kSettlingTime = 200ms;
constexpr auto kShortestFrame = 16ms;
/// As Time.maximumDeltaTime, so that a slow frame does not make things jump.
constexpr double kLongestStep = 1.0 / 3;

}  // namespace

void PictureFeed::addCalls(Calls& calls) {
    calls.add("wantPicture", [this](Call& call) {
        const glm::ivec2 size =
            glm::clamp(glm::ivec2(call["width"].get<int>(), call["height"].get<int>()), 1,
                       document_.options().size ? image::kMaxSize : kLargestPictureSide);
        if (std::exchange(wantedSize_, size) != size)
            change_ = std::max(change_, ViewCalls::Change::Single);
        mayShrink_ = call["whileMoving"] == "smaller";
        mayCompress_ = call["whileMoving"] == "compressed";
        isWanted_ = true;
    });
    calls.add("screenshot", [this](Call& call) { return screenshot(call); });
}

void PictureFeed::restart() {
    isWanted_ = false;
    change_ = ViewCalls::Change::Single;
    advancedAt_.reset();
}

void PictureFeed::prepareLoad() {
    LoadedInput* input = document_.loaded();
    if (std::exchange(preparedLoad_, document_.loadCount()) == document_.loadCount() ||
        input == nullptr)
        return;
    movingScale_ = {};
    viewport_.applyTo(*input);
    input->session().setPictureSize(glm::max(wantedSize_, 1));
}

void PictureFeed::noteChanges() {
    document_.noteChanges();
    const bool hasNews = debugging_.takeChange() || document_.hasChanges() ||
                         shownRevision_ != document_.sceneRevision() ||
                         shownSelection_ != editor_.selection;
    change_ = std::max({change_, view_.takeChange(),
                        hasNews ? ViewCalls::Change::Single : ViewCalls::Change::None});
}

std::optional<SteadyClock::time_point> PictureFeed::dueAt() {
    noteChanges();
    if (!isWanted_) return std::nullopt;
    if (change_ != ViewCalls::Change::None) return SteadyClock::time_point();
    if (view_.isRunning() && document_.canDraw())
        return advancedAt_.value_or(SteadyClock::time_point()) + kShortestFrame;
    advancedAt_.reset();
    if (!isShownExact_ && document_.canDraw()) return shownAt_ + kSettlingTime;
    return std::nullopt;
}

glm::ivec2 PictureFeed::nextSize(bool isMoving) const {
    if (!isMoving || !mayShrink_ || debugging_.isActive()) return wantedSize_;
    return glm::max(glm::ivec2(Vec2(wantedSize_) * movingScale_.value()), 1);
}

Status PictureFeed::drawInto(image::Image& picture, LoadedInput& input, glm::ivec2 size) {
    session::Session& session = input.session();
    // Scripts start anew with each load. While they are paused, they catch up with the time.
    const bool restarts =
        session.hasScriptsToRun() && !session.hasPlayedScripts() && playback_.isPlaying;
    const double time = restarts ? 0 : playback_.time;
    viewport_.applyTo(input);
    session.setPictureSize(size);
    session.setPresses(playback_.presses(document_.options().presses));
    input.seek(time);
    debugging_.beginFrame(session);
    const Status drawn = session.drawFrame();
    Result<image::Image> result = drawn ? session.picture(true) : drawn.error();
    if (!result) return result.error();
    picture = *std::move(result);
    return {};
}

Json PictureFeed::addMarks(image::Image& picture) const {
    Json marks{{"handles", Json::array()}, {"guides", Json::array()}, {"icons", Json::array()}};
    const LoadedInput& input = *document_.loaded();
    const scene::Scene& scene = input.session().scene();
    const std::optional<Projection> projection = Viewport::projectionOf(input);
    if (!projection || debugging_.isActive()) return marks;
    const scene::NodeId node = editor_.selectedNode();
    if (view_.showsMarks()) marks["icons"] = iconsOf(input, node, *projection);
    if (!scene.find(node) || node == Viewport::cameraOf(input)->node) return marks;
    marks["handles"] = Gizmo(view_.tool(), scene, node, *projection).handles();
    if (!view_.showsMarks()) return marks;
    marks["guides"] = guidesOf(scene, node, *projection);
    drawOutline(scene, node, *projection, picture);
    return marks;
}

std::optional<PictureFeed::Shot> PictureFeed::draw(SteadyClock::time_point now) {
    const SteadyClock::time_point start = SteadyClock::now();
    const bool isRunning = view_.isRunning();
    if (isRunning && advancedAt_)
        view_.advance(std::min(Seconds(now - *advancedAt_).count(), kLongestStep));
    advancedAt_ = isRunning ? std::optional(now) : std::nullopt;
    const bool isMoving = isRunning || change_ == ViewCalls::Change::Movement;
    const bool loads = document_.hasChanges();
    const glm::ivec2 size = nextSize(isMoving);

    Shot shot;
    const auto drawOne = [&](LoadedInput& input) { return drawInto(shot.picture, input, size); };
    // Code with errors leaves the last good load, whose picture may be due all the same.
    const bool isDrawn = document_.update(drawOne) || (loads && document_.update(drawOne));
    change_ = ViewCalls::Change::None;
    shownRevision_ = document_.sceneRevision();
    shownSelection_ = editor_.selection;
    isShownExact_ = true;
    if (!isDrawn) return std::nullopt;

    const session::Session& session = document_.loaded()->session();
    playback_.time = session.scene().clock().time;
    playback_.isAnimated =
        session.hasReadTime() || changesWithTime(session.scene()) || session.areScriptsRunning();
    debugging_.replacePicture(shot.picture);
    image::makeOpaque(shot.picture);
    shot.description = addMarks(shot.picture);
    if ((isMoving || loads) && mayCompress_ && !debugging_.isActive() &&
        size.x * size.y > kMostPlainPixels)
        shot.jpeg = writtenBytes(image::writeImage, "picture.jpg", shot.picture);
    isShownExact_ = size == wantedSize_ && shot.jpeg.empty();
    shownAt_ = SteadyClock::now();
    const double milliseconds = Seconds(shownAt_ - start).count() * 1000;
    if (isMoving && mayShrink_ && !loads && !debugging_.isActive())
        movingScale_.follow(milliseconds);
    shot.description.update({{"width", shot.picture.width()},
                             {"height", shot.picture.height()},
                             {"isJpeg", !shot.jpeg.empty()},
                             {"time", playback_.time},
                             {"milliseconds", milliseconds}});
    isWanted_ = false;
    return shot;
}

Status PictureFeed::screenshot(Call& call) {
    const Folder& folder = document_.folder();
    const std::string name = call.params.value("path", "");
    const Result<Path> target =
        name.empty() ? Path("picture.png") : newTarget(folder, name, call.params);
    if (!target) return target.error();
    image::Image picture;
    const auto drawOne = [&](LoadedInput& input) {
        return drawInto(picture, input, glm::max(wantedSize_, 1));
    };
    if (!document_.update(drawOne) && !document_.update(drawOne))
        return makeError("no-inputs", "there is no picture");
    image::makeOpaque(picture);
    if (!name.empty())
        return image::writeImage(folder.disk().within(folder.root(), FileAccess::Write), *target,
                                 picture);
    call.resultBytes = writtenBytes(image::writeImage, *target, picture);
    return {};
}

}  // namespace shadekiln::workbench
