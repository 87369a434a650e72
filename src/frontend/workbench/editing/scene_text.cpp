#include "frontend/workbench/editing/scene_text.h"

#include "base/text.h"
#include "engine/save/change_list.h"
#include "engine/save/side_files.h"
#include "import/assets/defaults.h"

namespace shadekiln::workbench {
namespace {

using save::yamlScalar;
using YamlKind = save::YamlText::Kind;

std::string definitionOfFile(const std::string& source) {
    return fmt::format("{{{}: {}}}", extensionOf(source) == ".mat" ? "base" : "shader",
                       yamlScalar(source));
}

bool refersTo(NamedKind kind, const save::YamlText& yaml, const YamlPath& place,
              const std::string& name) {
    std::vector<std::string_view> keys;
    for (const YamlPath::Step& step : place.steps) {
        if (const auto* key = std::get_if<std::string>(&step)) keys.emplace_back(*key);
    }
    if (keys.empty()) return false;
    const auto liesIn = [&](std::string_view key) {
        return std::ranges::count(keys.begin(), keys.end() - 1, key) > 0;
    };
    // Only its script knows what a field is, so there an asset's name goes before a node's.
    if (liesIn("fields")) {
        return kind != NamedKind::Node ||
               (!yaml.has(YamlPath("materials") / name) && !yaml.has(YamlPath("textures") / name));
    }
    if (liesIn("properties") || liesIn("uniforms") || liesIn("globals"))
        return kind == NamedKind::Texture;
    if (liesIn("textures")) return kind == NamedKind::Texture && keys.back() == "fallback";
    constexpr std::array kKeys{"parent sun group", "material skybox effects",
                               "target cookie reflection cube texture direction"};
    return isAmong(keys.back(), kKeys[static_cast<size_t>(kind)]);
}

}  // namespace

void replaceReferences(save::YamlText& yaml, NamedKind kind, const std::set<std::string>& from,
                       const std::string& to) {
    const save::YamlText before = yaml;
    yaml.changeScalars([&](const YamlPath& place, const std::string& text) {
        return from.contains(text) && refersTo(kind, before, place, text) ? std::optional(to)
                                                                          : std::nullopt;
    });
}

size_t countReferences(save::YamlText yaml, NamedKind kind, const std::string& name) {
    size_t count = 0;
    yaml.changeScalars([&](const YamlPath& place, const std::string& text) {
        if (text == name && refersTo(kind, yaml, place, name)) ++count;
        return std::nullopt;
    });
    return count;
}

SceneText::SceneText(Folder& folder, LoadedInput& input)
    : folder_(folder), input_(input), yaml_(input.sceneYaml()) {}

std::optional<YamlPath> SceneText::findEntry(scene::NodeId node, EntryList list) const {
    // The document of a stage is no file of the user's.
    if (input_.session().subject()) return std::nullopt;
    for (const auto* entries : {&input_.session().document().entries, &addedEntries_}) {
        if (const auto found = entries->find({node, list}); found != entries->end())
            return YamlPath(import::keyOf(list)) / found->second;
    }
    return std::nullopt;
}

/// Of several entries the last counts, since it is read last.
std::optional<YamlPath> SceneText::findEntry(scene::NodeId node) const {
    std::optional<YamlPath> last;
    for (const EntryList list : kEntryLists) {
        if (auto entry = findEntry(node, list)) last = std::move(entry);
    }
    return last;
}

/// The default sun and camera vanish once their list has any entry.
void SceneText::spellOutDefault(EntryList list) {
    const auto spellOut = [&](scene::NodeId node, const std::string& keys) {
        if (input_.inheritedNodes().uniqueNameOf(node) || findEntry(node, list)) return;
        addedEntries_[{node, list}] = yaml_.sizeAt(import::keyOf(list));
        yaml_.append(import::keyOf(list),
                     fmt::format("{{name: {}{}}}", yamlScalar(input_.authored()[node].name), keys));
        isRestructured = true;
    };
    if (list == EntryList::Cameras) {
        for (const scene::Camera& camera : input_.authored().cameras()) spellOut(camera.node, "");
    }
    if (list != EntryList::Lights) return;
    for (const scene::Light& light : input_.authored().lights()) {
        spellOut(light.node, fmt::format(", rotation: {}, color: {}, shadows: soft",
                                         save::yamlList(save::numbersIn(import::kSunEulerAngles)),
                                         save::yamlList(save::numbersIn(import::kSunColor))));
    }
}

YamlPath SceneText::addEntry(EntryList list, const std::string& entry) {
    spellOutDefault(list);
    const YamlPath entries = import::keyOf(list);
    const size_t index = yaml_.sizeAt(entries);
    yaml_.append(entries, entry);
    isRestructured = true;
    return entries / index;
}

YamlPath SceneText::entryOf(scene::NodeId node, EntryList list) {
    if (!findEntry(node, list)) spellOutDefault(list);
    if (auto entry = findEntry(node, list)) return *std::move(entry);
    YamlPath entry =
        addEntry(list, fmt::format("{{name: {}}}", yamlScalar(keyOf(input_, node).name)));
    addedEntries_[{node, list}] = std::get<size_t>(entry.steps.back());
    return entry;
}

YamlPath SceneText::entryOf(scene::NodeId node) {
    if (auto entry = findEntry(node)) return *std::move(entry);
    const scene::Scene& scene = input_.authored();
    if (scene.componentOn<scene::Camera>(node)) return entryOf(node, EntryList::Cameras);
    return entryOf(node,
                   scene.componentOn<scene::Light>(node) ? EntryList::Lights : EntryList::Objects);
}

std::string SceneText::nameOf(scene::NodeId node) {
    if (std::string own = keyOf(input_, node).name; !own.empty()) return own;
    const YamlPath place = entryOf(node) / "name";
    if (yaml_.has(place)) return yaml_.textAt(place);
    const std::string label = labelOf(input_, node);
    std::string name = freeNodeName(label.substr(0, label.rfind(" (")));
    yaml_.set(place, yamlScalar(name));
    isRestructured = true;
    return name;
}

std::set<std::string> SceneText::nodeNames() const {
    std::set<std::string> names;
    for (const auto& [name, nodes] : input_.inheritedNodes().all()) names.insert(name);
    for (const scene::Node& node : input_.authored().nodes()) names.insert(node.name);
    for (const EntryList list : kEntryLists) {
        const YamlPath entries = import::keyOf(list);
        for (size_t i = 0; i < yaml_.sizeAt(entries); ++i)
            names.insert(yaml_.textAt(entries / i / "name"));
    }
    return names;
}

std::string SceneText::freeNodeName(const std::string& wish) const {
    const std::set<std::string> taken = nodeNames();
    return save::FreeNames().next(wish,
                                  [&](const std::string& name) { return taken.contains(name); });
}

std::string SceneText::freeAssetName(const char* table, const std::string& wish) const {
    return save::FreeNames().next(wish, [&](const std::string& name) {
        return yaml_.has(YamlPath(table) / name) ||
               input_.inheritedMaterials().all().contains(name);
    });
}

std::string SceneText::addMaterial(const std::string& wish, const std::string& definition) {
    std::string name = freeAssetName("materials", wish);
    yaml_.set(YamlPath("materials") / name, definition);
    isRestructured = true;
    return name;
}

YamlPath SceneText::definitionOf(scene::MaterialId material, const YamlPath& use) {
    const auto& definitions = input_.session().document().definitions;
    if (const auto own = definitions.find(material); own != definitions.end()) {
        if (yaml_.is(own->second, YamlKind::Scalar))
            yaml_.set(own->second, definitionOfFile(yaml_.textAt(own->second)));
        return own->second;
    }
    if (const std::string* name = input_.inheritedMaterials().uniqueNameOf(material)) {
        yaml_.set(YamlPath("materials") / *name, "{}");
        isRestructured = true;
        return YamlPath("materials") / *name;
    }
    const std::string file = yaml_.is(use, YamlKind::Scalar) ? yaml_.textAt(use) : "";
    const scene::Material& given = input_.authored()[material];
    const std::string source = file.empty() ? given.shader->name : file;
    const std::string name = addMaterial(Path(source).stem().string(), definitionOfFile(source));
    YamlPath definition = YamlPath("materials") / name;
    if (!file.empty()) {
        replaceReferences(yaml_, NamedKind::Material, {file}, name);
    } else if (!given.keywords.empty()) {
        yaml_.set(definition / "keywords", '[' + join(given.keywords, ", ") + ']');
    }
    yaml_.set(use, yamlScalar(name));
    return definition;
}

void SceneText::expand(const YamlPath& path, std::string_view key) {
    if (yaml_.has(path) && !yaml_.is(path, YamlKind::Mapping))
        yaml_.set(path, fmt::format("{{{}: {}}}", key, yaml_.flowTextAt(path)));
}

void SceneText::makeList(const YamlPath& path) {
    if (!yaml_.has(path) || yaml_.is(path, YamlKind::Sequence)) return;
    yaml_.set(path, '[' + yaml_.flowTextAt(path) + ']');
    isRestructured = true;
}

void SceneText::addItem(const YamlPath& list, const std::string& item) {
    makeList(list);
    isRestructured = true;
    if (yaml_.sizeAt(list) == 0) return yaml_.set(list, '[' + item + ']');
    yaml_.append(list, item);
}

std::string SceneText::pathOf(const Path& file) const {
    return save::pathFrom(folder_.files(), input_.input().parent_path(), file);
}

Status SceneText::write() {
    const Result<std::string> text = yaml_.finish();
    return text ? folder_.files().write(input_.input(), *text) : text.error();
}

}  // namespace shadekiln::workbench
