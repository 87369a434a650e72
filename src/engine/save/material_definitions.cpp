#include "engine/save/material_definitions.h"

#include "scene/inspector.h"

namespace shadekiln::save {

MaterialDefinitions::MaterialDefinitions(const stage::Input& input, YamlText& yaml,
                                         ChangeList& changes, ValueWriter& values)
    : document_(input.document),
      scene_(input.scene),
      yaml_(yaml),
      changes_(changes),
      values_(values) {
    if (document_.base) inherited_ = import::BaseNames<scene::Material>(*document_.base);
    for (const auto& [name, ids] : inherited_.all()) takenNames_.insert(name);
    for (const scene::Material& material : document_.scene.materials()) {
        if (const std::string* name = inherited_.uniqueNameOf(material.id))
            names_[material.id] = *name;
    }
    for (const auto& [id, definition] : document_.definitions) {
        if (definition.steps.front() == YamlPath::Step("materials"))
            takenNames_.insert(names_[id] = std::get<std::string>(definition.steps.back()));
    }
}

bool MaterialDefinitions::hasChanged(const scene::Material& material) const {
    const scene::Material* before = document_.scene.find(material.id);
    return before != nullptr && before != &material &&
           std::tie(before->properties, before->uniforms, before->keywords) !=
               std::tie(material.properties, material.uniforms, material.keywords);
}

void MaterialDefinitions::writeChanges() {
    for (const scene::Material& material : scene_.materials()) {
        if (!hasChanged(material)) continue;
        const auto defined = document_.definitions.find(material.id);
        if (defined == document_.definitions.end() && !names_.contains(material.id)) {
            renamed_.insert(material.id);
            continue;
        }
        const YamlPath definition = defined != document_.definitions.end()
                                        ? defined->second
                                        : YamlPath("materials") / names_[material.id];
        if (yaml_.is(definition, YamlText::Kind::Scalar)) {
            const std::string source = yaml_.textAt(definition);
            changes_.set(definition, fmt::format("{{{}: {}}}",
                                                 extensionOf(source) == ".mat" ? "base" : "shader",
                                                 yamlScalar(source)));
        }
        values_.writeMaterial(definition, document_.scene[material.id], material);
    }
}

std::string MaterialDefinitions::nameOf(scene::MaterialId id) {
    const scene::Material* material = scene_.find(id);
    if (material == nullptr) {
        yaml_.fail("a scene file cannot hold a missing material; give the object another");
        return "none";
    }
    const auto [entry, isNew] = names_.try_emplace(id);
    if (!isNew) return yamlScalar(entry->second);

    entry->second =
        freeNames_.next(material->name.empty() ? "material" : material->name,
                        [&](const std::string& name) { return takenNames_.contains(name); });
    takenNames_.insert(entry->second);
    renamed_.insert(id);
    const YamlPath definition = YamlPath("materials") / entry->second;
    if (const auto inPlace = document_.definitions.find(id);
        inPlace != document_.definitions.end()) {
        changes_.set(definition, yaml_.flowTextAt(inPlace->second));
    } else {
        defineAnew(definition, *material);
    }
    return yamlScalar(entry->second);
}

void MaterialDefinitions::defineAnew(const YamlPath& definition, const scene::Material& material) {
    if (material.asInFile) {
        changes_.set(definition / "base", values_.pathText(material.file));
        return values_.writeMaterial(definition, *material.asInFile, material);
    }
    if (!material.shader)
        return yaml_.fail(fmt::format("the material {} has no shader", material.name));
    const Location source = material.shader->location;
    changes_.set(definition / "shader", source.isInUserFile() ? values_.pathText(source.file->path)
                                                              : yamlScalar(material.shader->name));
    values_.writeMaterial(definition, scene::newMaterial(material.shader), material);
}

}  // namespace shadekiln::save
