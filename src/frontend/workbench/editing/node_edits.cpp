#include "frontend/workbench/editing/node_edits.h"

#include "base/text.h"
#include "engine/save/change_list.h"
#include "frontend/workbench/editing/editor.h"
#include "scene/poses.h"
#include "scene/queries.h"

namespace shadekiln::workbench {
namespace {

struct NewNode {
    std::string_view what;
    EntryList list;
    std::string_view name;
    std::string_view keys;
    float height = 0;  ///< Above what the user looks at.
};

constexpr auto kNewNodes = std::to_array<NewNode>({
    {"empty", EntryList::Objects, "GameObject", ""},
    {"sphere", EntryList::Objects, "Sphere", ", mesh: sphere"},
    {"cube", EntryList::Objects, "Cube", ", mesh: cube"},
    {"capsule", EntryList::Objects, "Capsule", ", mesh: capsule", 0.5f},
    {"cylinder", EntryList::Objects, "Cylinder", ", mesh: cylinder", 0.5f},
    {"plane", EntryList::Objects, "Plane", ", mesh: plane", -0.49f},
    {"quad", EntryList::Objects, "Quad", ", mesh: quad"},
    {"directionalLight", EntryList::Lights, "Directional Light", ", rotation: [50, -30, 0]", 0.75f},
    {"pointLight", EntryList::Lights, "Point Light", ", type: point", 0.75f},
    {"spotLight", EntryList::Lights, "Spot Light", ", type: spot, rotation: [90, 0, 0]", 1.5f},
    {"camera", EntryList::Cameras, "Camera", ""},
    {"probe", EntryList::Probes, "Reflection Probe", ""},
});

/// Parents first.
std::vector<scene::NodeId> branchOf(const scene::Scene& scene, scene::NodeId top) {
    std::vector<scene::NodeId> branch{top};
    for (size_t i = 0; i < branch.size(); ++i)
        std::ranges::copy(scene.nodes().attachedTo(branch[i]), std::back_inserter(branch));
    return branch;
}

bool isInherited(const SceneText& text, scene::NodeId node) {
    return text.input().inheritedNodes().uniqueNameOf(node) != nullptr;
}

Diagnostic refusalForInherited(std::string_view action) {
    return makeError("unsupported",
                     fmt::format("an object of a Unity scene cannot be {} here", action));
}

/// A branch may be large, and each single change parses the whole text, so all are made at once.
class BranchChanges {
public:
    explicit BranchChanges(save::YamlText& yaml) : yaml_(yaml) {}

