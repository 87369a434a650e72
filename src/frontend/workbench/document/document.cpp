#include "frontend/workbench/document/document.h"

#include "frontend/workbench/document/names.h"
#include "frontend/workbench/wire/exceptions.h"
#include "import/unity/files/guid_index.h"

namespace shadekiln::workbench {
namespace {

/// The page's own gestures are not negative.
constexpr int64_t kTyping = -1;

Diagnostic firstErrorOf(const std::vector<Diagnostic>& messages, const Path& input) {
    const auto isError = [](const Diagnostic& each) { return each.severity == Severity::Error; };
    auto found = std::ranges::find_if(
        messages, [&](const Diagnostic& each) { return isError(each) && each.file == input; });
    if (found == messages.end()) found = std::ranges::find_if(messages, isError);
    return found == messages.end() ? makeError("no-inputs", "nothing is open") : *found;
}

}  // namespace

Document::Document(const session::DrawOptions& options, Folder& folder)
    : options_(options),
      folder_(folder),
      source_{folder.files().absolutePath(options.source.input), options.source.loading},
      hasChanges_(!source_.input.empty()) {
    options_.source.host.files = folder.files().recordingTo(inputs_);
    options_.reusesResults = true;
}

bool Document::hasSceneFile() const {
    return stage::inputKindOf(source_.input) == stage::InputKind::SceneFile;
}

Result<LoadedInput*> Document::editable() {
    noteSaves();
    const auto isCurrent = [&] {
        if (!loaded_ || !hasSceneFile()) return loaded_ != nullptr;
        const Result<std::string> text = folder_.files().read(source_.input);
        return text && *text == loaded_->sceneText();
    };
    if (isCurrent()) return loaded_.get();
    reload();
    if (isCurrent()) return loaded_.get();
    return firstErrorOf(rejection_, source_.input);
}

std::vector<Diagnostic> Document::messages() const {
    return loaded_ && !isOutdated() ? loaded_->messages() : rejection_;
}

void Document::open(const Path& input) {
    Source next{input, source_.loading};
    next.loading.overrides.properties.clear();
    next.loading.overrides.keywords.clear();
    options_.camera.clear();
    setSource(std::move(next));
}

void Document::setSource(Source source) {
    source_ = std::move(source);
    reload();
}

void Document::clear() {
    while (!folder_.drafts().all().empty())
        folder_.drafts().revert(Path(folder_.drafts().all().begin()->first));
    history_ = {};
    setSource({});
}

void Document::reload() {
    if (loaded_ && loaded_->input() != source_.input) take(nullptr);
    const Status loaded = loadEdits();
    if (!loaded) noteUsedFiles(false);
    hasChanges_ = false;
}

Result<std::unique_ptr<LoadedInput>> Document::prepareLoad() {
    if (!device_) {
        auto device = session::openDevice(options_);
        if (!device) return device.error();
        device_ = *std::move(device);
    }
    ++revision_;
    readAt_ = std::chrono::system_clock::now();
    return std::make_unique<LoadedInput>(options_, source_, device_);
}

Result<std::unique_ptr<LoadedInput>> Document::loadAside() {
    Result<std::unique_ptr<LoadedInput>> fresh = prepareLoad();
    if (fresh && !(*fresh)->load()) return firstErrorOf((*fresh)->messages(), source_.input);
    return fresh;
}

Status Document::loadEdits() {
    noteChanges();
    keepsLoad_ = true;
    if (source_.input.empty()) {
        take(nullptr);
        return {};
    }
    Result<std::unique_ptr<LoadedInput>> fresh = prepareLoad();
    if (fresh && (*fresh)->load()) {
        take(*std::move(fresh));
        return {};
    }
    rejection_ = fresh ? (*fresh)->messages() : std::vector{fresh.error()};
    return firstErrorOf(rejection_, source_.input);
}

void Document::take(std::unique_ptr<LoadedInput> fresh) {
    const bool isRearranged = !fresh || !loaded_ || fresh->sceneText() != loaded_->sceneText();
    if (fresh) numberNodes(*fresh, loaded_.get(), isRearranged, lastNodeNumber_);
    if (isRearranged) ++arrangement_;
    loaded_ = std::move(fresh);
    rejection_.clear();
    pending_.clear();
    hasChanges_ = false;
    ++loadCount_;
    ++revision_;
    noteUsedFiles(true);
}

void Document::noteUsedFiles(bool replaces) {
    const std::vector<Path> read = inputs_->take();
    if (read.empty() && !replaces) return;
    std::set<Path> used = replaces ? std::set<Path>() : folder_.used();
    for (const Path& file : std::set(read.begin(), read.end())) {
        for (const Path& each : {file, import::unity::metaPathOf(file)}) {
            used.insert(folder_.files().realPath(each));
            folder_.watcher().watch(folder_.files().absolutePath(each), readAt_);
        }
    }
    folder_.setUsed(std::move(used));
}

void Document::noteChange(const Path& file, bool isUsed) {
    changedFiles_.insert(file);
    ++revision_;
    if (isUsed) pending_.insert(file);
    // While something is missing, any new file may be the cure.
    hasChanges_ = hasChanges_ || isUsed || isOutdated();
}

void Document::noteChanges() {
    for (const Path& file : folder_.drafts().takeChanges()) {
        folder_.watcher().watch(file);
        noteChange(file, folder_.used().contains(file));
    }
}

void Document::noteSaves(const std::set<Path>& own) {
    Drafts& drafts = folder_.drafts();
    for (const Path& watched : folder_.watcher().takeChanges()) {
        const Path file = drafts.realPath(watched);
        if (own.contains(file)) continue;
        // No step may take back another program's work.
        if (history_.holds(file)) history_ = {};
        drafts.followDisk(file);
        // A link may lead to another file now.
        if (!drafts.has(file)) noteChange(file, folder_.used().contains(file) || file != watched);
    }
    noteChanges();
}

Status Document::type(const Path& file, std::string_view text,
                      const std::function<std::error_code()>& write) {
    Drafts& drafts = folder_.drafts();
    const Path real = drafts.realPath(file);
    noteChanges();
    std::error_code error;
    Drafts::Contents before = drafts.record([&] { error = write(); });
    if (error) return accessError(file, "write the file", error);
    // Otherwise an undo of an edit would take the typing with it.
    if (history_.holds(real) || (hasSceneFile() && real == drafts.realPath(source_.input)))
        history_.add({source_, std::move(before), kTyping});
    noteChanges();
    const Result<std::string> now = folder_.files().readText(file);
    if (now && *now == text) changedFiles_.erase(real);
    return {};
}

Status Document::revert(const Path& file) {
    Drafts& drafts = folder_.drafts();
    if (!drafts.has(file)) return {};
    history_.add({source_, drafts.record([&] { drafts.revert(file); })});
    if (drafts.realPath(file) == drafts.realPath(source_.input) && !drafts.isOnDisk(file))
        source_ = {};
    reload();
    return {};
}

void Document::restore(const std::map<Path, Drafts::Copy>& files) {
    Drafts& drafts = folder_.drafts();
    noteSaves();
    history_.add({source_, drafts.record([&] {
                      for (const auto& [file, copy] : files) drafts.restore(file, copy);
                  })});
}

void Document::abandonLoad(Diagnostic cause) {
    take(nullptr);
    device_.reset();
    rejection_ = {std::move(cause)};
}

bool Document::follow(const Draw& draw) {
    const auto drawAndReport = [&](LoadedInput& input) {
        return input.diagnostics().check(draw(input));
    };
    if (loaded_ && !pending_.empty()) {
        LoadedInput::Swap swap =
            loaded_->swapShaders(pending_, [&] { return drawAndReport(*loaded_); });
        if (swap.wasPossible) {
            rejection_ = std::move(swap.rejection);
            ++revision_;
            if (isOutdated()) return false;
            pending_.clear();
            return true;
        }
    }
    Result<std::unique_ptr<LoadedInput>> fresh = prepareLoad();
    const bool isDrawn = fresh && (*fresh)->load() && drawAndReport(**fresh);
    rejection_ = fresh ? (*fresh)->messages() : std::vector{fresh.error()};
    if (!isDrawn || (loaded_ && hasNewErrors(loaded_->messages(), rejection_))) return false;
    take(*std::move(fresh));
    return true;
}

bool Document::update(const Draw& draw) {
    bool isDrawn = false;
    const Status done = withoutExceptions("drawing", [&] {
        if (std::exchange(hasChanges_, false)) {
            isDrawn = follow(draw);
        } else if (canDraw()) {
            isDrawn = loaded_->diagnostics().check(draw(*loaded_));
            if (!isDrawn) rejection_ = loaded_->messages();
            if (!isDrawn) ++revision_;
        }
        dropFailedDevice();
    });
    if (!done) abandonLoad(done.error());
    noteUsedFiles(false);
    return done && isDrawn;
}

/// A device that has failed, as it does on an endless loop, draws nothing more. Its load can still
/// be edited, and the next change loads anew.
void Document::dropFailedDevice() {
    if (device_ && !device_->finish()) {
        device_.reset();
        pending_.insert(source_.input);
    }
}

void Document::keepLoad() {
    // What has been written needs no new load, unless the device has failed.
    for (const Path& file : folder_.drafts().takeChanges()) changedFiles_.insert(file);
    keepsLoad_ = device_ != nullptr;
    if (const Result<std::string> text = folder_.files().read(source_.input);
        text && hasSceneFile())
        loaded_->setSceneText(*text);
}

Status Document::edit(const std::function<Status()>& work, Gesture gesture) {
    const auto workAndLoad = [&] {
        keepsLoad_ = true;
        const Status done = work();
        return !done || (keepsLoad_ && !folder_.drafts().hasChanges()) ? done : loadEdits();
    };
    if (isEditing_) return workAndLoad();

    noteChanges();
    const Source before = source_;
    Status status;
    Drafts::Contents files = folder_.drafts().record([&] {
        isEditing_ = true;
        hasEditedSource_ = false;
        const Status done = withoutExceptions("the edit", [&] { status = workAndLoad(); });
        if (!done) status = done;
        isEditing_ = false;
    });
    ++revision_;
    ++editCount_;
    if (status) {
        if (hasEditedSource_ || !files.empty()) history_.add({before, std::move(files), gesture});
        return {};
    }
    folder_.drafts().exchange(files);
    source_ = before;
    reload();
    return status;
}

void Document::go(History::Direction direction) {
    noteSaves();
    if (!history_.canGo(direction)) return;
    history_.go(direction, source_, folder_.drafts());
    reload();
}

}  // namespace shadekiln::workbench
