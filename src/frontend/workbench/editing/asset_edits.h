#pragma once

#include "frontend/workbench/editing/references.h"

/// Changes of materials and textures, and of what uses them.
namespace shadekiln::workbench {

/// The place that names the material of a sub-mesh. It need not exist yet.
YamlPath materialSlotOf(SceneText& text, scene::NodeId node, size_t index);

/// Sets a number, or a part of a slot, in the load and in the definition. `value` is spelled as for
/// `--set`.
Status setMaterialValue(SceneText& text, scene::MaterialId material, const YamlPath& use,
                        const Source::Target& target, const std::string& value);
Status setMaterialTexture(SceneText& text, scene::MaterialId material, const YamlPath& use,
                          const shaderlab::Property& property, const Reference& texture);
Status setMesh(SceneText& text, scene::NodeId node, const Reference& mesh);

/// `what` is as in the protocol's `addTexture`. Returns its name.
Result<std::string> addTexture(SceneText& text, std::string_view what);
Status renameAsset(SceneText& text, NamedKind kind, const std::string& old,
                   const std::string& name);
/// Refused while something uses it.
Status removeAsset(SceneText& text, NamedKind kind, const std::string& name);

/// What dropping an asset means; see the protocol's `applyAsset`. `node` may be null, and then a
/// new object goes to `position`. Returns the node that has got it, if any.
Result<std::optional<NodeKey>> applyAsset(SceneText& text, const Reference& asset,
                                          scene::NodeId node, Vec3 position);

}  // namespace shadekiln::workbench
