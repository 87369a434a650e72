#include "frontend/workbench/calls/saving.h"

#include "frontend/workbench/files/file_kind.h"

namespace shadekiln::workbench {
namespace {

/// The selected one, or the first of the selected object.
scene::MaterialId selectedMaterial(const Editor& editor, const LoadedInput& input) {
    if (editor.selection.kind == Selection::Kind::Material)
        return namedMaterials(input)[editor.selection.key.name];
    const auto* object = input.authored().componentOn<scene::Object>(editor.selectedNode());
    return object && !object->materials.empty() ? object->materials.front() : scene::MaterialId();
}

Status saveSelectedMaterial(Editor& editor, const Path& target) {
    Document& document = editor.document();
    const Result<std::unique_ptr<LoadedInput>> unplayed = document.loadAside();
    if (!unplayed) return unplayed.error();
    const scene::MaterialId material = selectedMaterial(editor, **unplayed);
    if (!material)
        return makeError("cannot-save", "select the material that the .mat file is to hold");
    return withoutValue(
        (*unplayed)->session().saveMaterial(material, document.folder().files(), target));
}

}  // namespace

Path usualSaveTarget(const Editor& editor) {
    const Path& input = editor.document().source().input;
    return kindOfFile(input) == AssetFile::Material ? input : editor.usualSceneFile();
}

Status settleScene(Editor& editor, Viewport& viewport, const Path& target) {
    Document& document = editor.document();
    Drafts& drafts = document.folder().drafts();
    const Path input = document.source().input;
    const bool isScene = kindOfFile(target) == AssetFile::Scene;
    const bool isNewScene = isScene && !(document.hasSceneFile() && drafts.isOnDisk(input));
    const std::optional<Placement> view = isNewScene ? viewport.placement() : std::nullopt;
    Status settled = document.edit([&]() -> Status {
        if (const Status dropped = editor.dropStrayValues(); !dropped) return dropped;
        if (!isScene && !stage::isStaged(input)) return saveSelectedMaterial(editor, target);
        if (target != input || editor.hasLooseValues()) {
            if (const Status moved = editor.moveTo(target); !moved) return moved;
            // Its edits have gone into the new file.
            if (target != input && kindOfFile(input) == AssetFile::Scene) drafts.revert(input);
        }
        return view ? editor.keepView(*view) : Status();
    });
    if (settled && view) viewport.reset(nullptr);
    return settled;
}

Status saveDrafts(Document& document, const std::vector<Path>& files) {
    Drafts& drafts = document.folder().drafts();
    document.noteSaves();
    for (const Path& file : files) {
        if (Status savable = drafts.has(file) ? drafts.checkSavable(file) : Status(); !savable)
            return savable;
    }
    Status status;
    std::set<Path> saved;
    for (const Path& file : files) {
        if (status) status = drafts.save(file);
        saved.insert(drafts.realPath(file));
    }
    document.noteSaves(saved);
    document.folder().scan();
    return status;
}

Result<Path> newTarget(const Folder& folder, const std::string& name, const Json& params) {
    Result<Path> target = folder.toWrite(name);
    if (target && folder.files().exists(*target) && !params.value("replaces", false))
        return makeError("exists", fmt::format("{} exists already", name));
    return target;
}

Result<Json> saveAll(Editor& editor, Viewport& viewport, const Json& params) {
    Document& document = editor.document();
    Folder& folder = document.folder();
    if (document.hasChanges()) document.reload();
    const Source& source = document.source();
    const std::string name = params.value("target", "");
    const bool isElsewhere =
        !name.empty() && !source.input.empty() && name != folder.nameOf(source.input);
    const bool isEditedScene =
        document.hasSceneFile() && (folder.drafts().has(source.input) || !name.empty());
    const bool hasStrays =
        document.loaded() != nullptr && !document.loaded()->strayValues().empty();
    if (isElsewhere || isEditedScene || hasStrays || !source.values.empty()) {
        const Result<Path> target =
            isElsewhere ? newTarget(folder, name, params) : usualSaveTarget(editor);
        if (!target) return target.error();
        // A scene file that is being typed is saved as it is.
        const bool isUnloadable = !isElsewhere && document.hasSceneFile() && !document.editable();
        if (const Status settled = isUnloadable ? Status() : settleScene(editor, viewport, *target);
            !settled)
            return settled.error();
    }

    // A scene goes last, so that what it names is there before it.
    std::vector<Path> files;
    for (const auto& [file, draft] : folder.drafts().all()) files.push_back(file);
    std::ranges::sort(files, {}, [](const Path& file) {
        return std::pair(kindOfFile(file) == AssetFile::Scene, file);
    });
    if (const Status saved = saveDrafts(document, files); !saved) return saved.error();
    Json names = Json::array();
    for (const Path& file : files) names.push_back(folder.nameOf(file));
    return Json{{"paths", std::move(names)}};
}

}  // namespace shadekiln::workbench
