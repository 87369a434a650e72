#include "frontend/workbench/calls/file_calls.h"

#include "frontend/lsp/uris.h"
#include "frontend/workbench/calls/bookmark.h"
#include "frontend/workbench/calls/saving.h"
#include "frontend/workbench/content/templates.h"
#include "frontend/workbench/editing/asset_edits.h"
#include "frontend/workbench/files/file_kind.h"
#include "frontend/workbench/files/messages.h"
#include "frontend/workbench/view/free_spot.h"
#include "frontend/workbench/wire/raw_bytes.h"
#include "host/file_search.h"
#include "import/unity/files/package.h"

namespace shadekiln::workbench {
namespace {

/// All of it is held in memory.
constexpr uint64_t kMostUnpackedBytes = uint64_t{1} << 30;

Json describeFiles(const Folder& folder) {
    Json files = Json::array();
    for (const Path& path : folder.list()) {
        const auto draft = folder.drafts().all().find(path);
        const bool isUnsaved = draft != folder.drafts().all().end();
        files.push_back({{"path", path.lexically_relative(folder.root()).generic_string()},
                         {"kind", nameOf(kindOfFile(path))},
                         {"isUnsaved", isUnsaved},
                         {"isInConflict", isUnsaved && draft->second.isInConflict},
                         {"isUsed", folder.used().contains(path)}});
    }
    return files;
}

Json describeLeftWork(const Backup& backup, const Folder& folder) {
    if (!backup.leftWork()) return nullptr;
    Json paths = Json::array();
    for (const auto& [path, copy] : backup.leftWork()->files)
        paths.push_back(path.lexically_relative(folder.root()).generic_string());
    return paths;
}

}  // namespace

void FileCalls::startOver() {
    viewport_ = {};
    playback_ = {};
    editor_.selectSubject();
}

Status FileCalls::open(const Path& file) {
    if (kindOfFile(file) == AssetFile::Model) {
        if (stage::isStaged(document_.source().input)) {
            return document_.edit([&] {
                document_.editedSource().loading.mesh = file.string();
                return Status();
            });
        }
        return editor_.change(
            [&](SceneText& text) {
                const auto added = applyAsset(text, {Reference::Source::File, folder_.nameOf(file)},
                                              {}, freeSpotIn(text.input(), viewport_));
                if (added) editor_.select(**added);
                return withoutValue(added);
            },
            {});
    }
    if (!stage::inputKindOf(file))
        return makeError("input-kind",
                         "only a shader, a material, a scene or a model can be drawn");
    if (file == document_.source().input && !document_.source().values.empty()) return {};
    // The values on the stage would be lost with it.
    if (!document_.source().values.empty()) {
        if (Status kept = document_.edit([&] { return editor_.makeSceneFile(); }); !kept)
            return kept;
    }
    document_.open(file);
    startOver();
    return {};
}

Status FileCalls::restore(const std::string& bookmark) {
    Result<Source> source = sourceIn(bookmark, folder_);
    if (!source) return source.error();
    // A bookmark lacks the options of the command. A scene file has taken them in.
    const Source& present = document_.source();
    source->loading.forcesBuiltInPipeline = present.loading.forcesBuiltInPipeline;
    if (source->input == present.input && stage::isStaged(present.input)) {
        source->loading.overrides = present.loading.overrides;
        source->loading.colorSpace = present.loading.colorSpace;
        source->loading.picture = present.loading.picture;
    }
    document_.setSource(*std::move(source));
    startOver();
    return {};
}

Status FileCalls::restoreLeftWork() {
    if (!backup_.leftWork()) return {};
    document_.restore(backup_.leftWork()->files);
    Status restored = restore(backup_.leftWork()->bookmark);
    // At no moment is the work only in memory.
    backUp();
    if (restored && !backup_.failure()) backup_.dropLeftWork();
    return restored;
}

void FileCalls::backUp() {
    backup_.update(bookmarkOf(document_.source(), folder_), !document_.source().values.empty());
}

Result<Json> FileCalls::add(const Path& wish, std::string_view bytes, bool replaces) {
    const Path file = replaces ? wish : folder_.freePath(wish);
    if (const Status written = folder_.files().write(file, bytes); !written) return written.error();
    return Json{{"path", folder_.nameOf(file)}};
}

Result<Json> FileCalls::addPackage(std::string_view bytes) {
    const Files scratch(std::make_shared<MemoryFileSystem>());
    const Path package = "/dropped.unitypackage";
    const Path unpacked = "/unpacked";
    Status status = scratch.write(package, bytes);
    if (status)
        status = import::unity::unpackPackage(scratch, package, unpacked, kMostUnpackedBytes);
    if (!status) return status.error();
    // Its assets may have the names of the user's own.
    const Path home = folder_.files().exists(folder_.root() / "Assets")
                          ? folder_.freePath(folder_.root() / "Package")
                          : folder_.root();
    Json paths = Json::array();
    for (const std::string& file :
         findFiles(scratch, {unpacked}, {.depth = kMaxProjectDepth}).files) {
        const Result<Path> target =
            folder_.toWrite((home / Path(file).lexically_relative(unpacked)).string());
        if (!target) continue;
        const Result<Json> added = add(*target, *scratch.read(file), false);
        if (!added) return added.error();
        paths.push_back(added->at("path"));
    }
    return Json{{"paths", std::move(paths)}};
}

void FileCalls::addInputCalls(Calls& calls) {
    calls.add("open", [this](Call& call) {
        const Result<Path> file = folder_.toRead(call.text("path"));
        return file ? open(*file) : file.error();
    });
    calls.add("reload", [this](Call&) {
        document_.noteSaves();
        folder_.scan();
        document_.reload();
    });
    calls.add("setStage", [this](Call& call) {
        return document_.edit([&] {
            stage::InputOptions& loading = document_.editedSource().loading;
            const stage::StageKind before = loading.stage;
            const Status read = readStage(call.params, folder_, loading);
            if (loading.stage != before) viewport_ = {};
            return read;
        });
    });
    calls.add("clear", [this](Call&) {
        document_.clear();
        startOver();
    });
    calls.add("restore", [this](Call& call) { return restore(call.text("bookmark")); });
    calls.add("restoreLeftWork", [this](Call&) { return restoreLeftWork(); });
    calls.add("dropLeftWork", [this](Call&) { backup_.dropLeftWork(); });
    calls.add("undo", [this](Call&) { document_.go(History::Direction::Back); });
    calls.add("redo", [this](Call&) { document_.go(History::Direction::Forward); });
}

void FileCalls::addContentCalls(Calls& calls) {
    const auto addOnFile = [&](const char* method, auto handler) {
        calls.add(method, [this, handler](Call& call) -> decltype(handler(call, Path())) {
            const Result<Path> file = folder_.toRead(call.text("path"));
            if (!file) return file.error();
            return handler(call, *file);
        });
    };
    addOnFile("readText", [this](Call&, const Path& file) -> Result<Json> {
        folder_.watcher().watch(file);
        const Result<std::string> text = folder_.files().readText(file);
        if (!text) return text.error();
        return Json{{"text", escapeRawBytes(*text)}};
    });
    addOnFile("readFile", [this](Call& call, const Path& file) {
        Result<std::string> bytes = folder_.files().read(file, kMaxPacketBytes);
        if (bytes) call.resultBytes = std::move(*bytes);
        return withoutValue(bytes);
    });
    addOnFile("writeText", [this](Call& call, const Path& file) {
        const std::string text = unescapeRawBytes(call.text("text"));
        std::optional<std::string> base;
        if (call.params.contains("base")) base = unescapeRawBytes(call.text("base"));
        return document_.type(file, text, [&] { return folder_.drafts().type(file, base, text); });
    });
    addOnFile("followBuffer", [this](Call& call, const Path& file) {
        std::optional<std::string> text;
        if (call.params.contains("text")) text = call.text("text");
        return document_.type(file, text.value_or(""),
                              [&] { return folder_.drafts().followBuffer(file, text); });
    });
    addOnFile("revertFile", [this](Call&, const Path& file) { return document_.revert(file); });
    addOnFile("keepFile", [this](Call&, const Path& file) {
        folder_.drafts().keep(file);
        return Status();
    });
    addOnFile("saveFile",
              [this](Call&, const Path& file) { return saveDrafts(document_, {file}); });

    calls.add("addFile", [this](Call& call) {
        const Result<Path> file = folder_.toWrite(call.text("path"));
        return file ? add(*file, call.bytes, call.params.value("replaces", false)) : file.error();
    });
    calls.add("addPackage", [this](Call& call) { return addPackage(call.bytes); });
    calls.add("createFile", [this](Call& call) -> Result<Json> {
        const std::string kind = call.text("template");
        const std::optional<NewFile> sample = fileFromTemplate(kind, "New");
        if (!sample) return makeError("usage", fmt::format("there is no template named {}", kind));
        const Result<Path> wish = folder_.toWrite(call.text("name") + sample->extension);
        if (!wish) return wish.error();
        const Path file = folder_.freePath(*wish);
        return add(file, fileFromTemplate(kind, file.stem().string())->bytes, true);
    });
}

void FileCalls::addCalls(Calls& calls) {
    addInputCalls(calls);
    addContentCalls(calls);
    calls.add("save", [this](Call& call) { return saveAll(editor_, viewport_, call.params); });
    calls.add("makeSceneFile", [this](Call&) -> Result<Json> {
        if (const Status made = settleScene(editor_, viewport_, editor_.usualSceneFile()); !made)
            return made.error();
        return Json{{"path", folder_.nameOf(document_.source().input)}};
    });
}

Json FileCalls::describeWorkspace() const {
    const Source& source = document_.source();
    const bool hasInput = !source.input.empty();
    const LoadedInput* loaded = document_.loaded();
    return {
        {"name", folder_.root().filename().string()},
        {"uri", lsp::fileUriOf(folder_.root())},
        {"input", hasInput ? Json(folder_.nameOf(source.input)) : Json()},
        {"stage", stage::isStaged(source.input) ? describeStage(source.loading, folder_) : Json()},
        {"saveTarget", hasInput ? Json(folder_.nameOf(usualSaveTarget(editor_))) : Json()},
        {"hasUnsavedWork", !folder_.drafts().all().empty() || !source.values.empty()},
        {"canUndo", document_.history().canGo(History::Direction::Back)},
        {"canRedo", document_.history().canGo(History::Direction::Forward)},
        {"bookmark", bookmarkOf(source, folder_)},
        {"device", loaded ? loaded->session().deviceName() : ""}};
}

void FileCalls::describe(Outbox& outbox) const {
    outbox.set("workspace", document_.revision() + folder_.revision(),
               [&] { return describeWorkspace(); });
    outbox.set("files", folder_.revision(), [&] { return describeFiles(folder_); });
    outbox.set("messages", document_.revision() << 32U | document_.messageCount(), [&] {
        Json messages = Json::array();
        for (const Diagnostic& message : document_.messages())
            messages.push_back(describeMessage(message, folder_));
        if (backup_.failure()) messages.push_back(describeMessage(*backup_.failure(), folder_));
        return messages;
    });
    outbox.set("isOutdated", document_.isOutdated());
    outbox.set("leftWork", describeLeftWork(backup_, folder_));
}

}  // namespace shadekiln::workbench
