#include "frontend/workbench/document/names.h"

namespace shadekiln::workbench {

NodeKey keyOf(const LoadedInput& input, scene::NodeId node) {
    const std::string* inherited = input.inheritedNodes().uniqueNameOf(node);
    NodeKey key{inherited ? *inherited : input.authored()[node].name};
    const auto& entries = input.session().document().entries;
    const auto first = entries.lower_bound({node, EntryList::Objects});
    if (first != entries.end() && first->first.first == node)
        key.entry = {first->first.second, first->second};
    return key;
}

scene::NodeId nodeWith(const LoadedInput& input, const NodeKey& key) {
    if (!key.name.empty()) {
        const auto inherited = input.inheritedNodes().all().find(key.name);
        if (inherited != input.inheritedNodes().all().end()) return inherited->second.front();
        const auto named =
            std::ranges::find(input.authored().nodes(), key.name, &scene::Node::name);
        if (named != input.authored().nodes().end()) return named->id;
    }
    for (const auto& [entry, index] : input.session().document().entries) {
        if (std::pair(entry.second, index) == key.entry) return entry.first;
    }
    return {};
}

std::string labelOf(const LoadedInput& input, scene::NodeId node) {
    const NodeKey key = keyOf(input, node);
    if (!key.name.empty()) return key.name;
    const auto* object = input.authored().componentOn<scene::Object>(node);
    const std::string mesh = object ? Path(object->mesh->source).stem().string() : "";
    return fmt::format("{} ({})", mesh.empty() ? kindOf(input, node) : mesh,
                       key.entry ? key.entry->second + 1 : node.index);
}

scene::NodeId nodeLabelled(const LoadedInput& input, std::string_view label) {
    for (const scene::Node& node : input.authored().nodes()) {
        if (labelOf(input, node.id) == label) return node.id;
    }
    return {};
}

void numberNodes(LoadedInput& input, const LoadedInput* previous, bool isRearranged,
                 uint32_t& lastNumber) {
    const auto identityOf = [&](const LoadedInput& load, scene::NodeId node) {
        NodeKey key = keyOf(load, node);
        if (isRearranged) key.entry.reset();
        return key;
    };
    std::map<NodeKey, uint32_t> known;
    if (previous != nullptr) {
        for (const auto& [node, number] : previous->nodeNumbers)
            known.emplace(identityOf(*previous, node), number);
        known.erase(NodeKey());
    }
    for (const scene::Node& node : input.authored().nodes()) {
        const auto kept = known.extract(identityOf(input, node.id));
        input.nodeNumbers[node.id] = kept ? kept.mapped() : ++lastNumber;
    }
}

Json numberOf(const LoadedInput& input, scene::NodeId node) {
    const auto found = input.nodeNumbers.find(node);
    return found == input.nodeNumbers.end() ? Json() : Json(found->second);
}

Result<scene::NodeId> nodeNumbered(const LoadedInput& input, uint32_t number) {
    for (const auto& [node, own] : input.nodeNumbers) {
        if (own == number) return node;
    }
    return makeError("unknown-name", "the object is no longer there");
}

const scene::Dormant* dormantOn(const scene::Scene& scene, scene::NodeId node,
                                scene::Dormant::Kind kind) {
    const scene::Dormant* last = nullptr;
    for (const scene::Id<scene::Dormant> id : scene.all<scene::Dormant>().attachedTo(node)) {
        if (scene[id].kind == kind) last = &scene[id];
    }
    return last;
}

std::string_view kindOf(const LoadedInput& input, scene::NodeId node) {
    using Kind = scene::Dormant::Kind;
    const scene::Scene& scene = input.authored();
    if (scene.componentOn<scene::Camera>(node)) return "camera";
    if (scene.componentOn<scene::Light>(node) || dormantOn(scene, node, Kind::Light))
        return "light";
    if (scene.componentOn<scene::ReflectionProbe>(node) || dormantOn(scene, node, Kind::Probe))
        return "probe";
    const bool hasMesh = scene.componentOn<scene::Object>(node) != nullptr ||
                         dormantOn(scene, node, Kind::MeshRenderer) != nullptr;
    return hasMesh ? "object" : "empty";
}

std::map<std::string, scene::MaterialId> namedMaterials(const LoadedInput& input) {
    std::map<std::string, scene::MaterialId> named;
    for (const scene::Material& material : input.authored().materials()) {
        const std::string* inherited = input.inheritedMaterials().uniqueNameOf(material.id);
        if (inherited) named[*inherited] = material.id;
        if (material.id == input.session().subject()) named[material.name] = material.id;
    }
    for (const auto& [id, definition] : input.session().document().definitions) {
        if (definition.steps.size() == 2 &&
            definition.steps.front() == import::YamlPath::Step("materials"))
            named[std::get<std::string>(definition.steps.back())] = id;
    }
    return named;
}

}  // namespace shadekiln::workbench
