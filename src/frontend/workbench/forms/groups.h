#pragma once

#include "frontend/workbench/forms/form.h"

/// Each adds its groups to a form.
namespace shadekiln::workbench {

void addSettingsGroups(Form& form);
void addNodeGroups(Form& form, scene::NodeId node);
void addScriptGroups(Form& form, scene::NodeId node);

/// `use` gives the place that names the material, for one that has no definition of its own yet.
void addMaterialGroup(Form& form, const std::string& id, scene::MaterialId material,
                      const std::function<YamlPath(SceneText&)>& use);
/// By its name in the scene file, or by the name of its picture in the folder.
void addTextureGroup(Form& form, const std::string& name);

/// "Create from Grayscale" for the normal map in a slot, if it has a picture of its own.
void addHeightSwitch(Form& form, const scene::TexturePointer& texture, const std::string& id);

/// The field by which a material or a texture is renamed.
void addAssetNameField(Form& form, NamedKind kind, const std::string& name);

}  // namespace shadekiln::workbench