    /// After the last of a top-level list.
    YamlPath newEntry(const YamlPath::Step& key) {
        const YamlPath list = YamlPath() / key;
        return list / (yaml_.sizeAt(list) + addedCounts_[key]++);
    }
    void set(YamlPath path, std::string value) {
        changes_.push_back({std::move(path), std::move(value)});
    }
    void erase(YamlPath path) { changes_.push_back({std::move(path)}); }
    void apply() { yaml_.apply(changes_); }

private:
    save::YamlText& yaml_;
    std::vector<save::YamlChange> changes_;
    std::map<YamlPath::Step, size_t> addedCounts_;
};

void turnOff(const SceneText& text, scene::NodeId node, BranchChanges& changes) {
    const scene::Scene& scene = text.input().authored();
    const std::array<const void*, kEntryLists.size()> components{
        scene.componentOn<scene::Object>(node), scene.componentOn<scene::Light>(node),
        scene.componentOn<scene::Camera>(node), scene.componentOn<scene::ReflectionProbe>(node)};
    for (size_t i = 0; i < components.size(); ++i) {
        if (!components[i]) continue;
        std::optional<YamlPath> entry = text.findEntry(node, kEntryLists[i]);
        if (!entry) {
            entry = changes.newEntry(import::keyOf(kEntryLists[i]));
            changes.set(*entry / "name", save::yamlScalar(keyOf(text.input(), node).name));
        }
        changes.set(*entry / "enabled", "false");
    }
}

void forgetNames(save::YamlText& yaml, const std::set<std::string>& names) {
    BranchChanges changes(yaml);
    if (names.contains(yaml.textAt("sun"))) changes.erase("sun");
    for (size_t i = 0; i < yaml.sizeAt("objects"); ++i) {
        const YamlPath group = YamlPath("objects") / i / "lod" / "group";
        if (names.contains(yaml.textAt(group))) changes.erase(group);
    }
    changes.apply();
    replaceReferences(yaml, NamedKind::Node, names, "none");
}

}  // namespace

Vec3 inThousandths(Vec3 value) {
    return glm::round(value * 1000.0f) / 1000.0f + 0.0f;
}

Result<NodeKey> addNode(SceneText& text, std::string_view what, scene::NodeId parent,
                        Vec3 position) {
    const auto kind = std::ranges::find(kNewNodes, what, &NewNode::what);
    if (kind == kNewNodes.end()) return makeError("usage", fmt::format("{} cannot be added", what));
    position.y += kind->height;
    const std::string place =
        parent ? "parent: " + save::yamlScalar(text.nameOf(parent))
               : "position: " + save::yamlList(save::numbersIn(inThousandths(position)));
    const std::string name = text.freeNodeName(std::string(kind->name));
    text.addEntry(kind->list,
                  fmt::format("{{name: {}{}, {}}}", save::yamlScalar(name), kind->keys, place));
    return NodeKey{name};
}

Result<NodeKey> duplicateNode(SceneText& text, scene::NodeId node) {
    const scene::Scene& scene = text.input().authored();
    const std::vector<scene::NodeId> branch = branchOf(scene, node);
    if (std::ranges::any_of(branch, [&](scene::NodeId each) { return isInherited(text, each); }))
        return refusalForInherited("duplicated");
    // Its copy is selected by a name.
    text.nameOf(node);
    std::set<std::string> taken = text.nodeNames();
    save::FreeNames freeNames;
    BranchChanges changes(text.yaml());
    std::map<scene::NodeId, std::string> names;
    for (const scene::NodeId original : branch) {
        const YamlPath entry = text.entryOf(original);
        const YamlPath copy = changes.newEntry(entry.steps.front());
        for (const std::string& own : text.yaml().keysAt(entry))
            changes.set(copy / own, text.yaml().flowTextAt(entry / own));
        if (original != node)
            changes.set(copy / "parent", save::yamlScalar(names[scene[original].parent]));

        std::string stem = text.yaml().textAt(entry / "name");
        if (stem.empty()) continue;
        stem.erase(stem.find_last_not_of("0123456789") + 1);
        names[original] =
            freeNames.next(stem.empty() ? "GameObject" : stem,
                           [&](const std::string& name) { return taken.contains(name); });
        taken.insert(names[original]);
        changes.set(copy / "name", save::yamlScalar(names[original]));
    }
    changes.apply();
    return NodeKey{names[node]};
}

Status removeNode(SceneText& text, scene::NodeId node) {
    const scene::Scene& scene = text.input().authored();
    const auto staysAndDraws = [&](const scene::Camera& camera) {
        return camera.enabled && !camera.target && !liesInBranch(camera.node, node, scene.nodes());
    };
    if (std::ranges::none_of(scene.cameras(), staysAndDraws))
        return makeError("no-camera", "a scene needs one camera for its picture");

    save::YamlText& yaml = text.yaml();
    BranchChanges changes(yaml);
    std::set<std::string> names;
    for (const scene::NodeId each : branchOf(scene, node)) {
        if (isInherited(text, each)) {
            turnOff(text, each, changes);
            continue;
        }
        changes.erase(text.entryOf(each));
        if (!scene[each].name.empty()) names.insert(scene[each].name);
    }
    const bool hadLights = yaml.sizeAt("lights") > 0;
    changes.apply();
    forgetNames(yaml, names);
    // An empty list would also remove the lights of the base.
    if (hadLights && yaml.sizeAt("lights") == 0 && yaml.has("base")) yaml.erase("lights");
    return {};
}

Status setParent(SceneText& text, scene::NodeId node, scene::NodeId parent) {
    const scene::Scene& scene = text.input().authored();
    if (std::ranges::count(branchOf(scene, node), parent) > 0)
        return makeError("parent-cycle", "an object cannot come below itself");
    const scene::Poses poses(scene, 0);
    const Mat4 local = glm::inverse(poses[parent].matrix) * poses[node].matrix;
    scene::Node moved = scene[node];
    moved.local.position = inThousandths(local[3]);
    moved.setEulerAngles(
        scene::eulerAnglesOf(glm::inverse(poses[parent].rotation) * poses[node].rotation));
    for (int i = 0; i < 3; ++i) {
        // Thousandths would make nothing of a small scale.
        const double size =
            parseNumber(fmt::format("{:.4g}", glm::length(Vec3(local[i])))).value_or(1);
        moved.local.scale[i] = std::copysign(static_cast<float>(size), moved.local.scale[i]);
    }

    const YamlPath entry = text.entryOf(node);
    // The default position depends on whether there is a parent.
    text.yaml().setNumbers(entry / "position", save::numbersIn(moved.local.position));
    if (parent || isInherited(text, node)) {
        text.yaml().set(entry / "parent", parent ? save::yamlScalar(text.nameOf(parent)) : "none");
    } else {
        text.yaml().erase(entry / "parent");
    }
    return setTransform(text, moved);
}

Status renameNode(SceneText& text, scene::NodeId node, const std::string& name) {
    const std::string old = text.input().authored()[node].name;
    if (name == old) return {};
    if (isInherited(text, node)) return refusalForInherited("renamed");
    if (trim(name).empty() || name == "none" || text.nodeNames().contains(name))
        return makeError("duplicate", fmt::format("the name \"{}\" is not free", name));
    text.yaml().set(text.entryOf(node) / "name", save::yamlScalar(name));
    if (!old.empty()) replaceReferences(text.yaml(), NamedKind::Node, {old}, name);
    return {};
}

}  // namespace shadekiln::workbench
