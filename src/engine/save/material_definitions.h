#pragma once

#include "engine/save/value_writer.h"
#include "import/scene_file/base_names.h"

namespace shadekiln::save {

/// Gives the materials of a scene their definitions in a scene file, and the names to use them by.
class MaterialDefinitions {
public:
    MaterialDefinitions(const stage::Input& input, YamlText& yaml, ChangeList& changes,
                        ValueWriter& values);

    /// Writes the changes of the materials that the file defines, or that its base has.
    void writeChanges();

    /// Defines the material under `materials` if it has no name yet. The changes of `writeChanges`
    /// must have been applied.
    std::string nameOf(scene::MaterialId id);
    /// Whether the material has changed so that the text at its uses, such as a path, no longer
    /// describes it.
    bool needsNewName(scene::MaterialId id) const { return renamed_.contains(id); }
    size_t renamedCount() const { return renamed_.size(); }

private:
    bool hasChanged(const scene::Material& material) const;
    void defineAnew(const YamlPath& definition, const scene::Material& material);

    const import::SceneDocument& document_;
    const scene::Scene& scene_;
    YamlText& yaml_;
    ChangeList& changes_;
    ValueWriter& values_;
    import::BaseNames<scene::Material> inherited_;
    std::map<scene::MaterialId, std::string> names_;
    std::set<std::string, std::less<>> takenNames_;
    FreeNames freeNames_;
    std::set<scene::MaterialId> renamed_;
};

}  // namespace shadekiln::save
