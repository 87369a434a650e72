#include "frontend/workbench/calls/scene_calls.h"

#include "frontend/workbench/editing/asset_edits.h"
#include "frontend/workbench/editing/node_edits.h"
#include "frontend/workbench/view/free_spot.h"

namespace shadekiln::workbench {
namespace {

constexpr std::array<std::string_view, 4> kSelectionKinds{"settings", "node", "material",
                                                          "texture"};
constexpr int kLargestBake = 2048;

bool isEnabled(const scene::Scene& scene, scene::NodeId node) {
    if (const auto* camera = scene.componentOn<scene::Camera>(node)) return camera->enabled;
    return scene[node].isActive && std::ranges::all_of(scene.all<scene::Dormant>().attachedTo(node),
                                                       [&](auto id) { return scene[id].enabled; });
}

Json describeHierarchy(const LoadedInput& input) {
    const scene::Scene& scene = input.authored();
    std::vector<std::pair<scene::NodeId, int>> waiting;
    for (const scene::Node& node : scene.nodes()) {
        if (!node.parent && !node.isPrefab) waiting.emplace_back(node.id, 0);
    }
    std::ranges::reverse(waiting);
    Json nodes = Json::array();
    while (!waiting.empty()) {
        const auto [node, depth] = waiting.back();
        waiting.pop_back();
        const auto isCode = [&](scene::ScriptId id) { return !scene[id].file.empty(); };
        nodes.push_back(
            {{"id", numberOf(input, node)},
             {"name", labelOf(input, node)},
             {"kind", kindOf(input, node)},
             {"depth", depth},
             {"isEnabled", isEnabled(scene, node)},
             {"hasScripts", std::ranges::any_of(scene.scripts().attachedTo(node), isCode)}});
        const std::vector<scene::NodeId> children = scene.nodes().attachedTo(node);
        for (size_t i = children.size(); i-- > 0;) waiting.emplace_back(children[i], depth + 1);
    }
    return nodes;
}

Json describeAssets(const SceneText& text) {
    Json assets = Json::array();
    for (const auto& [name, id] : namedMaterials(text.input()))
        assets.push_back({{"kind", "material"}, {"name", name}});
    for (const std::string& name : text.yaml().keysAt("textures"))
        assets.push_back({{"kind", "texture"}, {"name", name}});
    return assets;
}

}  // namespace

Result<scene::NodeId> SceneCalls::nodeIn(const Json& number) {
    const Result<LoadedInput*> input = document_.editable();
    return input ? nodeNumbered(**input, number) : input.error();
}

Status SceneCalls::change(const Json& number, const NodeWrite& write) {
    if (number.is_null())
        return editor_.change([&](SceneText& text) { return write(text, {}); }, {});
    const Result<scene::NodeId> node = nodeIn(number);
    return node ? editor_.change(*node, write, {}) : node.error();
}

Vec3 SceneCalls::freeSpot() const {
    return freeSpotIn(*document_.loaded(), viewport_);
}

Status SceneCalls::select(const Json& selection) {
    const auto kind = std::ranges::find(kSelectionKinds, selection.at("kind").get<std::string>());
    if (kind == kSelectionKinds.end()) return makeError("usage", "that cannot be selected");
    if (*kind != "node") {
        editor_.selection = {static_cast<Selection::Kind>(kind - kSelectionKinds.begin()),
                             {selection.value("name", "")}};
        return {};
    }
    if (!document_.loaded()) return makeError("no-inputs", "nothing is open");
    const Result<scene::NodeId> node = nodeNumbered(*document_.loaded(), selection.at("id"));
    if (node) editor_.select(keyOf(*document_.loaded(), *node));
    return withoutValue(node);
}

Result<Json> SceneCalls::bake(Call& call) {
    Folder& folder = document_.folder();
    const Result<scene::NodeId> node = nodeIn(call["id"]);
    if (!node) return node.error();
    const Result<Path> file = folder.toWrite(call.text("path"));
    if (!file) return file.error();
    const int size = call["size"];
    if (size < 1 || size > kLargestBake)
        return makeError("out-of-range",
                         fmt::format("a face has 1 to {} pixels a side", kLargestBake));
    const Status baked = document_.edit([&]() -> Status {
        session::Session& session = document_.loaded()->session();
        if (!session.scene().find(*node))
            return makeError("unknown-name", "the object is no longer there");
        // Its own object would hide everything.
        return session.bake({poseOf(session.scene(), *node).position(), *node, size},
                            folder.files(), *file, session::CubeFileLayout::Cross);
    });
    if (!baked) return baked.error();
    return Json{{"path", folder.nameOf(*file)}};
}

void SceneCalls::addNodeCalls(Calls& calls) {
    const auto selecting = [this](const Result<NodeKey>& made) {
        if (made) editor_.select(*made);
        return withoutValue(made);
    };
    calls.add("addNode", [=, this](Call& call) {
        return change(call.params.value("parent", Json()),
                      [&](SceneText& text, scene::NodeId parent) {
                          return selecting(addNode(text, call.text("what"), parent, freeSpot()));
                      });
    });
    calls.add("duplicateNode", [=, this](Call& call) {
        return change(call["id"].get<uint32_t>(), [&](SceneText& text, scene::NodeId node) {
            return selecting(duplicateNode(text, node));
        });
    });
    calls.add("removeNode", [this](Call& call) {
        return change(call["id"].get<uint32_t>(), [&](SceneText& text, scene::NodeId node) {
            Status removed = removeNode(text, node);
            if (removed) editor_.selection = {};
            return removed;
        });
    });
    calls.add("setParent", [this](Call& call) -> Status {
        const Result<scene::NodeId> parent =
            call["parent"].is_null() ? scene::NodeId() : nodeIn(call["parent"]);
        if (!parent) return parent.error();
        const NodeKey key = *parent ? keyOf(*document_.loaded(), *parent) : NodeKey();
        return change(call["id"].get<uint32_t>(), [&](SceneText& text, scene::NodeId node) {
            const scene::NodeId found = nodeWith(text.input(), key);
            if (*parent && !found)
                return Status(makeError("unknown-name", "the parent is no longer there"));
            return setParent(text, node, found);
        });
    });
    calls.add("bake", [this](Call& call) { return bake(call); });
}

void SceneCalls::addAssetCalls(Calls& calls) {
    calls.add("addMaterial", [this](Call& call) {
        return change({}, [&](SceneText& text, scene::NodeId) {
            const Reference shader = Reference::in(call["shader"]);
            const Result<std::string> spelling = spell(shader, AssetKind::Shader, text);
            if (!spelling) return withoutValue(spelling);
            editor_.selection = {Selection::Kind::Material,
                                 {text.addMaterial(Path(shader.name).stem().string(),
                                                   "{shader: " + *spelling + '}')}};
            return Status();
        });
    });
    calls.add("addTexture", [this](Call& call) {
        return change({}, [&](SceneText& text, scene::NodeId) {
            const Result<std::string> name = addTexture(text, call.text("what"));
            if (name) editor_.selection = {Selection::Kind::Texture, {*name}};
            return withoutValue(name);
        });
    });
    calls.add("removeAsset", [this](Call&) {
        return change({}, [&](SceneText& text, scene::NodeId) {
            const bool isMaterial = editor_.selection.kind == Selection::Kind::Material;
            Status removed =
                removeAsset(text, isMaterial ? NamedKind::Material : NamedKind::Texture,
                            editor_.selection.key.name);
            if (removed) editor_.selection = {};
            return removed;
        });
    });
    calls.add("applyAsset", [this](Call& call) {
        const auto apply = [&](SceneText& text, scene::NodeId node) {
            const auto applied = applyAsset(text, Reference::in(call["asset"]), node, freeSpot());
            if (applied)
                editor_.selection =
                    *applied ? Selection{Selection::Kind::Node, **applied} : Selection();
            return withoutValue(applied);
        };
        return document_.edit([&] {
            const Status applied = change(call["node"], apply);
            return applied ? editor_.dropStrayValues() : applied;
        });
    });
}

void SceneCalls::addCalls(Calls& calls) {
    calls.add("select", [this](Call& call) { return select(call["selection"]); });
    inspector_.addCalls(calls);
    addNodeCalls(calls);
    addAssetCalls(calls);
}

Json SceneCalls::describeSelection() const {
    const Selection& selection = editor_.selection;
    Json json{{"kind", kSelectionKinds[static_cast<size_t>(selection.kind)]}};
    if (selection.kind == Selection::Kind::Node)
        json["id"] =
            document_.loaded() ? numberOf(*document_.loaded(), editor_.selectedNode()) : Json();
    if (selection.kind > Selection::Kind::Node) json["name"] = selection.key.name;
    return json;
}

void SceneCalls::describe(Outbox& outbox) {
    LoadedInput* input = document_.loaded();
    if (input != nullptr && editor_.selection.kind == Selection::Kind::Node &&
        !editor_.selectedNode())
        editor_.selection = {};
    // The subject of a stage has the name of its shader, which may have been typed anew.
    if (input != nullptr && editor_.selection.kind == Selection::Kind::Material &&
        std::exchange(checkedLoad_, document_.loadCount()) != document_.loadCount() &&
        !namedMaterials(*input).contains(editor_.selection.key.name))
        editor_.selectSubject();
    if (std::exchange(described_, editor_.selection) != editor_.selection) ++selectionCount_;
    outbox.set("hierarchy", document_.loadCount(),
               [&] { return input ? describeHierarchy(*input) : Json::array(); });
    outbox.set("assets", document_.loadCount(), [&] {
        return input ? describeAssets({document_.folder(), *input}) : Json::array();
    });
    outbox.set("selection", document_.revision() + selectionCount_,
               [&] { return describeSelection(); });
    outbox.set("inspector", document_.revision() + selectionCount_,
               [&] { return inspector_.describe(); });
    outbox.set("form", inspector_.formNumber());
}

}  // namespace shadekiln::workbench
