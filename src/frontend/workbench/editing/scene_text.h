#pragma once

#include <set>

#include "frontend/workbench/document/document.h"
#include "frontend/workbench/document/names.h"

namespace shadekiln::workbench {

using import::YamlPath;

/// A scene file's text, with the places in it of the things of its load. What the file leaves to a
/// default, or to its base, is given a place when one is asked for.
class SceneText {
public:
    SceneText(Folder& folder, LoadedInput& input);

    Folder& folder() const { return folder_; }
    LoadedInput& input() const { return input_; }
    save::YamlText& yaml() { return yaml_; }
    const save::YamlText& yaml() const { return yaml_; }

    std::optional<YamlPath> findEntry(scene::NodeId node, EntryList list) const;
    /// The one that has the node's own keys, such as its position.
    std::optional<YamlPath> findEntry(scene::NodeId node) const;
    YamlPath entryOf(scene::NodeId node, EntryList list);
    YamlPath entryOf(scene::NodeId node);
    /// `entry` is a mapping in flow style.
    YamlPath addEntry(EntryList list, const std::string& entry);

    /// Gives the node a name if it has none.
    std::string nameOf(scene::NodeId node);
    /// Those of the load and of the text.
    std::set<std::string> nodeNames() const;
    /// These give the wish, or else that with a number.
    std::string freeNodeName(const std::string& wish) const;
    std::string freeAssetName(const char* table, const std::string& wish) const;

    /// A mapping that defines the material. One that has none gets a name, which is put at `use`
    /// and wherever else the same file is named.
    YamlPath definitionOf(scene::MaterialId material, const YamlPath& use);
    /// Returns its name.
    std::string addMaterial(const std::string& wish, const std::string& definition);

    /// Makes a mapping of a value that is short for one key of it.
    void expand(const YamlPath& path, std::string_view key);
    /// Makes a list of a value that is short for one.
    void makeList(const YamlPath& path);
    /// Adds an item to a list below an entry, in flow style.
    void addItem(const YamlPath& list, const std::string& item);
    /// A file's path as the scene file gives it.
    std::string pathOf(const Path& file) const;

    Status write();

    /// Whether places have come or gone, so that the load no longer knows them.
    bool isRestructured = false;

private:
    void spellOutDefault(EntryList list);

    Folder& folder_;
    LoadedInput& input_;
    save::YamlText yaml_;
    std::map<std::pair<scene::NodeId, EntryList>, size_t> addedEntries_;
};

/// What the value at a place in a scene file would be the name of.
enum class NamedKind : uint8_t { Node, Material, Texture };

/// Puts another text wherever the file refers to something by one of these names.
void replaceReferences(save::YamlText& yaml, NamedKind kind, const std::set<std::string>& from,
                       const std::string& to);
size_t countReferences(save::YamlText yaml, NamedKind kind, const std::string& name);

}  // namespace shadekiln::workbench
