#include "frontend/workbench/workbench.h"

#include "base/text.h"
#include "frontend/workbench/calls/lesson_calls.h"
#include "frontend/workbench/calls/tool_calls.h"
#include "frontend/workbench/files/messages.h"
#include "frontend/workbench/wire/exceptions.h"

namespace shadekiln::workbench {
namespace {

Path folderFor(const Options& options) {
    const session::SourceOptions& source = options.drawing.source;
    const Files& files = source.host.files;
    if (!options.folder.empty()) return options.folder;
    if (source.input.empty()) return source.project.value_or(".");
    const Path own = files.absolutePath(source.input).parent_path();
    const Path project =
        source.project.value_or(import::unity::findProjectRoot(files, source.input).value_or(own));
    return holdsInSight(files.realPath(project), files.realPath(own)) ? project : own;
}

/// Runs `work`, and returns when to do so again, so that it takes a small share of the time.
SteadyClock::time_point runSparingly(SteadyClock::duration leastPause,
                                     const std::function<void()>& work) {
    constexpr int kPausePerWork = 30;
    const SteadyClock::time_point start = SteadyClock::now();
    work();
    const SteadyClock::time_point end = SteadyClock::now();
    return end + std::max(leastPause, (end - start) * kPausePerWork);
}

/// What the page says while a call takes long.
std::string_view activityOf(std::string_view method) {
    if (method == "bake" || method == "runTool") return "baking";
    return isAmong(method, "save saveFile screenshot") ? "saving" : "loading";
}

}  // namespace

Workbench::Workbench(const Options& options, Outbox& outbox)
    : outbox_(outbox),
      folder_(options.drawing.source.host.files, folderFor(options)),
      document_(options.drawing, folder_),
      playback_{options.drawing.clock.time, options.drawing.clock.time == 0},
      backup_(options.backups, folder_, document_.source().input) {
    calls_.add("hello", [this](Call&) { hello(); });
    calls_.add("goodbye", [this](Call&) { isConnected_ = false; });
    files_.addCalls(calls_);
    scene_.addCalls(calls_);
    view_.addCalls(calls_);
    pictures_.addCalls(calls_);
    debugging_.addCalls(calls_);
    addLessonCalls(calls_, folder_, [this](const Path& scene) { return files_.open(scene); });
    addToolCalls(calls_, document_);
}

Host Workbench::host() const {
    return document_.options().source.host.with(folder_.files().within(folder_.root()));
}

void Workbench::hello() {
    isConnected_ = true;
    outbox_.forgetState();
    pictures_.restart();
    debugging_.stop();
    playback_.keys.clear();
    nextLook_ = nextScan_ = {};
    lookAtDisk(SteadyClock::now());
    if (document_.loadCount() > 0 || !document_.hasChanges()) return;
    document_.reload();
    editor_.selectSubject();
}

void Workbench::answer(std::vector<Packet> calls) {
    std::vector<Packet> answers;
    std::string_view activity;
    for (auto& [json, bytes] : calls) {
        lastCall_ = json["id"];
        const std::string method = json["method"].is_string() ? json["method"] : "";
        const bool isQuick =
            isAmong(method,
                    "wantPicture writeText followBuffer turnView panView zoomView holdKeys nodeAt "
                    "pickPixel listFragment setDebugView previewTarget");
        if (!isQuick && std::exchange(activity, activityOf(method)) != activityOf(method))
            outbox_.tell("activity", {{"doing", activity}});
        guard([&] { pictures_.prepareLoad(); });
        Call call{std::move(json["params"]), std::move(bytes)};
        Result<Json> result = calls_.answer(method, call);
        Json answer{{"id", lastCall_}};
        if (result) {
            answer["result"] = *std::move(result);
        } else {
            answer["error"] = describeMessage(result.error(), folder_);
        }
        answers.push_back({std::move(answer), std::move(call.resultBytes)});
    }
    publish();
    if (!activity.empty()) outbox_.tell("activity", {{"doing", nullptr}});
    for (const auto& [json, bytes] : answers) outbox_.send(json, bytes);
}

bool Workbench::guard(const std::function<void()>& work) {
    const Status done = withoutExceptions("the workbench", work);
    if (!done) document_.abandonLoad(done.error());
    return static_cast<bool>(done);
}

void Workbench::publish() {
    guard([&] { files_.backUp(); });
    if (!guard([&] { describe(); })) guard([&] { describe(); });
}

void Workbench::describe() {
    document_.noteChanges();
    files_.describe(outbox_);
    scene_.describe(outbox_);
    view_.describe(outbox_);
    debugging_.describe(outbox_);
    outbox_.flush();
    Json changed = Json::array();
    for (const Path& file : document_.takeChangedFiles()) {
        if (holdsInSight(folder_.root(), file) || folder_.mayReveal(file))
            changed.push_back(folder_.nameOf(file));
    }
    if (!changed.empty()) outbox_.tell("filesChanged", {{"paths", std::move(changed)}});
}

void Workbench::lookAtDisk(SteadyClock::time_point now) {
    using namespace std::chrono_literals;
    if (now >= nextLook_)
        nextLook_ = runSparingly(50ms, [&] { guard([&] { document_.noteSaves(); }); });
    if (now >= nextScan_) nextScan_ = runSparingly(1s, [&] { guard([&] { folder_.scan(); }); });
}

std::optional<SteadyClock::time_point> Workbench::dueAt() {
    if (!isConnected_) return std::nullopt;
    SteadyClock::time_point due = nextLook_;
    guard([&] { due = std::min(due, pictures_.dueAt().value_or(due)); });
    return due;
}

void Workbench::work(SteadyClock::time_point now) {
    if (!isConnected_) return;
    lookAtDisk(now);
    bool draws = false;
    guard([&] {
        const std::optional<SteadyClock::time_point> due = pictures_.dueAt();
        draws = due && *due <= now;
        if (draws) draw(now);
    });
    publish();
    if (draws) outbox_.tell("activity", {{"doing", nullptr}});
}

void Workbench::draw(SteadyClock::time_point now) {
    outbox_.tell("activity", {{"doing", document_.hasChanges() ? "loading" : "drawing"}});
    std::optional<PictureFeed::Shot> shot = pictures_.draw(now);
    if (!shot) return;
    shot->description["afterCall"] = lastCall_;
    outbox_.tell("picture", std::move(shot->description),
                 shot->jpeg.empty() ? pixelBytes(shot->picture) : shot->jpeg);
    debugging_.followFrame();
}

}  // namespace shadekiln::workbench
