#pragma once

#include "engine/save/material_definitions.h"

namespace shadekiln::save {

/// Writes the nodes and components that were changed, added or removed into the lists of a scene
/// file. It is used once.
class EntryWriter {
public:
    EntryWriter(const stage::Input& input, YamlText& yaml, MaterialDefinitions& materials,
                ValueWriter& values);

    ChangeList write() &&;

private:
    using EntryList = import::EntryList;

    template <typename Component>
    void writeComponents();
    template <typename Component>
    void writeRemovals();
    void writeReferences(const YamlPath& entry, const scene::Object& before,
                         const scene::Object& after);
    void writeReferences(const YamlPath& entry, const scene::Camera& before,
                         const scene::Camera& after);
    static void writeReferences(const YamlPath& /*entry*/, const auto& /*before*/,
                                const auto& /*after*/) {}
    bool usesRenamedMaterial(const auto& component) const;
    void writeNode(const scene::Node& node);

    bool isInherited(scene::NodeId node) const { return inherited_.uniqueNameOf(node) != nullptr; }
    bool hasEntry(scene::NodeId node, EntryList list) const {
        return entries_.contains({node, list});
    }
    YamlPath entryOf(scene::NodeId node, EntryList list);
    YamlPath anyEntryOf(scene::NodeId node);
    std::string nameOf(scene::NodeId node);

    const import::SceneDocument& document_;
    const scene::Scene& scene_;
    YamlText& yaml_;
    MaterialDefinitions& materials_;
    ValueWriter& values_;
    import::BaseNames<scene::Node> inherited_;
    std::map<std::pair<scene::NodeId, EntryList>, size_t> entries_;
    std::map<EntryList, size_t> sizes_;
    /// Nodes whose entries are new, so that all their values must be written.
    std::set<scene::NodeId> spelledOut_;
    std::map<scene::NodeId, std::string> newNames_;
    std::set<std::string, std::less<>> takenNames_;
    FreeNames freeNames_;
    ChangeList changes_;
};

}  // namespace shadekiln::save
