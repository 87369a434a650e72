#include "engine/save/entry_writer.h"

#include "base/text.h"
#include "scene/geometry/primitives.h"

namespace shadekiln::save {
namespace {

using import::EntryList;

constexpr std::array kLists{EntryList::Objects, EntryList::Lights, EntryList::Cameras,
                            EntryList::Probes};

template <typename Component>
constexpr EntryList kListOf = EntryList::Objects;
template <>
constexpr EntryList kListOf<scene::Light> = EntryList::Lights;
template <>
constexpr EntryList kListOf<scene::Camera> = EntryList::Cameras;
template <>
constexpr EntryList kListOf<scene::ReflectionProbe> = EntryList::Probes;

template <typename Item>
bool hasChanged(const Item& item, const scene::Scene& before) {
    return before.find(item.id) != &item;
}

}  // namespace

EntryWriter::EntryWriter(const stage::Input& input, YamlText& yaml, MaterialDefinitions& materials,
                         ValueWriter& values)
    : document_(input.document),
      scene_(input.scene),
      yaml_(yaml),
      materials_(materials),
      values_(values),
      entries_(document_.entries) {
    if (document_.base) inherited_ = import::BaseNames<scene::Node>(*document_.base);
    for (const auto& [name, ids] : inherited_.all()) takenNames_.insert(name);
    for (const scene::Node& node : document_.scene.nodes()) takenNames_.insert(node.name);
    for (const EntryList list : kLists) sizes_[list] = yaml.sizeAt(keyOf(list));
}

ChangeList EntryWriter::write() && {
    writeComponents<scene::Object>();
    writeComponents<scene::Light>();
    writeComponents<scene::Camera>();
    writeComponents<scene::ReflectionProbe>();
    for (const scene::Node& node : scene_.nodes()) {
        if (hasChanged(node, document_.scene) || spelledOut_.contains(node.id)) writeNode(node);
    }
    writeRemovals<scene::Object>();
    writeRemovals<scene::Light>();
    writeRemovals<scene::Camera>();
    writeRemovals<scene::ReflectionProbe>();

    size_t erasedLights = 0;
    for (const auto& [key, index] : document_.entries) {
        const auto [node, list] = key;
        if (scene_.find(node) || isInherited(node)) continue;
        changes_.erase(YamlPath(keyOf(list)) / index);
        erasedLights += list == EntryList::Lights ? 1 : 0;
    }
    // In a scene file, `lights: []` means no lights, while a missing list means those of the base
    // or the default sun.
    if (scene_.lights().empty() && !document_.scene.lights().empty() &&
        sizes_[EntryList::Lights] == 0)
        changes_.set("lights", "[]");
    if (!scene_.lights().empty() && erasedLights > 0 && erasedLights == sizes_[EntryList::Lights])
        changes_.erase("lights");
    return std::move(changes_);
}

template <typename Component>
void EntryWriter::writeComponents() {
    constexpr EntryList kList = kListOf<Component>;
    const auto isImplied = [&](const Component& component) {
        return !hasEntry(component.node, kList) && !isInherited(component.node);
    };
    // The default sun or camera is removed by leaving it out, but its node must then be written.
    for (const Component& component : document_.scene.all<Component>()) {
        if (isImplied(component) && !scene_.find(component.id) && scene_.find(component.node))
            anyEntryOf(component.node);
    }
    const auto isDue = [&](const Component& component) {
        return hasChanged(component, document_.scene) || usesRenamedMaterial(component) ||
               (isImplied(component) && hasChanged(scene_[component.node], document_.scene));
    };
    // The default sun and camera vanish once their list has any entry, so they must then be written
    // out too.
    const bool spellsDefaults = std::ranges::any_of(scene_.all<Component>(), isDue);
    for (const Component& component : scene_.all<Component>()) {
        if (!isDue(component) && !(spellsDefaults && isImplied(component))) continue;
        const Component* read = isImplied(component) ? nullptr : document_.scene.find(component.id);
        const Component before = read ? *read : Component();
        const YamlPath entry = entryOf(component.node, kList);
        writeReferences(entry, before, component);
        changes_.setDifferences(entry, before, component);
    }
}

template <typename Component>
void EntryWriter::writeRemovals() {
    for (const Component& component : document_.scene.all<Component>()) {
        const bool keepsEntry =
            isInherited(component.node) ||
            (scene_.find(component.node) && hasEntry(component.node, kListOf<Component>));
        if (!scene_.find(component.id) && keepsEntry)
            changes_.set(entryOf(component.node, kListOf<Component>) / "enabled", "false");
    }
}

bool EntryWriter::usesRenamedMaterial(const auto& component) const {
    const auto isRenamed = [&](scene::MaterialId id) { return materials_.needsNewName(id); };
    if constexpr (requires { component.materials; })
        return std::ranges::any_of(component.materials, isRenamed);
    if constexpr (requires { component.effects; }) {
        return isRenamed(component.skybox) ||
               std::ranges::any_of(component.effects, isRenamed, &scene::Effect::material);
    }
    return false;
}

void EntryWriter::writeReferences(const YamlPath& entry, const scene::Object& before,
                                  const scene::Object& after) {
    if (after.mesh != before.mesh) {
        const std::string& source = after.mesh->source;
        if (source.empty())
            yaml_.fail("a mesh that was made from data has no file for a scene file to name");
        changes_.set(entry / "mesh", scene::primitive(source) ? source : values_.pathText(source));
    }
    if (after.materials == before.materials && !usesRenamedMaterial(after)) return;
    std::vector<std::string> names;
    names.reserve(after.materials.size());
    for (const scene::MaterialId material : after.materials)
        names.push_back(materials_.nameOf(material));
    changes_.set(entry / "material",
                 names.size() == 1 ? names.front() : '[' + join(names, ", ") + ']');
}

void EntryWriter::writeReferences(const YamlPath& entry, const scene::Camera& before,
                                  const scene::Camera& after) {
    if (after.target != before.target)
        changes_.set(entry / "target", values_.referenceTo(after.target));
    if (after.skybox != before.skybox || materials_.needsNewName(after.skybox))
        changes_.set(entry / "skybox", materials_.nameOf(after.skybox));
    // A size alone would make the camera orthographic.
    if (!after.orthographic && (after.orthographicSize != before.orthographicSize ||
                                yaml_.has(entry / "orthographicSize")))
        changes_.set(entry / "orthographic", "false");
    if (after.effects == before.effects && !usesRenamedMaterial(after)) return;
    std::vector<std::string> effects;
    for (const auto& [material, pass] : after.effects) {
        const std::string name = materials_.nameOf(material);
        effects.push_back(pass ? fmt::format("{{material: {}, pass: {}}}", name, *pass) : name);
    }
    changes_.set(entry / "effects", '[' + join(effects, ", ") + ']');
}

void EntryWriter::writeNode(const scene::Node& node) {
    const YamlPath entry = anyEntryOf(node.id);
    const bool isNew = spelledOut_.contains(node.id);
    const scene::Node before = isNew ? scene::Node() : document_.scene[node.id];
    const scene::Transform& local = node.local;
    const bool isReparented = node.parent != before.parent;
    if (isReparented) changes_.set(entry / "parent", node.parent ? nameOf(node.parent) : "none");
    // The default position depends on the list and on the parent.
    const bool isMoved = isNew || isReparented || local.position != before.local.position;
    if (isMoved) changes_.set(entry / "position", numbersIn(local.position));

    // With lookAt, a new position would turn the node too.
    if (local.rotation != before.local.rotation || (isMoved && yaml_.has(entry / "lookAt")) ||
        (isNew && hasEntry(node.id, EntryList::Lights))) {
        const Vec3 angles = node.eulerAngles();
        const scene::Quat turn = local.rotation;
        const bool isExact = scene::eulerRotation(angles) == turn;
        changes_.set(entry / (isExact ? "rotation" : "quaternion"),
                     isExact ? numbersIn(angles) : numbersIn(Vec4(turn.x, turn.y, turn.z, turn.w)));
        changes_.erase(entry / (isExact ? "quaternion" : "rotation"));
        changes_.erase(entry / "lookAt");
    }
    if (local.scale != before.local.scale) changes_.set(entry / "scale", numbersIn(local.scale));
}

YamlPath EntryWriter::entryOf(scene::NodeId node, EntryList list) {
    const auto [place, isNew] = entries_.try_emplace({node, list}, sizes_[list]);
    YamlPath entry = YamlPath(keyOf(list)) / place->second;
    if (!isNew) return entry;
    ++sizes_[list];
    if (const std::string* name = inherited_.uniqueNameOf(node)) {
        changes_.set(entry / "name", yamlScalar(*name));
        return entry;
    }
    spelledOut_.insert(node);
    if (!scene_[node].name.empty()) changes_.set(entry / "name", nameOf(node));
    return entry;
}

YamlPath EntryWriter::anyEntryOf(scene::NodeId node) {
    const auto list =
        std::ranges::find_if(kLists, [&](EntryList each) { return hasEntry(node, each); });
    return entryOf(node, list == kLists.end() ? EntryList::Objects : *list);
}

/// Gives a node a name if it has none, or one that the file uses already.
std::string EntryWriter::nameOf(scene::NodeId node) {
    if (const std::string* name = inherited_.uniqueNameOf(node)) return yamlScalar(*name);
    const std::string& own = scene_[node].name;
    if (!own.empty() && document_.scene.find(node)) return yamlScalar(own);
    const auto [entry, isNew] = newNames_.try_emplace(node);
    if (isNew) {
        entry->second =
            freeNames_.next(own.empty() ? fmt::format("node{}", node.index) : own,
                            [&](const std::string& name) { return takenNames_.contains(name); });
        takenNames_.insert(entry->second);
        changes_.set(anyEntryOf(node) / "name", yamlScalar(entry->second));
    }
    return yamlScalar(entry->second);
}

}  // namespace shadekiln::save
