#include "frontend/workbench/editing/editor.h"

#include "engine/save/change_list.h"
#include "frontend/workbench/content/templates.h"
#include "scene/queries.h"

namespace shadekiln::workbench {

Status setTransform(SceneText& text, const scene::Node& node) {
    const scene::Transform before = text.input().authored()[node.id].local;
    const YamlPath entry = text.entryOf(node.id);
    save::YamlText& yaml = text.yaml();
    const bool moves = node.local.position != before.position;
    // With lookAt, a new position would turn the node too.
    const bool turns =
        node.local.rotation != before.rotation || (moves && yaml.has(entry / "lookAt"));
    const bool scales = node.local.scale != before.scale;
    if (moves) yaml.setNumbers(entry / "position", save::numbersIn(node.local.position));
    if (turns) {
        yaml.setNumbers(entry / "rotation", save::numbersIn(node.eulerAngles()));
        yaml.erase(entry / "quaternion");
        yaml.erase(entry / "lookAt");
    }
    if (scales) yaml.setNumbers(entry / "scale", save::numbersIn(node.local.scale));
    // What a script has done to the rest stays.
    return text.input().change([&](scene::Scene& scene) {
        return scene.change(node.id, [&](scene::Node& own) {
            if (moves) own.local.position = node.local.position;
            if (turns) own.setEulerAngles(node.eulerAngles());
            if (scales) own.local.scale = node.local.scale;
        });
    });
}

scene::NodeId Editor::selectedNode() const {
    const LoadedInput* input = document_.loaded();
    return input != nullptr && selection.kind == Selection::Kind::Node
               ? nodeWith(*input, selection.key)
               : scene::NodeId();
}

void Editor::selectSubject() {
    selection = {};
    const LoadedInput* input = document_.loaded();
    if (input == nullptr) return;
    const scene::MaterialId subject = input->session().subject();
    for (const scene::MaterialUse& use : materialUses(input->authored())) {
        const scene::Material* material = input->authored().find(use.material);
        const bool isUsers =
            material != nullptr && material->shader && material->shader->location.isInUserFile();
        if (subject ? use.material != subject : !isUsers) continue;
        if (subject) selection = {Selection::Kind::Material, {material->name}};
        if (!subject && use.node) select(keyOf(*input, use.node));
        return;
    }
}

Status Editor::change(const std::function<Status(SceneText&)>& write, Manner manner) {
    return document_.edit(
        [&]() -> Status {
            if (const Status made = makeSceneFile(); !made) return made;
            SceneText text(document_.folder(), *document_.loaded());
            Status written = write(text);
            if (written) written = text.write();
            if (written && manner.isLive && !text.isRestructured) document_.keepLoad();
            return written;
        },
        manner.gesture);
}

Status Editor::change(scene::NodeId node,
                      const std::function<Status(SceneText&, scene::NodeId)>& write,
                      Manner manner) {
    const NodeKey key = keyOf(*document_.loaded(), node);
    return change(
        [&](SceneText& text) {
            const scene::NodeId found = nodeWith(text.input(), key);
            return found ? write(text, found)
                         : makeError("unknown-name", "the object is no longer there");
        },
        manner);
}

bool Editor::hasLooseValues() const {
    const Source& source = document_.source();
    const import::Overrides& given = source.loading.overrides;
    return !source.values.empty() || !given.properties.empty() || !given.keywords.empty() ||
           !given.globals.empty() || given.antiAliasing || given.stopsScripts ||
           source.loading.colorSpace;
}

Path Editor::usualSceneFile() const {
    const Folder& folder = document_.folder();
    const Path& input = document_.source().input;
    if (document_.hasSceneFile()) return input;
    return folder.freePath(input.empty() ? folder.root() / "Scene.yaml"
                                         : Path(input).replace_extension(".yaml"));
}

Status Editor::makeSceneFile() {
    if (document_.source().input.empty()) {
        const Path file = usualSceneFile();
        const Status written =
            document_.folder().files().write(file, fileFromTemplate("scene", "Scene")->bytes);
        document_.editedSource().input = file;
        return written ? document_.loadEdits() : written;
    }
    if (const Result<LoadedInput*> input = document_.editable(); !input) return input.error();
    return document_.hasSceneFile() && !hasLooseValues() ? Status() : moveTo(usualSceneFile());
}

Status Editor::moveTo(const Path& target) {
    const Result<std::unique_ptr<LoadedInput>> unplayed = document_.loadAside();
    if (!unplayed) return unplayed.error();
    const Result<std::vector<Path>> written =
        (*unplayed)->session().save(document_.folder().files(), target);
    if (!written) return written.error();

    Source& source = document_.editedSource();
    source.input = target;
    source.values.clear();
    import::Overrides& overrides = source.loading.overrides;
    overrides.properties.clear();
    overrides.keywords.clear();
    if (document_.hasSceneFile()) {
        overrides = {};
        source.loading.colorSpace.reset();
        source.loading.picture.clear();
    }
    return document_.loadEdits();
}

Status Editor::dropStrayValues() {
    const Result<LoadedInput*> input = document_.editable();
    if (!input || (*input)->strayValues().empty()) return {};
    return change(
        [](SceneText& text) -> Status {
            for (const YamlPath& stray : text.input().strayValues()) text.yaml().erase(stray);
            return {};
        },
        {});
}

Status Editor::keepView(const Placement& view) {
    const Result<LoadedInput*> loaded = document_.editable();
    if (!loaded) return loaded.error();
    const LoadedInput& input = **loaded;
    const scene::Camera* shown = input.authored().find(input.session().camera());
    if (shown == nullptr) return makeError("no-camera", "the camera is a script's own");
    const auto write = [&](SceneText& text, scene::NodeId id) -> Status {
        const auto* camera = text.input().authored().componentOn<scene::Camera>(id);
        if (camera == nullptr) return makeError("no-camera", "the camera is no longer there");
        const YamlPath entry = text.entryOf(id, EntryList::Cameras);
        if (camera->nearPlane != view.nearPlane)
            text.yaml().setNumber(entry / "near", view.nearPlane);
        if (camera->orthographicSize != view.orthographicSize)
            text.yaml().setNumber(entry / "orthographicSize", view.orthographicSize);
        scene::Node node = text.input().authored()[id];
        node.local.position = view.position;
        node.setEulerAngles(view.eulerAngles);
        return setTransform(text, node);
    };
    return change(shown->node, write, {});
}

}  // namespace shadekiln::workbench
